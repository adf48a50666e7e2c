package org.ajimi.launcher;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.LockFile;
import org.ajimi.core.OperatingSystem;
import org.ajimi.core.Progress;

/**
 * The classes that commands use, as Java archives them to shorten each start. An archive fits one
 * Java and one product in one place, so the launcher names a folder for each such pair.
 */
record ClassArchive(InstalledProduct product, Path folder) {
  /** Holds the path and the time of the jar, and the Java, that the archive was last tried for. */
  private static final String STAMP = "classes.for";

  /** The arguments are the product's folder and the archive's. */
  public static void main(String[] arguments) throws IOException {
    new ClassArchive(new InstalledProduct(Path.of(arguments[0])), Path.of(arguments[1])).make();
  }

  /**
   * Has a process of its own make the archive, if it is missing or stale. Nobody waits for that,
   * unless the launcher asks to. Without an archive, commands only start more slowly.
   */
  void refresh() {
    try {
      if (isCurrent() || !isFree()) {
        return;
      }
      Process maker =
          java(
                  product.commands(),
                  "-XX:TieredStopAtLevel=1",
                  ClassArchive.class.getName(),
                  product.home().toString(),
                  folder.toString())
              .redirectOutput(Redirect.DISCARD)
              .start();
      if (Boolean.getBoolean("ajimi.wait")) {
        maker.onExit().join();
      }
    } catch (IOException noCache) {
      return;
    }
  }

  private boolean isCurrent() throws IOException {
    Path stamp = folder.resolve(STAMP);
    return Files.exists(stamp) && Files.readAllLines(stamp).equals(stamp());
  }

  private List<String> stamp() throws IOException {
    Path jar = product.commands();
    return List.of(
        jar.toString(),
        Long.toString(Files.getLastModifiedTime(jar).toMillis()),
        System.getProperty("java.vm.version"));
  }

  private boolean isFree() throws IOException {
    try (var lock = lockFile()) {
      return lock.tryLock();
    }
  }

  private LockFile lockFile() throws IOException {
    return LockFile.open(Files.createDirectories(folder).resolve("lock"));
  }

  /** A failure leaves its log, and is not tried again. */
  private void make() throws IOException {
    try (var lock = lockFile()) {
      lock.lock(Progress.NONE);
      if (isCurrent()) {
        return;
      }
      List<String> stamp = stamp();
      Path scratch = folder.resolve("scratch");
      Folders.delete(scratch);
      Folders.create(scratch);
      Path jar = plainlyNamedJar();
      boolean warmed =
          run(
              jar,
              scratch,
              "-XX:DumpLoadedClassList=classes",
              "-XX:TieredStopAtLevel=1",
              "-Dajimi.script=" + product.bin("warm-up.txt"),
              Start.class.getName(),
              "--version");
      dropLambdasOfPicocli(scratch.resolve("classes"));
      if (run(
          jar,
          scratch,
          "-Xshare:dump",
          "-XX:SharedClassListFile=classes",
          "-XX:SharedArchiveFile=new")) {
        // Java makes it read-only, and Windows would then never replace it.
        scratch.resolve("new").toFile().setWritable(true);
        AtomicFile.move(scratch.resolve("new"), folder.resolve("classes.jsa"));
        if (warmed) {
          Folders.delete(folder.resolve("log"));
        }
      }
      Folders.delete(scratch);
      Files.write(folder.resolve(STAMP), stamp);
      sweep();
    }
  }

  /**
   * Java 17 archives no class whose jar's address has an escape, as for a space or Japanese. Such a
   * product is reached through links in this folder, from a copy of its jar that the launcher runs.
   */
  private Path plainlyNamedJar() throws IOException {
    var linked = new InstalledProduct(folder.resolve("product"));
    Folders.delete(linked.home());
    if (OperatingSystem.CURRENT == OperatingSystem.WINDOWS
        || !hasEscape(product.home())
        || hasEscape(folder)) {
      return product.commands();
    }
    Folders.create(linked.bin(""));
    Files.createSymbolicLink(linked.home().resolve("plugins"), product.home().resolve("plugins"));
    Files.createSymbolicLink(linked.bin("lib"), product.bin("lib"));
    AtomicFile.write(linked.commands(), out -> Files.copy(product.commands(), out));
    return linked.commands();
  }

  private static boolean hasEscape(Path path) {
    return path.toUri().toASCIIString().contains("%");
  }

  /** Java 17 cannot archive classes as old as picocli's, and crashes at a lambda that is of one. */
  private static void dropLambdasOfPicocli(Path list) throws IOException {
    if (Files.exists(list)) {
      List<String> lines = new ArrayList<>(Files.readAllLines(list, StandardCharsets.ISO_8859_1));
      lines.removeIf(line -> line.startsWith("@lambda-proxy") && line.contains("picocli/"));
      Files.write(list, lines, StandardCharsets.ISO_8859_1);
    }
  }

  /** Deletes the folders of products that are gone. */
  private void sweep() throws IOException {
    for (Path other : Folders.list(folder.resolve("..").normalize())) {
      Path stamp = other.resolve(STAMP);
      if (Files.exists(stamp)
          && Files.readAllLines(stamp).stream().limit(1).map(Path::of).anyMatch(Files::notExists)) {
        Folders.delete(other);
      }
    }
  }

  private boolean run(Path jar, Path scratch, String... options) throws IOException {
    ProcessBuilder builder = java(jar, options).directory(scratch.toFile());
    builder.environment().put("XDG_CONFIG_HOME", scratch.toString());
    builder.environment().put("XDG_CACHE_HOME", scratch.toString());
    builder.redirectOutput(Redirect.appendTo(folder.resolve("log").toFile()));
    return builder.start().onExit().join().exitValue() == 0;
  }

  private ProcessBuilder java(Path jar, String... options) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"));
    command.addAll(List.of("-cp", jar.toString()));
    command.addAll(List.of(options));
    return new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
  }
}
