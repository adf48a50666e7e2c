package org.ajimi.corpus.importing;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.ajimi.core.Folders;
import org.ajimi.core.Io;
import org.ajimi.core.ProjectFiles;
import org.ajimi.project.Project;

/**
 * The working files of imports, in the project's cache. The system deletes one with its process.
 */
record ImportTempFiles(Project project) {
  private static final String FOLDER = "import-spill";

  FileChannel open() {
    Path file = Folders.create(project.cache(FOLDER)).resolve(UUID.randomUUID().toString());
    return Io.call(file, () -> FileChannel.open(file, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE));
  }

  /** In the system's folder for temporary files, for its owner alone to read. */
  static FileChannel openWithoutProject() {
    return Io.call(
        Path.of(System.getProperty("java.io.tmpdir")),
        () -> FileChannel.open(Files.createTempFile("ajimi-", null), READ, WRITE, DELETE_ON_CLOSE));
  }

  /**
   * Removes what a power cut left. Another import's open file either stays or outlives its name.
   */
  void deleteLeftovers() {
    Folders.list(project.cache(FOLDER)).stream()
        .filter(file -> ProjectFiles.isCache(ProjectFiles.name(project.folder(), file)))
        .forEach(file -> file.toFile().delete());
  }
}
