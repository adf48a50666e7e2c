package org.ajimi.annotation.purge;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.Field;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.project.Erasure;
import org.ajimi.project.ImportedFiles;
import org.ajimi.project.Project;
import org.ajimi.tables.Heading;
import org.ajimi.tables.TableReader;

/**
 * Finds out which of the files that Ajimi does not keep hold the corpus. Only a photo that a recipe
 * names, or a file of nothing but recipes, is to be deleted: any other may hold someone's work.
 */
final class Strangers {
  private static final int ROWS = 50;
  private static final Pattern PICTURE =
      Pattern.compile("(?is).*\\.(jpe?g|jfif|png|webp|gif|bmp|tiff?|heic|avif)");
  private static final Predicate<String> LABELS =
      Heading.anyOf(List.of(Heading.LABEL, Heading.ANNOTATOR));

  /** One of a table's first rows, and what the corpus says of it. */
  private static final class Probe {
    final List<String> cells = new ArrayList<>();
    boolean quotes;
    boolean isRecipe;
  }

  private record Head(List<Probe> rows, boolean labelled) {}

  private final Project project;
  private final Progress progress;
  private final Map<Path, FileKind> kinds = new HashMap<>();
  private final Map<Path, Path> picturesByRealPath = new HashMap<>();
  private final Map<Path, Head> tables = new HashMap<>();
  private final Map<String, List<Probe>> byCell = new HashMap<>();

  private Strangers(Project project, Progress progress) {
    this.project = project;
    this.progress = progress;
  }

  /** The files that it recognises. */
  static Map<Path, FileKind> among(List<Path> files, Project project, Progress progress) {
    var strangers = new Strangers(project, progress);
    files.forEach(strangers::look);
    if (new Erasure(project).hasCorpus()
        && !(strangers.byCell.isEmpty() && strangers.picturesByRealPath.isEmpty())) {
      var corpus = new Corpus(project);
      int size = corpus.version().size();
      progress.begin(say("Comparing files with the corpus", "ファイルをコーパスと照合中"), size);
      corpus.forEach(0, size, progress, strangers::compare);
    }
    files.stream()
        .filter(new ImportedFiles(project).known())
        .forEach(file -> strangers.kinds.put(file, FileKind.SOURCE));
    strangers.tables.forEach(strangers::judge);
    return strangers.kinds;
  }

  private void look(Path file) {
    progress.advance(1);
    if (PICTURE.matcher(file.toString()).matches()) {
      real(file).ifPresent(real -> picturesByRealPath.put(real, file));
    } else if (TableReader.canRead(file)) {
      head(file).ifPresent(head -> tables.put(file, head));
    }
  }

  private Optional<Head> head(Path file) {
    try (var table = TableReader.open(file, header -> true, Progress.quiet(progress))) {
      return Optional.of(
          new Head(
              table.head(ROWS).stream().map(row -> probe(row.cells())).toList(),
              table.headers().stream().anyMatch(LABELS)));
    } catch (Problem noTable) {
      return Optional.empty();
    }
  }

  private Probe probe(JsonNode row) {
    var probe = new Probe();
    filled(row).map(Strangers::text).forEach(probe.cells::add);
    Set.copyOf(probe.cells)
        .forEach(cell -> byCell.computeIfAbsent(cell, any -> new ArrayList<>()).add(probe));
    return probe;
  }

  private static Stream<JsonNode> filled(JsonNode row) {
    return row.valueStream().filter(value -> !text(value).isEmpty());
  }

  private static String text(JsonNode value) {
    return value.isContainerNode()
        ? value.valueStream().map(Strangers::text).collect(Collectors.joining("\n")).strip()
        : value.asText("").strip();
  }

  private void compare(StoredRecipe stored) {
    if (!picturesByRealPath.isEmpty()) {
      stored
          .photo(project.folder())
          .flatMap(Strangers::real)
          .map(picturesByRealPath::get)
          .ifPresent(file -> kinds.put(file, FileKind.PHOTO));
    }
    if (!byCell.isEmpty()) {
      JsonNode json = stored.json();
      for (Probe probe : byCell.getOrDefault(text(json.path(Field.TITLE.key())), List.of())) {
        probe.quotes = true;
        probe.isRecipe = probe.isRecipe || holdsOnly(probe, json);
      }
    }
  }

  /** Whether the row has the recipe's body too, and no cell to spare for anything else. */
  private static boolean holdsOnly(Probe row, JsonNode recipe) {
    Optional<String> body =
        Stream.of(Field.STEPS, Field.SUMMARY, Field.INGREDIENTS)
            .flatMap(field -> text(recipe.path(field.key())).lines())
            .findFirst();
    int derivedId = row.cells.contains(text(recipe.path(Field.ID.key()))) ? 0 : 1;
    return body.filter(line -> row.cells.stream().anyMatch(cell -> cell.contains(line))).isPresent()
        && row.cells.size() <= filled(recipe).count() - derivedId;
  }

  private void judge(Path file, Head head) {
    boolean source =
        kinds.containsKey(file)
            || 2 * head.rows.stream().filter(row -> row.isRecipe).count() > head.rows.size();
    if (source || head.rows.stream().anyMatch(row -> row.quotes)) {
      kinds.put(file, source && !head.labelled ? FileKind.SOURCE : FileKind.QUOTES);
    }
  }

  private static Optional<Path> real(Path file) {
    try {
      return Optional.of(file.toRealPath());
    } catch (IOException missing) {
      return Optional.empty();
    }
  }
}
