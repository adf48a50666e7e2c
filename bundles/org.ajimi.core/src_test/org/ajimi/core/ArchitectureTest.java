package org.ajimi.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Manifest;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the bundles' manifests to the floors of docs/architecture.md. */
class ArchitectureTest {
  private static final String PREFIX = "org.ajimi.";

  /** From the ground up. A bundle may use its own floor and those below. */
  private static final List<String> FLOORS =
      List.of(
          "core",
          "text|stats|charts|model",
          "tables",
          "project|neural",
          "corpus|corpora",
          "dictionary",
          "annotation",
          "duplicates|evaluation",
          "detector|generation|photos",
          "sample",
          "cli|ui",
          "(.*\\.)?commands|.*\\.ui|launcher");

  private static final int TOP = FLOORS.size() - 1;

  static Stream<String> bundles() {
    return Folders.list(Path.of("..")).stream()
        .map(folder -> folder.getFileName().toString())
        .filter(name -> name.startsWith(PREFIX) && !name.endsWith(".tests"));
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void usesNothingAboveItselfAndNoOtherScreen(String bundle) throws IOException {
    for (String used : uses(bundle).filter(name -> name.startsWith(PREFIX)).toList()) {
      assertTrue(floor(used) <= floor(bundle) && floor(used) < TOP, bundle + " uses " + used);
    }
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void onlyScreensKnowOfWindows(String bundle) throws IOException {
    boolean windows =
        uses(bundle)
            .anyMatch(name -> name.matches("org\\.eclipse\\.(swt|jface|e4|ui).*|org\\.ajimi\\.ui"));
    assertEquals(bundle.endsWith(".ui"), windows);
  }

  private static int floor(String bundle) {
    return IntStream.range(0, FLOORS.size())
        .filter(floor -> bundle.substring(PREFIX.length()).matches(FLOORS.get(floor)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(bundle + " has no floor"));
  }

  private static Stream<String> uses(String bundle) throws IOException {
    try (var in = Files.newInputStream(Path.of("..", bundle, "META-INF", "MANIFEST.MF"))) {
      var headers = new Manifest(in).getMainAttributes();
      return Stream.of(headers.getValue("Require-Bundle"), headers.getValue("Import-Package"))
          .filter(Objects::nonNull)
          .flatMap(value -> Stream.of(value.replaceAll("\"[^\"]*\"", "").split(",")))
          .map(entry -> entry.split(";")[0].strip());
    }
  }
}
