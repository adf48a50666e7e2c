package org.ajimi.corpus.readers;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ajimi.core.Problem;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.ajimi.corpus.readers.bytes.TextCursor;
import org.ajimi.corpus.readers.join.JoinRole;
import org.ajimi.corpus.readers.join.RecipeJoin;
import org.ajimi.corpus.readers.sql.DumpSections;
import org.ajimi.corpus.readers.sql.SqlDump;
import org.osgi.service.component.annotations.Component;

/** The Cookpad dataset as mysqldump writes it: one file, or one for each table. */
@Component(service = CorpusReader.class)
public final class CookpadDumpReader implements CorpusReader {
  private static final long PREVIEW_BYTES = 6 << 20;
  private static final long PACKED_PREVIEW_BYTES = 256 << 20;
  private static final int MAX_NAMED = 30;
  private static final Pattern ONE_TABLE =
      Pattern.compile("(.*?)(" + CookpadTable.NAMES + ")\\.sql");
  private static final Pattern TABLE =
      Pattern.compile("(?i)(?:CREATE TABLE|INTO)(?: IF NOT EXISTS)? (?:\\S{1,70}\\.)?[`\"]?(\\w+)");

  @Override
  public String name() {
    return say("the Cookpad dataset's MySQL dump", "クックパッドデータセットの MySQL ダンプ");
  }

  @Override
  public List<Path> recognise(Path file) {
    if (FormatProbe.endsIn(file, ".7z")) {
      throw Problem.of(
              "Ajimi does not open 7z archives. Unpack it with 7-Zip, and import the .sql file or the folder.",
              "7z ファイルは直接読み込めません。7-Zip などで展開し、.sql ファイルかフォルダーを取り込んでください。")
          .in(file);
    }
    if (!FormatProbe.endsIn(file, ".sql")) {
      return List.of();
    }
    String head = FormatProbe.head(file);
    List<String> tables =
        TABLE
            .matcher(head)
            .results()
            .map(found -> found.group(1).toLowerCase(Locale.ROOT))
            .distinct()
            .toList();
    boolean ours = tables.stream().anyMatch(table -> CookpadTable.named(table).isPresent());
    boolean alone = tables.size() == 1 && FormatProbe.name(file).endsWith(tables.get(0) + ".sql");
    if (!ours && (alone || !head.isEmpty() && head.length() < FormatProbe.HEAD_BYTES / 4)) {
      throw noRecipes(file);
    }
    return alone ? withOtherTables(file) : List.of(file);
  }

  private static List<Path> withOtherTables(Path file) {
    Matcher own = ONE_TABLE.matcher(FormatProbe.name(file));
    String start = Pattern.quote(own.matches() ? own.group(1) : "");
    List<Path> files =
        FormatProbe.beside(
            file, name -> name.matches(start + "(" + CookpadTable.NAMES + ")\\.sql"));
    return files.isEmpty() ? List.of(file) : files;
  }

  @Override
  public List<String> columns(List<Path> files) {
    return CookpadTable.COLUMNS;
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    try (var join = new RecipeJoin(sink)) {
      Set<String> skipped = new TreeSet<>();
      boolean whole = true;
      for (Path file : files) {
        SqlDump.Tables tables = (table, columns) -> rows(file, table, columns, join, skipped);
        whole &= sink.isPreview() ? readPreview(file, tables, sink) : scan(file, tables, sink);
      }
      if (!whole) {
        join.markPartial();
      } else if (!join.has(JoinRole.RECIPE)) {
        throw noRecipes(files.get(0));
      }
      if (!skipped.isEmpty()) {
        sink.note(say("Tables left out: %s.", "取り込まなかった表: %s。", String.join(", ", skipped)));
      }
      join.finish(CookpadTable::assemble);
    }
  }

  private static Optional<SqlDump.Rows> rows(
      Path file, String table, List<String> columns, RecipeJoin join, Set<String> skipped) {
    Optional<RecipeJoin.TableInput> tableInput =
        CookpadTable.named(table).map(one -> join.tableInput(one.in(file, columns)));
    if (tableInput.isEmpty() && skipped.size() < MAX_NAMED) {
      skipped.add(table);
    }
    return tableInput
        .filter(RecipeJoin.TableInput::isOpen)
        .map(
            open ->
                (line, record, row) -> {
                  if (open.isOpen()) {
                    open.add(line, record, row);
                  }
                });
  }

  private static boolean scan(Path file, SqlDump.Tables tables, RecipeSink sink) {
    try (var cursor = new TextCursor(file, sink.progress())) {
      return SqlDump.read(cursor, tables, Long.MAX_VALUE);
    }
  }

  /** Reads the start of each table, or of the file if it is packed. Tells whether that was all. */
  private static boolean readPreview(Path file, SqlDump.Tables tables, RecipeSink sink) {
    try (var cursor = new TextCursor(file, sink.progress())) {
      if (!cursor.canJump() || file.toFile().length() <= PREVIEW_BYTES) {
        return SqlDump.read(cursor, tables, PACKED_PREVIEW_BYTES);
      }
    }
    List<Long> starts = DumpSections.of(file, sink.progress());
    for (int i = 0; i < starts.size(); i++) {
      long start = starts.get(i);
      long end = start + PREVIEW_BYTES;
      // Stretches that overlap are read as one, so that no row comes twice.
      while (i + 1 < starts.size() && starts.get(i + 1) <= end) {
        end = starts.get(++i) + PREVIEW_BYTES;
      }
      try (var cursor = new TextCursor(file, sink.progress())) {
        cursor.jumpTo(start);
        SqlDump.read(cursor, tables, end);
      }
    }
    return false;
  }

  private static Problem noRecipes(Path file) {
    return Problem.of(
            "the dump has no rows of a table named recipes, as the Cookpad dataset's has.",
            "このダンプには、クックパッドデータセットにある recipes 表の行がありません。")
        .in(file);
  }
}
