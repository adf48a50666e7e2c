package org.ajimi.purge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Progress;
import org.ajimi.core.ProjectFiles;
import org.ajimi.project.Project;

/**
 * Sorts the entries of a project's folder by their names alone. Any that is neither of its store
 * nor claimed by a participant is unknown. Links are not followed.
 */
final class ProjectLayout {
  private static final Pattern OWN_FOLDER = Pattern.compile("database|cache|backups");

  private final Path home;
  private final List<PurgeParticipant> participants;
  private final Progress progress;
  private final Map<Path, FileKind> found = new LinkedHashMap<>();
  private final List<Path> toLock = new ArrayList<>();

  ProjectLayout(Path home, List<PurgeParticipant> participants, Progress progress) {
    this.home = home;
    this.participants = participants;
    this.progress = progress;
    Folders.list(home).forEach(this::visit);
    participants.forEach(participant -> participant.filesOutside().forEach(found::putIfAbsent));
    found.values().removeIf(FileKind.KEPT::equals);
  }

  /** Everything but what is kept as it is. */
  Map<Path, FileKind> found() {
    return found;
  }

  List<Path> toLock() {
    return toLock;
  }

  private void visit(Path path) {
    progress.advance(1);
    String name = ProjectFiles.name(home, path);
    if (Files.isSymbolicLink(path)) {
      found.put(path, leadsToText(path, name) ? FileKind.OWN_LINK : FileKind.LINK);
    } else if (AtomicFile.isDraft(path)) {
      found.put(path, FileKind.DRAFT);
    } else if (Files.isDirectory(path)) {
      enter(path, name);
    } else {
      FileKind kind = inStore(name);
      found.put(path, kind == FileKind.UNKNOWN ? claimed(name, path).orElse(kind) : kind);
    }
  }

  /** The first claim holds, and Ajimi's own participants come first. */
  private Optional<FileKind> claimed(String name, Path file) {
    return participants.stream().flatMap(it -> it.kindOf(name, file).stream()).findFirst();
  }

  /** These hold no recipe text, or are databases, which are purged through their rows. */
  private static boolean isKept(String name) {
    return ProjectFiles.isDocumentOrDatabase(name)
        || ProjectFiles.isCache(name) && name.matches("cache/[^/]*\\.lock");
  }

  /** Whether Ajimi may have written text at this path or under it. */
  private boolean leadsToText(Path path, String name) {
    return OWN_FOLDER.matcher(name).matches()
        || name.startsWith("database/") && ProjectFiles.isDocumentOrDatabase(name)
        || ProjectFiles.isCache(name)
        || ProjectFiles.isBackup(name)
        || participants.stream().anyMatch(it -> it.mayHoldText(name, path));
  }

  private void enter(Path folder, String name) {
    if (Project.existsIn(folder) && !ProjectFiles.isCache(name)) {
      found.put(folder, FileKind.PROJECT);
    } else if (!Files.isReadable(folder)) {
      found.put(folder, leadsToText(folder, name) ? FileKind.OWN_LINK : FileKind.UNKNOWN);
    } else {
      if (participants.stream().anyMatch(it -> it.locks(name, folder))) {
        toLock.add(folder);
      }
      Folders.list(folder).forEach(this::visit);
    }
  }

  private static FileKind inStore(String name) {
    if (isKept(name)) {
      return FileKind.KEPT;
    }
    if (ProjectFiles.isCache(name)) {
      return FileKind.CACHE;
    }
    if (name.matches("database/(work|corpus)\\..*\\.temp\\.db")) {
      return FileKind.DRAFT;
    }
    if (name.matches("database/(work|corpus)[^/]*\\.db")) {
      return FileKind.COPY;
    }
    return ProjectFiles.isBackup(name) ? FileKind.BACKUP : FileKind.UNKNOWN;
  }
}
