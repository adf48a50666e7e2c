package org.ajimi.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Folder operations whose failures become a {@link Problem}. */
public final class Folders {
  private Folders() {}

  /** Creates the folder and its parents where they are missing. */
  public static Path create(Path folder) {
    return Io.call(
        folder, () -> Files.isDirectory(folder) ? folder : Files.createDirectories(folder));
  }

  /** The folder's entries by name; none if it does not exist. */
  public static List<Path> list(Path folder) {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (var entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException e) {
      throw Problem.with(folder, e);
    }
  }

  /** Deletes a file, or a folder with all that it holds. Links are not followed. */
  public static void delete(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      list(path).forEach(Folders::delete);
    }
    Io.run(path, () -> Files.deleteIfExists(path));
  }
}
