package org.ajimi.dictionary.dishes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/**
 * Reads the title column of a table page by page, on every core.
 *
 * @param withCells whether the work is given each row's cells too, which is slower
 * @param <R> what the work on a page gives
 */
record TitleFile<R>(
    Path file,
    boolean withCells,
    BiFunction<TitlePage, List<ObjectNode>, R> work,
    Consumer<R> results) {
  static final String TITLE = "title";
  static final ColumnHeading IDS = ColumnHeading.of("id recipe_id レシピID レシピ番号 番号");

  /** Rows that wait are copied by every garbage collection, so pages are short. */
  private static final int PAGE = 512;

  static final ColumnHeading TITLES =
      ColumnHeading.of(TITLE + " recipe_title タイトル レシピタイトル レシピ名 料理名 name");

  /**
   * The work runs on any thread; the results come on the caller's, in the order of the file. Gives
   * the number of titles.
   */
  long read(Progress progress) {
    try (var table = open(file, progress);
        var pages = new OrderedParallelTasks<R>(results)) {
      String header = table.headers().isEmpty() ? TITLE : table.require(TITLES);
      List<Row> rows = new ArrayList<>();
      long[] count = {0};
      table.forEach(
          row -> {
            rows.add(row);
            if (++count[0] % PAGE == 0) {
              submit(rows, header, pages);
            }
          });
      submit(rows, header, pages);
      pages.finish();
      return count[0];
    }
  }

  static List<String> headers(Path file) {
    try (var table = open(file, Progress.NONE)) {
      return table.headers();
    }
  }

  private static TableReader open(Path file, Progress progress) {
    return TableReader.open(
        file, ColumnHeading.anyOf(List.of(TITLES, IDS, ColumnHeading.RECIPE)), progress);
  }

  private void submit(List<Row> waiting, String header, OrderedParallelTasks<R> pages) {
    List<Row> rows = List.copyOf(waiting);
    waiting.clear();
    pages.submit(
        () -> {
          var page = new TitlePage.Builder();
          List<ObjectNode> kept = new ArrayList<>();
          for (Row row : rows) {
            try {
              if (withCells) {
                ObjectNode cells = row.cells();
                page.add(Row.Texts.of(cells).get(header));
                kept.add(cells);
              } else {
                page.add(row.texts().get(header));
              }
            } catch (Problem e) {
              throw e.in(file, row.number());
            }
          }
          return work.apply(page.build(), kept);
        });
  }
}
