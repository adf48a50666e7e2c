package org.ajimi.ui;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.project.Project;

/** What the workbench remembers between runs, for one user. Losing it loses no work. */
public final class Settings {
  private static final String RECENT = "recent";
  private static final int RECENT_PROJECTS = 6;

  private final Path file;
  private final Properties values = new Properties();

  public Settings() {
    String config = System.getenv("XDG_CONFIG_HOME");
    Path base =
        config == null ? Path.of(System.getProperty("user.home"), ".config") : Path.of(config);
    file = base.resolve("ajimi").resolve("workbench-v1.properties");
    try (var in = Files.newBufferedReader(file)) {
      values.load(in);
    } catch (IOException | IllegalArgumentException noneYet) {
      values.clear();
    }
  }

  public Optional<String> get(String key) {
    return Optional.ofNullable(values.getProperty(key));
  }

  public void set(String key, String value) {
    values.setProperty(key, value);
  }

  /** The latest first, and only those that still exist. */
  public List<Path> recentProjects() {
    return get(RECENT).orElse("").lines().map(Path::of).filter(Project::existsIn).toList();
  }

  void remember(Path project) {
    set(
        RECENT,
        Stream.concat(Stream.of(project), recentProjects().stream())
            .distinct()
            .limit(RECENT_PROJECTS)
            .map(Path::toString)
            .collect(Collectors.joining("\n")));
  }

  public void save() {
    Folders.create(file.getParent());
    AtomicFile.write(
        file, out -> values.store(new OutputStreamWriter(out, StandardCharsets.UTF_8), null));
  }
}
