package org.ajimi.tables;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a delimited file is split.
 *
 * @param width the number of cells in the header, or 0 while that is unknown
 */
record Dialect(char separator, int width) {
  private static final String SEPARATORS = ",\t;|";
  private static final Pattern DECLARATION = Pattern.compile("(?i)\"?sep=(.)\"?[,;\t]*");
  private static final int SAMPLE_LINES = 100;

  /** Obeys Excel's "sep=" line, or else takes the separator that gives the best header. */
  static Dialect of(Lines lines, char usual, Predicate<String> isKnownHeader) throws IOException {
    List<Line> sample = new ArrayList<>();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      sample.add(line);
      if (sample.size() == SAMPLE_LINES) {
        break;
      }
    }
    String candidates = usual + SEPARATORS.replace(String.valueOf(usual), "");
    Matcher declared = DECLARATION.matcher(sample.isEmpty() ? "" : sample.get(0).text());
    if (declared.matches()) {
      candidates = declared.group(1);
      sample.remove(0);
    }
    lines.unread(sample);
    var best = new Dialect(usual, 0);
    int bestScore = -1;
    for (char separator : candidates.toCharArray()) {
      Top top =
          Top.of(new Delimited(LineSource.of(sample), new Dialect(separator, 0)), isKnownHeader);
      int score = top.known() * (Top.ROWS + 1) + regularRows(top);
      if (score > bestScore) {
        best = new Dialect(separator, top.header().values().size());
        bestScore = score;
      }
    }
    return best;
  }

  /** The rows as wide as the header, itself included, less the wider ones. */
  private static int regularRows(Top top) {
    int width = top.header().values().size();
    int regular = 1;
    for (Cells row : top.body()) {
      regular += row.values().size() == width ? 1 : 0;
      regular -= row.extent() > width ? 1 : 0;
    }
    return width < 2 || (top.known() == 0 && 2 * regular < top.rows().size())
        ? 0
        : Math.max(regular, 0);
  }
}
