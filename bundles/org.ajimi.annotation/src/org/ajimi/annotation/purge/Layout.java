package org.ajimi.annotation.purge;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ajimi.core.Folders;
import org.ajimi.core.Progress;
import org.ajimi.project.Erasure;
import org.ajimi.project.Project;

/**
 * Sorts the entries of a project's folder by their names alone. Every file that Ajimi keeps there
 * has a rule here; any other is unknown. Links are not followed.
 */
final class Layout {
  /** These hold no recipe text, or are databases, which are purged through their rows. */
  private static final Pattern KEPT =
      Pattern.compile(
          """
          ajimi\\.properties | purge\\.properties | purged-ids\\.jsonl | photos\\.json
          | database/( (work|corpus)\\.(mv\\.db|seal|lock) | claim | imported-v1\\.txt )
          | dictionaries/[^/]*\\.dictionary | (forms|guidelines)/.*\\.(form|md)
          | detectors/[^/]*\\.json | cache/[^/]*\\.lock
          """,
          Pattern.COMMENTS);

  private static final Pattern RUN_KEPT = Pattern.compile("run\\.json|scores\\.json|claim|lock");
  private static final Pattern RUN_RECORD = Pattern.compile("(status|curve)\\.json");
  private static final Pattern RUN_TEXT =
      Pattern.compile(
          """
          data/(training|validation|test|outputs|outputs-unguarded)\\.jsonl
          | checkpoint/(curve\\.json|step-\\d+\\.safetensors) | model\\.safetensors | vocab\\.txt
          | (config|generation_config|tokenizer|tokenizer_config|habits)\\.json
          """,
          Pattern.COMMENTS);

  /** A link here may lead to text that Ajimi wrote. */
  private static final Pattern OWN =
      Pattern.compile("(database|cache|backups)(/.*)?|models(/[^/]*)?");

  private final Path home;
  private final Progress progress;
  private final Map<Path, FileKind> found = new LinkedHashMap<>();
  private final List<Path> runs = new ArrayList<>();

  Layout(Path home, Progress progress) {
    this.home = home;
    this.progress = progress;
    Folders.list(home).forEach(this::visit);
  }

  /** Everything but what is kept as it is. */
  Map<Path, FileKind> found() {
    return found;
  }

  List<Path> runs() {
    return runs;
  }

  static String name(Path folder, Path file) {
    return folder.relativize(file).toString().replace(File.separatorChar, '/');
  }

  private void visit(Path path) {
    progress.advance(1);
    String name = name(home, path);
    if (Files.isSymbolicLink(path)) {
      found.put(
          path,
          OWN.matcher(name).matches() || runOf(path).isPresent()
              ? FileKind.OWN_LINK
              : FileKind.LINK);
    } else if (Erasure.isDraft(path)) {
      found.put(path, FileKind.DRAFT);
    } else if (Files.isDirectory(path)) {
      enter(path, name);
    } else if (!KEPT.matcher(name).matches()) {
      runOf(path)
          .map(run -> inRun(name(run, path)))
          .orElseGet(() -> Optional.of(elsewhere(name)))
          .ifPresent(kind -> found.put(path, kind));
    }
  }

  private void enter(Path folder, String name) {
    if (Project.existsIn(folder) && !name.startsWith("cache/")) {
      found.put(folder, FileKind.PROJECT);
    } else if (!Files.isReadable(folder)) {
      found.put(folder, OWN.matcher(name).matches() ? FileKind.OWN_LINK : FileKind.UNKNOWN);
    } else {
      if (name.matches("models/[^/]*") && Files.exists(folder.resolve("run.json"))) {
        runs.add(folder);
      }
      Folders.list(folder).forEach(this::visit);
    }
  }

  private Optional<Path> runOf(Path path) {
    return runs.stream().filter(path::startsWith).findFirst();
  }

  private static Optional<FileKind> inRun(String name) {
    if (RUN_KEPT.matcher(name).matches()) {
      return Optional.empty();
    }
    if (RUN_RECORD.matcher(name).matches()) {
      return Optional.of(FileKind.RUN);
    }
    return Optional.of(RUN_TEXT.matcher(name).matches() ? FileKind.MODEL : FileKind.UNKNOWN);
  }

  private static FileKind elsewhere(String name) {
    if (name.startsWith("cache/")) {
      return FileKind.CACHE;
    }
    if (name.matches("database/(work|corpus)\\..*\\.temp\\.db")) {
      return FileKind.DRAFT;
    }
    return name.matches("backups/[\\dT.-]+Z-\\w+\\.zip") ? FileKind.BACKUP : FileKind.UNKNOWN;
  }
}
