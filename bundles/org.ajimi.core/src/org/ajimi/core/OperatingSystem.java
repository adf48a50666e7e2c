package org.ajimi.core;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The systems that Ajimi runs on, and where each keeps a user's files. */
public enum OperatingSystem {
  LINUX(".config", ".cache", ".local/share"),
  MAC("Library/Application Support", "Library/Caches", "Library/Application Support"),
  WINDOWS("AppData/Roaming", "AppData/Local", "AppData/Local");

  public static final OperatingSystem CURRENT = named(System.getProperty("os.name"));

  private final String settings;
  private final String cache;
  private final String data;

  OperatingSystem(String settings, String cache, String data) {
    this.settings = settings;
    this.cache = cache;
    this.data = data;
  }

  static OperatingSystem named(String name) {
    if (name.startsWith("Windows")) {
      return WINDOWS;
    }
    return name.startsWith("Mac") ? MAC : LINUX;
  }

  /** The user's folder for Ajimi's settings. It may not exist yet. */
  public static Path settings() {
    return CURRENT.settings(OperatingSystem::variable);
  }

  /** The user's folder for what Ajimi can make or fetch again. The launchers name it too. */
  public static Path cache() {
    return CURRENT.cache(OperatingSystem::variable);
  }

  /**
   * The user's folder for projects made from packages. No system syncs it. It lies beside the cache
   * on Windows, and not in it.
   */
  public static Path projects() {
    return CURRENT.projects(OperatingSystem::variable);
  }

  Path projects(UnaryOperator<String> variables) {
    return folder(variables.apply("XDG_DATA_HOME"), variables.apply("LOCALAPPDATA"), data)
        .resolveSibling("ajimi-projects");
  }

  Path settings(UnaryOperator<String> variables) {
    return folder(variables.apply("XDG_CONFIG_HOME"), variables.apply("APPDATA"), settings);
  }

  Path cache(UnaryOperator<String> variables) {
    return folder(variables.apply("XDG_CACHE_HOME"), variables.apply("LOCALAPPDATA"), cache);
  }

  private Path folder(String chosen, String ofWindows, String usual) {
    String named = chosen.isEmpty() && this == WINDOWS ? ofWindows : chosen;
    Path base = named.isEmpty() ? Path.of(System.getProperty("user.home"), usual) : Path.of(named);
    return base.toAbsolutePath().resolve("ajimi");
  }

  /** The folder that a variable of the environment names, if it is set. */
  public static Optional<Path> folderNamedBy(String variable) {
    String value = variable(variable);
    return value.isEmpty() ? Optional.empty() : Optional.of(Path.of(value).toAbsolutePath());
  }

  private static String variable(String name) {
    String value = System.getenv(name);
    return value == null ? "" : value;
  }

  /** The jars of the bundles that the user has added. */
  public static List<Path> dropIns() {
    return Folders.list(settings().resolve("dropins")).stream()
        .filter(file -> file.getFileName().toString().matches("[^.].*\\.jar"))
        .toList();
  }
}
