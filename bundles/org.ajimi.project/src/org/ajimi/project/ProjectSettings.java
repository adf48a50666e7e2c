package org.ajimi.project;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.ProjectFiles;
import org.ajimi.tables.TextFiles;

/** A project's {@code ajimi.properties}. */
record ProjectSettings(Optional<Server> server) {

  private static final String FORMAT = "1";
  private static final String SERVER = "server";

  static ProjectSettings read(Path project) {
    Path file = project.resolve(ProjectFiles.SETTINGS);
    var settings = new Properties();
    String text = TextFiles.read(file);
    try {
      settings.load(new StringReader(text));
      checkFormat(settings, FORMAT);
      String url = settings.getProperty(SERVER, "").strip();
      return new ProjectSettings(url.isEmpty() ? Optional.empty() : Optional.of(Server.parse(url)));
    } catch (IOException e) {
      throw Problem.with(file, e);
    } catch (IllegalArgumentException e) {
      throw Problem.of(
              "a backslash is followed by u. Write it twice.",
              "バックスラッシュの後に u があります。バックスラッシュを 2 つ重ねてください。")
          .in(file);
    } catch (Problem e) {
      throw e.in(file);
    }
  }

  static void checkFormat(Properties properties, String known) {
    String format = properties.getProperty("format", "?").strip();
    if (!format.equals(known)) {
      throw Problem.of(
          "this has format %s, and this Ajimi reads format %s. Use a newer Ajimi.",
          "形式は %s ですが、この Ajimi が読めるのは形式 %s です。新しい Ajimi を使ってください。", format, known);
    }
  }

  static void create(Path project) {
    write(Folders.create(project), List.of("format=" + FORMAT));
  }

  /** Changes that one line, and keeps the others as they were written. */
  static void setServer(Path project, Optional<Server> server) {
    Path file = project.resolve(ProjectFiles.SETTINGS);
    List<String> lines = new ArrayList<>(TextFiles.lines(file));
    lines.removeIf(line -> line.matches("\\s*" + SERVER + "([\\s=:].*)?"));
    server.ifPresent(chosen -> lines.add(SERVER + "=" + chosen.url()));
    write(project, lines);
  }

  private static void write(Path project, List<String> lines) {
    AtomicFile.writeText(project.resolve(ProjectFiles.SETTINGS), String.join("\n", lines) + "\n");
    TemporaryFiles.syncNames(project.toAbsolutePath());
  }
}
