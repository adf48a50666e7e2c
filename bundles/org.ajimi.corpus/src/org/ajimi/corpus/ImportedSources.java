package org.ajimi.corpus;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.project.Sql;

/** Which file or folder each recipe was first imported from. */
public final class ImportedSources {
  private static final String RUNS = "SELECT start, stop, source FROM source_run ORDER BY start";
  private static final Sql.Mapper<Run> RUN =
      row -> new Run(row.getInt(1), row.getInt(2), row.getString(3));

  private record Run(int start, int stop, String source) {}

  /** By path, in the order of import. */
  private final Map<String, BitSet> recipes = new LinkedHashMap<>();

  public ImportedSources(Corpus corpus) {
    for (Run run : corpus.project().corpus().read(sql -> sql.list(RUNS, RUN))) {
      recipes.computeIfAbsent(run.source, any -> new BitSet()).set(run.start, run.stop);
    }
  }

  /** Notes where the recipes numbered from start up to stop came from. */
  static void record(Sql sql, int start, int stop, Path source) throws SQLException {
    String path = pathOf(source);
    int first =
        sql.first(RUNS + " DESC LIMIT 1", RUN)
            .filter(run -> run.stop == start && run.source.equals(path))
            .map(Run::start)
            .orElse(start);
    sql.update("MERGE INTO source_run VALUES (?, ?, ?)", first, stop, path);
  }

  /** Each source's file name, or its whole path where two have the same name. */
  public List<String> names() {
    Map<String, Long> uses =
        recipes.keySet().stream()
            .collect(Collectors.groupingBy(ImportedSources::fileName, Collectors.counting()));
    return recipes.keySet().stream()
        .map(path -> uses.getOrDefault(fileName(path), 0L) == 1 ? fileName(path) : path)
        .toList();
  }

  /** A source's entry among the {@link #names}, by that name or by its path. */
  public String nameOf(String typed) {
    List<String> names = names();
    if (names.contains(typed)) {
      return typed;
    }
    int at = List.copyOf(recipes.keySet()).indexOf(pathOf(Path.of(typed)));
    if (at < 0) {
      throw names.isEmpty()
          ? Problem.of("The project has no recipes yet.", "プロジェクトにはまだレシピがありません。")
          : Problem.of(
              "No recipe was imported from \"%s\". The imported sources are %s.",
              "「%s」から取り込んだレシピはありません。取り込み元は %s です。", typed, String.join(", ", names));
    }
    return names.get(at);
  }

  /** The numbers of a source's recipes, by its name or its path. */
  public BitSet recipesOf(String typed) {
    return (BitSet) List.copyOf(recipes.values()).get(names().indexOf(nameOf(typed))).clone();
  }

  private static String pathOf(Path source) {
    return source.toAbsolutePath().normalize().toString();
  }

  /** The project may have come from another operating system. */
  private static String fileName(String path) {
    return path.substring(1 + Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')));
  }
}
