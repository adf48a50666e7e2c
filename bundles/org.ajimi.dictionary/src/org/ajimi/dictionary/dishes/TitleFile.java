package org.ajimi.dictionary.dishes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/**
 * Reads the title column of a table page by page, on every core.
 *
 * @param <R> what the work on a page gives
 */
record TitleFile<R>(Path file, Function<TitlePage, R> work, Consumer<R> results) {
  static final String TITLE = "title";

  /** Rows that wait are copied by every garbage collection, so pages are short. */
  private static final int PAGE = 512;

  private static final ColumnHeading TITLES =
      ColumnHeading.of(TITLE + " recipe_title タイトル レシピタイトル レシピ名 料理名 name");

  /**
   * The work runs on any thread; the results come on the caller's, in the order of the file. Gives
   * the number of titles.
   */
  long read(Progress progress) {
    try (var table =
            TableReader.open(
                file,
                ColumnHeading.anyOf(List.of(TITLES, ColumnHeading.RECIPE.or("id 番号"))),
                progress);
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

  private void submit(List<Row> waiting, String header, OrderedParallelTasks<R> pages) {
    List<Row> rows = List.copyOf(waiting);
    waiting.clear();
    pages.submit(
        () -> {
          var page = new TitlePage.Builder();
          for (Row row : rows) {
            try {
              page.add(row.texts().get(header));
            } catch (Problem e) {
              throw e.in(file, row.number());
            }
          }
          return work.apply(page.build());
        });
  }
}
