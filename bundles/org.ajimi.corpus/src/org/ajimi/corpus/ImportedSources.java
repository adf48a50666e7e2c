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
  private record Run(int start, int stop, String source) {}

  /** By path, in the order of import. */
  private final Map<String, BitSet> recipes = new LinkedHashMap<>();

  public ImportedSources(Corpus corpus) {
    String query = "SELECT start, stop, source FROM source_run ORDER BY start";
    Sql.Mapper<Run> mapper = row -> new Run(row.getInt(1), row.getInt(2), row.getString(3));
    for (Run run : corpus.project().corpus().read(sql -> sql.list(query, mapper))) {
      recipes.computeIfAbsent(run.source, any -> new BitSet()).set(run.start, run.stop);
    }
  }

  /** Notes where the recipes numbered from start up to stop came from. */
  static void record(Sql sql, int start, int stop, Path source) throws SQLException {
    String path = pathOf(source);
    String last = "SELECT start, stop, source FROM source_run ORDER BY start DESC LIMIT 1";
    int first =
        sql.first(last, row -> new Run(row.getInt(1), row.getInt(2), row.getString(3)))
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

  /** The numbers of a source's recipes, by one of the {@link #names} or by its path. */
  public BitSet recipesOf(String typed) {
    List<String> names = names();
    List<String> paths = List.copyOf(recipes.keySet());
    int at = names.contains(typed) ? names.indexOf(typed) : paths.indexOf(pathOf(Path.of(typed)));
    if (at < 0) {
      throw names.isEmpty()
          ? Problem.of(
              "This project has no record of where its recipes came from. Import the files into a new project.",
              "このプロジェクトには取り込み元の記録がありません。新しいプロジェクトに取り込み直してください。")
          : Problem.of(
              "No recipe was imported from \"%s\". The imported sources are %s.",
              "「%s」から取り込んだレシピはありません。取り込み元は %s です。", typed, String.join(", ", names));
    }
    return (BitSet) List.copyOf(recipes.values()).get(at).clone();
  }

  private static String pathOf(Path source) {
    return source.toAbsolutePath().normalize().toString();
  }

  /** The project may have come from another operating system. */
  private static String fileName(String path) {
    return path.substring(1 + Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')));
  }
}
