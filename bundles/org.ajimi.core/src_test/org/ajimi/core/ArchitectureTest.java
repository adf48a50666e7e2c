package org.ajimi.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the bundles and their packages to the layers and rules of docs/architecture.md. */
class ArchitectureTest {
  private static final String PREFIX = "org.ajimi.";

  /** From the lowest. A bundle may use its own layer and those below. */
  private static final List<String> LAYERS =
      List.of(
          "core",
          "text|stats|charts|model",
          "tables",
          "project|neural|agreement|report",
          "corpus|corpus.readers",
          "dictionary",
          "annotation",
          "annotation.exchange",
          "purge",
          "duplicates|evaluation",
          "detector|generation|photos|picking",
          "sample",
          "cli|ui",
          "ui.items",
          "(.*\\.)?commands|.*\\.ui|launcher");

  private static final int TOP = LAYERS.size() - 1;

  static Stream<String> bundles() {
    return Folders.list(Path.of("..")).stream()
        .map(folder -> folder.getFileName().toString())
        .filter(name -> name.startsWith(PREFIX) && !name.endsWith(".tests"));
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void usesNothingAboveItselfAndNoOtherScreen(String bundle) throws IOException {
    for (String used : uses(bundle).filter(name -> name.startsWith(PREFIX)).toList()) {
      assertTrue(layer(used) <= layer(bundle) && layer(used) < TOP, bundle + " uses " + used);
    }
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void onlyScreensKnowOfWindows(String bundle) throws IOException {
    boolean windows =
        uses(bundle)
            .anyMatch(name -> name.matches("org\\.eclipse\\.(swt|jface|e4|ui).*|org\\.ajimi\\.ui"));
    assertEquals(bundle.matches(".*\\.ui(\\.items)?"), windows);
  }

  /** e4 sorts fragments by their top elements. Views added to a nested stack come and go. */
  @ParameterizedTest
  @MethodSource("bundles")
  void noStackIsNestedInItsFragment(String bundle) throws IOException {
    Path fragment = Path.of("..", bundle, "fragment.e4xmi");
    if (Files.exists(fragment)) {
      assertEquals(
          List.of(),
          Files.readAllLines(fragment).stream()
              .filter(line -> line.matches(" *<children .*basic:Part(Stack|SashContainer).*"))
              .toList());
    }
  }

  @Test
  void theShellKnowsNothingOfCampaigns() throws IOException {
    assertEquals(
        List.of(),
        uses(PREFIX + "ui").filter(name -> name.startsWith(PREFIX + "annotation")).toList());
  }

  @Test
  void noPackageImportsItselfThroughOthers() throws IOException {
    Map<String, Set<String>> imported = new TreeMap<>();
    for (Source source : sources("src")) {
      imported
          .computeIfAbsent(source.packageName(), name -> new HashSet<>())
          .addAll(source.imports());
    }
    imported.forEach((name, others) -> others.remove(name));
    // What remains once those that import nothing are taken away, again and again, is on or above a
    // cycle.
    boolean shrunk = true;
    while (shrunk) {
      shrunk =
          imported.values().removeIf(others -> Collections.disjoint(others, imported.keySet()));
    }
    assertEquals(Set.of(), imported.keySet());
  }

  @Test
  void noTwoTypesShareANameButCommands() throws IOException {
    Set<String> names = new HashSet<>();
    assertEquals(
        List.of(),
        sources("src").stream()
            .filter(source -> !source.bundle().endsWith(".tests"))
            .map(Source::name)
            .filter(name -> !name.matches("package-info|.*Command") && !names.add(name))
            .toList());
  }

  @Test
  void onlyWhatAnotherBundleImportsIsExported() throws IOException {
    List<Source> all = sources("src", "src_test");
    for (String bundle : bundles().toList()) {
      for (String exported : header(bundle, "Export-Package").toList()) {
        assertTrue(
            !exported.startsWith(PREFIX)
                || exported.startsWith(PREFIX + "model")
                || all.stream()
                    .anyMatch(it -> !it.bundle().equals(bundle) && it.imports().contains(exported)),
            bundle + " exports " + exported);
      }
    }
  }

  /** A Java file, with those of Ajimi's packages that it imports from or lies in. */
  private record Source(String bundle, String packageName, String name, Set<String> imports) {
    private static final Pattern PACKAGE =
        Pattern.compile("(?m)^(?:package|import|import static) (org\\.ajimi(?:\\.[a-z]+\\b)+)");

    static Source of(String bundle, Path file) throws IOException {
      List<String> packages =
          PACKAGE.matcher(Files.readString(file)).results().map(match -> match.group(1)).toList();
      return new Source(
          bundle,
          packages.get(0),
          file.getFileName().toString().replace(".java", ""),
          Set.copyOf(packages));
    }
  }

  private static List<Source> sources(String... roots) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (Path bundle : Folders.list(Path.of(".."))) {
      for (Path root : Stream.of(roots).map(bundle::resolve).filter(Files::exists).toList()) {
        try (var files = Files.walk(root)) {
          for (Path file : files.filter(it -> it.toString().endsWith(".java")).toList()) {
            sources.add(Source.of(bundle.getFileName().toString(), file));
          }
        }
      }
    }
    return sources;
  }

  private static int layer(String bundle) {
    return IntStream.range(0, LAYERS.size())
        .filter(layer -> bundle.substring(PREFIX.length()).matches(LAYERS.get(layer)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(bundle + " has no layer"));
  }

  private static Stream<String> uses(String bundle) throws IOException {
    return header(bundle, "Require-Bundle", "Import-Package");
  }

  private static Stream<String> header(String bundle, String... names) throws IOException {
    try (var in = Files.newInputStream(Path.of("..", bundle, "META-INF", "MANIFEST.MF"))) {
      var headers = new Manifest(in).getMainAttributes();
      return Stream.of(names)
          .map(headers::getValue)
          .filter(Objects::nonNull)
          .flatMap(value -> Stream.of(value.replaceAll("\"[^\"]*\"", "").split(",")))
          .map(entry -> entry.split(";")[0].strip());
    }
  }
}
