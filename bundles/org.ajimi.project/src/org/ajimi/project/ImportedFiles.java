package org.ajimi.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;

/**
 * Remembers which files within a project's folder its recipes came from, so that a purge can find
 * them. A line gives a file's size and its path from the folder.
 */
public record ImportedFiles(Project project) {
  public Path list() {
    return project.folder().resolve(Project.DATABASES).resolve("imported-v1.txt");
  }

  /** Files that lie elsewhere are passed over. */
  public void note(Collection<Path> files) {
    try {
      Path home = project.folder().toRealPath();
      Predicate<Path> known = known();
      for (Path file : files) {
        if (Files.isRegularFile(file) && file.toRealPath().startsWith(home)) {
          Path inside = project.folder().resolve(home.relativize(file.toRealPath()));
          if (!known.test(inside)) {
            Folders.create(list().getParent());
            Files.write(
                list(),
                List.of(line(inside)),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
          }
        }
      }
    } catch (IOException e) {
      throw Problem.with(list(), e);
    }
  }

  /** Tells whether a file of the folder was imported, and still has the size that it had then. */
  public Predicate<Path> known() {
    try {
      byte[] text = Files.exists(list()) ? Files.readAllBytes(list()) : new byte[0];
      Set<String> lines = Set.copyOf(new String(text, StandardCharsets.UTF_8).lines().toList());
      return file -> lines.contains(line(file));
    } catch (IOException e) {
      throw Problem.with(list(), e);
    }
  }

  private String line(Path file) {
    String name = project.folder().relativize(file).toString();
    return file.toFile().length() + " " + name.replace('\\', '/').replaceAll("\\R", " ");
  }
}
