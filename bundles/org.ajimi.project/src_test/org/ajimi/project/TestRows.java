package org.ajimi.project;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;

/** Puts rows into a work database and reads them back, with no campaign engine. */
final class TestRows {
  private TestRows() {}

  static void add(Project project, String name) {
    project
        .work()
        .write(
            sql ->
                sql.update(
                    "INSERT INTO campaign VALUES (?, ?, '', 1, 1, '', 0, FALSE, FALSE)",
                    name,
                    name));
  }

  static List<String> in(Project project) {
    return project.work().read(sql -> sql.texts("SELECT name FROM campaign ORDER BY name"));
  }

  static List<String> in(Path folder) {
    try (Project project = Project.open(folder)) {
      return in(project);
    }
  }

  /** Creates a project that holds these rows. */
  static void create(Path folder, String... names) {
    try (Project project = Project.openOrCreate(folder)) {
      Stream.of(names).forEach(name -> add(project, name));
    }
  }

  /** A checksum of each database file and checksum file. */
  static Map<Path, Long> files(Path project) throws IOException {
    Map<Path, Long> files = new TreeMap<>();
    for (Path file : Folders.list(project.resolve(Project.DATABASES))) {
      if (!file.toString().endsWith(".lock")) {
        files.put(file.getFileName(), DatabaseChecksum.Fingerprint.of(file).checksum());
      }
    }
    return files;
  }

  static void assertProblem(String words, Runnable action) {
    String message = assertThrows(Problem.class, action::run).getMessage();
    assertTrue(message.contains(words), message);
  }
}
