package org.ajimi.corpus.readers;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.ajimi.corpus.readers.bytes.TabLines;
import org.ajimi.corpus.readers.bytes.TextCursor;
import org.ajimi.corpus.readers.bytes.Utf8Fields;
import org.ajimi.corpus.readers.join.RecipeJoin;
import org.ajimi.tables.HeaderlessCsv;
import org.osgi.service.component.annotations.Component;

/**
 * The Cookpad dataset's tables as people export them: the mysql client's TSV, or CSV, with or
 * without a header, whole or split by year.
 */
@Component(service = CorpusReader.class)
public final class CookpadExportsReader implements CorpusReader {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:(?:cookpad|data|recipe|\\d+)[_-])*("
              + CookpadTable.NAMES
              + ")[-_\\d]*\\.(?:[ct]sv|txt)");
  private static final Pattern ID = Pattern.compile("\"?[0-9a-f]{40}\"?[,;\\t]");
  private static final Pattern LEAD = Pattern.compile("^(?:\\s*[\\r\\n])?(?:sep=.\\R)?");

  /** A cell that pandas, R or Excel has quoted. The mysql client quotes none, and escapes. */
  private static final Pattern QUOTED =
      Pattern.compile("^\"|\\t\"[^\"\\t\\n]*+(?:\\n(?![0-9a-f]{40}\\t)(?!\\z)|\"\"(?![\\t\\n]))");

  private static final List<String> OWN_COLUMNS = List.of("id", "title", "serving_for", "advice");

  /**
   * One exported file.
   *
   * @param tabs whether it is split as the mysql client does, rather than as CSV is
   * @param header its columns, or none if it starts with a row
   */
  private record Export(Path file, CookpadTable table, boolean tabs, List<String> header) {
    static Optional<Export> of(Path file) {
      Matcher name = NAME.matcher(FormatProbe.name(file));
      if (!name.matches()) {
        return Optional.empty();
      }
      CookpadTable table = CookpadTable.named(name.group(1)).orElseThrow();
      String head = LEAD.matcher(FormatProbe.head(file)).replaceFirst("");
      String first = head.lines().findFirst().orElse("");
      boolean tabs = first.contains("\t") && !QUOTED.matcher(head).find();
      if (ID.matcher(first).lookingAt()) {
        return Optional.of(new Export(file, table, tabs, List.of()));
      }
      List<String> header = header(first);
      boolean known =
          table == CookpadTable.RECIPES
              ? header.containsAll(OWN_COLUMNS)
              : header.contains("recipe_id");
      return Optional.of(new Export(file, table, tabs, header)).filter(export -> known);
    }

    private static List<String> header(String line) {
      List<String> header = new ArrayList<>();
      for (String cell : line.replace("\"", "").toLowerCase(Locale.ROOT).split("[,;\\t]")) {
        header.add(cell.isBlank() ? "column " + (header.size() + 1) : cell.strip());
      }
      return header;
    }

    void read(RecipeJoin join, RecipeSink sink) {
      RecipeJoin.TableInput tableInput = join.tableInput(table.in(file, header));
      if (tabs) {
        try (var cursor = new TextCursor(file, sink.progress())) {
          var lines = new TabLines(cursor, true);
          boolean more = header.isEmpty() || lines.next();
          while (more && lines.next() && tableInput.isOpen()) {
            tableInput.add(lines.number(), 1, lines.fields());
          }
        }
        return;
      }
      var row = new Utf8Fields();
      boolean[] started = {header.isEmpty()};
      HeaderlessCsv.read(
          file,
          sink.progress(),
          (number, cells) -> {
            if (started[0]) {
              row.clear();
              cells.forEach(row::addBare);
              tableInput.add(number, 1, row);
            }
            started[0] = true;
            return tableInput.isOpen();
          },
          sink::reject);
    }
  }

  @Override
  public String name() {
    return say("tables exported from the Cookpad dataset", "クックパッドデータセットから書き出した表");
  }

  @Override
  public List<Path> recognise(Path file) {
    if (Export.of(file).isEmpty()) {
      return List.of();
    }
    // The same table as CSV and as TSV must not be joined twice.
    Map<String, Path> byStem = new TreeMap<>();
    for (Path other : FormatProbe.beside(file, name -> NAME.matcher(name).matches())) {
      if (Export.of(other).isPresent()) {
        byStem.put(FormatProbe.name(other).replaceFirst("\\.\\w+$", ""), other);
      }
    }
    List<Export> all =
        exports(List.copyOf(byStem.values())).sorted(Comparator.comparing(Export::table)).toList();
    return all.stream().anyMatch(export -> export.table() == CookpadTable.RECIPES)
        ? all.stream().map(Export::file).toList()
        : List.of();
  }

  private static Stream<Export> exports(List<Path> files) {
    return files.stream().flatMap(file -> Export.of(file).stream());
  }

  @Override
  public List<String> columns(List<Path> files) {
    return Stream.concat(
            exports(files.subList(0, 1)).flatMap(recipes -> recipes.header().stream()),
            CookpadTable.COLUMNS.stream())
        .distinct()
        .toList();
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    try (var join = new RecipeJoin(sink)) {
      exports(files).forEach(export -> export.read(join, sink));
      join.finish(CookpadTable::assemble);
    }
  }
}
