package org.ajimi.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;

/** A project folder. Its databases open on first use, and several processes may share them. */
public final class Project implements AutoCloseable {
  private static final String SETTINGS = "ajimi.properties";
  private static final String FORMAT = "1";

  private final Path folder;
  private final Database corpus;
  private final Database work;

  private Project(Path folder) {
    this.folder = folder;
    corpus = new LocalDatabase(folder.resolve("database"), Schema.CORPUS);
    work = new LocalDatabase(folder.resolve("database"), Schema.WORK);
  }

  public static boolean existsIn(Path folder) {
    return Files.isRegularFile(folder.resolve(SETTINGS));
  }

  public static Project open(Path folder) {
    Path home = folder.toAbsolutePath().normalize();
    if (!existsIn(home)) {
      throw Problem.of(
          "%s is not an Ajimi project. Name one with -p, or make one by importing recipes.",
          "%s は Ajimi のプロジェクトではありません。-p で指定するか、レシピを取り込んで作成してください。", home);
    }
    String format = settings(home.resolve(SETTINGS)).getProperty("format", "?").strip();
    if (!format.equals(FORMAT)) {
      throw Problem.of(
              "the project has format %s, and this Ajimi reads format %s. Use a newer Ajimi.",
              "プロジェクトの形式は %s ですが、この Ajimi が読めるのは形式 %s です。新しい Ajimi を使ってください。", format, FORMAT)
          .in(home.resolve(SETTINGS));
    }
    return new Project(home);
  }

  public static Project openOrCreate(Path folder) {
    if (!existsIn(folder)) {
      LocalDatabase.checkLocation(folder.toAbsolutePath());
      AtomicFile.write(
          Folders.create(folder).resolve(SETTINGS),
          out -> out.write(("format=" + FORMAT + "\n").getBytes(StandardCharsets.UTF_8)));
    }
    return open(folder);
  }

  private static Properties settings(Path file) {
    var settings = new Properties();
    try (var reader = Files.newBufferedReader(file)) {
      settings.load(reader);
    } catch (IOException e) {
      throw Problem.with(file, e);
    }
    return settings;
  }

  /** The absolute path. */
  public Path folder() {
    return folder;
  }

  /** A place for what can be rebuilt from the databases. */
  public Path cache(String name) {
    return Folders.create(folder.resolve("cache")).resolve(name);
  }

  /** The recipes. */
  public Database corpus() {
    return corpus;
  }

  /** Campaigns and answers, which nothing could replace. */
  public Database work() {
    return work;
  }

  @Override
  public void close() {
    try {
      work.close();
    } finally {
      corpus.close();
    }
  }
}
