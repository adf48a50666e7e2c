package org.ajimi.ui.widgets;

import java.util.List;
import java.util.regex.Pattern;
import org.ajimi.text.diff.MarkedText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;

/** Draws the header and rows of a {@link RowTable}. */
record RowPainter<T>(Theme theme, List<TableColumnSpec<T>> columns, int height) {
  private static final int PAD = 8;
  private static final int MAX_CHARS = 200;
  private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}+");

  void header(GC gc, int width) {
    gc.setFont(theme.font(Theme.Face.SMALL));
    for (int i = 0; i < columns.size(); i++) {
      gc.setForeground(columns.get(i).sort().isPresent() ? theme.accent() : theme.muted());
      cell(gc, MarkedText.plain(columns.get(i).title()), i, 0, width);
    }
    gc.setForeground(theme.line());
    gc.drawLine(0, height - 1, width, height - 1);
  }

  void row(GC gc, T row, int y, int width) {
    gc.setFont(theme.font(Theme.Face.BODY));
    gc.setForeground(theme.foreground());
    for (int i = 0; i < columns.size(); i++) {
      TableColumnSpec<T> column = columns.get(i);
      if (column.share().isPresent()) {
        int room = left(i + 1, width) - left(i, width) - PAD;
        gc.setBackground(Theme.color(theme.palette().heat(0.6)));
        gc.fillRectangle(
            left(i, width) + PAD / 2,
            y + 4,
            (int) (room * column.share().get().applyAsDouble(row)),
            height - 8);
      }
      MarkedText text =
          column
              .marked()
              .map(marks -> marks.apply(row))
              .orElseGet(() -> MarkedText.plain(column.text().apply(row)));
      cell(gc, text, i, y, width);
    }
  }

  TableColumnSpec<T> columnAt(int x, int width) {
    int index = 0;
    while (index < columns.size() - 1 && left(index + 1, width) <= x) {
      index++;
    }
    return columns.get(index);
  }

  private int left(int column, int width) {
    int total = columns.stream().mapToInt(TableColumnSpec::weight).sum();
    return width * columns.stream().limit(column).mapToInt(TableColumnSpec::weight).sum() / total;
  }

  private void cell(GC gc, MarkedText whole, int column, int y, int width) {
    int left = left(column, width) + PAD;
    int room = left(column + 1, width) - PAD - left;
    MarkedText full = withFirstMarkInView(gc, whole, room);
    String text = start(full.text(), MAX_CHARS);
    Point extent = gc.stringExtent(text);
    for (int length = text.length();
        extent.x > room && length > 0;
        extent = gc.stringExtent(text)) {
      length = Math.max(0, Math.min(length - 1, length * room / extent.x));
      length -= length > 0 && Character.isHighSurrogate(text.charAt(length - 1)) ? 1 : 0;
      text = text.substring(0, length) + "…";
    }
    int x = columns.get(column).numeric() ? left + room - extent.x : left;
    int top = y + (height - extent.y) / 2;
    for (MarkedText.Span span : full.changes()) {
      int from = x + gc.stringExtent(start(text, start(full.text(), span.start()).length())).x;
      int to = x + gc.stringExtent(start(text, start(full.text(), span.end()).length())).x;
      if (from < to) {
        gc.setBackground(Theme.color(theme.palette().removed()));
        gc.fillRectangle(from, top, to - from, extent.y);
        gc.drawLine(from, top + extent.y - 1, to - 1, top + extent.y - 1);
      }
    }
    gc.drawString(text, x, top, true);
  }

  /** Leaves out as much of the text before the first mark as would push that out of the cell. */
  private static MarkedText withFirstMarkInView(GC gc, MarkedText whole, int room) {
    if (whole.changes().isEmpty()) {
      return whole;
    }
    String text = whole.text();
    MarkedText.Span first = whole.changes().get(0);
    String mark = text.substring(first.start(), first.end());
    String ending = first.end() < text.length() ? mark + "…" : mark;
    if (gc.stringExtent(text.substring(0, first.start()) + ending).x <= room) {
      return whole;
    }
    int kept = Math.min(first.start(), MAX_CHARS);
    while (kept > 0 && gc.stringExtent(text.substring(0, kept) + "… " + ending).x > room) {
      kept = text.offsetByCodePoints(kept, -1);
    }
    return kept == 0 ? whole : whole.from(first.start()).after(text.substring(0, kept) + "… ");
  }

  /** The first characters, on one line. */
  private static String start(String text, int length) {
    return CONTROLS.matcher(text.substring(0, Math.min(length, text.length()))).replaceAll(" ");
  }
}
