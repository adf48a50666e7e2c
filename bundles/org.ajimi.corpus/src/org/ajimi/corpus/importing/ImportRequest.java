package org.ajimi.corpus.importing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Headers;
import org.ajimi.tables.TableReader;

/**
 * What to import.
 *
 * @param paths files, and folders whose tables are all read
 * @param columns the user's choices, by header
 * @param update whether a known id may get new content
 * @param prefix put before every id
 */
public record ImportRequest(
    List<Path> paths, Map<String, Target> columns, boolean update, String prefix) {

  public static ImportRequest of(Path... paths) {
    return new ImportRequest(List.of(paths), Map.of(), false, "");
  }

  /** Refuses a request that cannot work, before anything is created or changed. */
  public ImportRequest checked() {
    List<String> headers = new ArrayList<>();
    for (Path file : files()) {
      try (var table = open(file, Progress.NONE)) {
        headers.addAll(table.headers());
        try {
          new ColumnMapping(table.headers(), columns).requireTitle();
        } catch (Problem e) {
          throw e.in(file);
        }
      }
    }
    for (String chosen : columns.keySet()) {
      if (headers.stream().map(Headers::key).noneMatch(Headers.key(chosen)::equals)) {
        throw Problem.of(
            "No file has a column \"%s\". The columns are: %s.",
            "列「%s」はどのファイルにもありません。列: %s。",
            chosen,
            String.join(", ", headers.stream().distinct().toList()));
      }
    }
    return this;
  }

  /** Each file once, however often it was named. */
  List<Path> files() {
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      List<Path> found =
          Files.isDirectory(path)
              ? Folders.list(path).stream().filter(ImportRequest::isTable).toList()
              : List.of(path);
      if (found.isEmpty()) {
        throw Problem.of(
                "the folder has no JSON Lines, CSV, TSV or Excel file.",
                "フォルダーに JSON Lines、CSV、TSV、Excel のファイルがありません。")
            .in(path);
      }
      found.stream().map(Path::normalize).forEach(files::add);
    }
    return files.stream().distinct().toList();
  }

  private static boolean isTable(Path file) {
    return TableReader.canRead(file) && !file.getFileName().toString().startsWith(".");
  }

  TableReader open(Path file, Progress progress) {
    return TableReader.open(file, header -> ColumnMapping.recognises(header, columns), progress);
  }
}
