package org.ajimi.neural.worker;

import java.nio.file.Path;
import java.util.Optional;

/** The folders that the environment names. */
final class Places {
  private Places() {}

  /** The installed product, which the launcher names. Tests have none. */
  static Optional<Path> product() {
    return variable("AJIMI_HOME");
  }

  static Path cache() {
    return variable("XDG_CACHE_HOME")
        .orElse(Path.of(System.getProperty("user.home"), ".cache"))
        .resolve("ajimi");
  }

  static Optional<Path> variable(String name) {
    String value = System.getenv(name);
    return value == null || value.isEmpty()
        ? Optional.empty()
        : Optional.of(Path.of(value).toAbsolutePath());
  }
}
