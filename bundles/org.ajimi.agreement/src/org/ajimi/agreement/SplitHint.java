package org.ajimi.agreement;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/**
 * Finds the column that would separate two conflicting rows, when a file mixes several questions.
 */
final class SplitHint {
  private static final int SAMPLE_ROWS = 1000;

  private SplitHint() {}

  /** Reads the file again, so that the first reading need keep nothing for the sake of an error. */
  static String remedy(TableReader table, LabelTableLayout layout, long firstRow, long secondRow) {
    List<Row> sample = table.head(SAMPLE_ROWS);
    List<ObjectNode> rows = new ArrayList<>();
    table.forEach(
        row -> {
          if (rows.size() < 3 && (row.number() == firstRow || row.number() == secondRow)) {
            rows.add(row.cells());
          }
        });
    for (String header : rows.size() == 2 ? table.headers() : List.<String>of()) {
      boolean differs = !rows.get(0).path(header).equals(rows.get(1).path(header));
      if (differs && layout.isFree(header) && !layout.label().isEmpty() && recurs(header, sample)) {
        return say(
            "The rows differ in \"%1$s\": if it names the question, use --by %1$s. Otherwise keep one of them.",
            "2 つの行は「%1$s」が異なります。これが設問を表す列なら --by %1$s を指定し、そうでなければ一方を残してください。", header);
      }
    }
    return QuestionLabels.Builder.keepOne();
  }

  private static boolean recurs(String header, List<Row> sample) {
    Set<String> values = new HashSet<>();
    sample.forEach(row -> values.add(row.cells().path(header).asText()));
    return values.size() <= Math.max(2, sample.size() / 2);
  }
}
