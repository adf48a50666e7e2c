package org.ajimi.purge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.ajimi.core.Problem;

/** Finds which of the files that a purge would leave the user has named for deleting. */
record DeletionChoice(Path project, Set<Path> deletable) {
  /** The path is from the current folder or, as the listing shows it, from the project's. */
  Path named(Path typed) {
    Optional<Path> here = listed(typed.toAbsolutePath());
    Optional<Path> there = listed(project.resolve(typed));
    if (here.isPresent() && there.isPresent() && !here.equals(there)) {
      throw Problem.of(
              "this could be %s or %s. Give the whole path.",
              "%s と %s のどちらか分かりません。完全なパスで指定してください。", here.get(), there.get())
          .in(typed);
    }
    return here.or(() -> there)
        .orElseThrow(
            () ->
                Problem.of(
                        "this is not one of your files in the project's folder. Name single files that 'ajimi purge --dry-run' lists as left.",
                        "プロジェクトのフォルダーにあるご自身のファイルではありません。'ajimi purge --dry-run' で残すと表示されるファイルを 1 つずつ指定してください。")
                    .in(typed));
  }

  private Optional<Path> listed(Path file) {
    return RecipeFiles.real(project)
        .flatMap(
            home ->
                RecipeFiles.real(file)
                    .filter(real -> !Files.isSymbolicLink(file) && real.startsWith(home))
                    .map(real -> project.resolve(home.relativize(real))))
        .filter(deletable::contains);
  }
}
