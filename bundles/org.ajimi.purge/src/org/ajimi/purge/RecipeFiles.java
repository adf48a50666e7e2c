package org.ajimi.purge;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.ImportedFiles;
import org.ajimi.project.Project;
import org.ajimi.project.ProjectErasure;

/** Finds the user's files that were imported, and the photos that recipes name. It opens none. */
final class RecipeFiles {
  private RecipeFiles() {}

  static Map<Path, FileKind> among(List<Path> files, Project project, Progress progress) {
    var recorded = new ImportedFiles(project);
    Predicate<String> source = recorded.sources()::contains;
    Predicate<String> photo = recorded.photos()::contains;
    Map<Path, FileKind> kinds = new HashMap<>();
    Map<Path, Path> othersByRealPath = new HashMap<>();
    for (Path file : files) {
      if (source.test(recorded.nameOf(file))) {
        kinds.put(file, FileKind.SOURCE);
      } else if (photo.test(recorded.nameOf(file))) {
        kinds.put(file, FileKind.PHOTO);
      } else {
        real(file).ifPresent(real -> othersByRealPath.put(real, file));
      }
    }
    if (!othersByRealPath.isEmpty() && new ProjectErasure(project).hasCorpus()) {
      var corpus = new Corpus(project);
      int size = corpus.version().size();
      progress.begin(say("Looking for the recipes' photos", "レシピの写真を確認中"), size);
      corpus.forEach(
          0,
          size,
          progress,
          stored ->
              stored
                  .photo(project.folder())
                  .flatMap(RecipeFiles::real)
                  .map(othersByRealPath::get)
                  .ifPresent(file -> kinds.put(file, FileKind.PHOTO)));
    }
    return kinds;
  }

  static Optional<Path> real(Path file) {
    try {
      return Optional.of(file.toRealPath());
    } catch (IOException missing) {
      return Optional.empty();
    }
  }
}
