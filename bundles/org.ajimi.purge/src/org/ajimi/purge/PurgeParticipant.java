package org.ajimi.purge;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.project.Project;

/**
 * A service by which a feature says what it gives up in a purge, and what it keeps. A name is a
 * path from the project's folder, with slashes. A file that nobody claims is the user's: it is
 * left, and listed as one that may hold recipes.
 */
public interface PurgeParticipant {
  /** Empty unless the feature wrote this file. It is not asked about the project's own store. */
  default Optional<FileKind> kindOf(String name, Path file) {
    return Optional.empty();
  }

  /**
   * Whether the feature may have written text at or under this link or unreadable folder, which
   * then keeps the purge from finishing.
   */
  default boolean mayHoldText(String name, Path path) {
    return kindOf(name, path).isPresent();
  }

  /**
   * Whether the feature holds a {@link FolderLock} on this folder to write in it, so that the purge
   * must too.
   */
  default boolean locks(String name, Path folder) {
    return false;
  }

  /** The feature's files outside any project that may quote recipes. */
  default Map<Path, FileKind> filesOutside() {
    return Map.of();
  }

  /**
   * Saves what is to outlast the texts, before anything is deleted.
   *
   * @param locked the folders that the purge has locked, for any feature
   * @return remarks for the user
   */
  default List<String> prepare(
      Project project, List<Path> locked, Services services, Progress progress) {
    return List.of();
  }
}
