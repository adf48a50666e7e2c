package org.ajimi.ui.widgets;

import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A square of shaded, numbered cells, such as a confusion matrix or a heat map. */
public final class MatrixView extends Canvas implements RestorableControl {
  /** A cell's text, and how strongly it is shaded, from 0 to 1. */
  public record Cell(String text, double heat) {}

  /** What a matrix shows. The cells are row by row. */
  public record Content(
      String rowTitle, String columnTitle, List<String> names, List<Cell> cells) {}

  /** Is called when a cell is chosen. */
  public interface Listener {
    void chosen(int row, int column);
  }

  private final int side;
  private final int line;
  private final Theme theme;
  private final Listener listener;
  private Content content = new Content("", "", List.of(), List.of());
  private int chosen = -1;

  public MatrixView(Composite parent, Theme theme, Listener listener) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    this.theme = theme;
    side = theme.scaled(104);
    line = theme.scaled(20);
    this.listener = listener;
    setBackground(theme.surface());
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    addPaintListener(event -> paint(event.gc));
    addListener(
        SWT.MouseDown,
        event ->
            IntStream.range(0, content.cells.size())
                .filter(cell -> bounds(cell).contains(event.x, event.y))
                .findFirst()
                .ifPresent(this::choose));
    Accessibility.describe(
            this, () -> AccessibleElement.of(Role.LIST, Accessibility.heading(this).orElse("")))
        .withChildren(() -> content.cells.size(), this::element);
  }

  public void show(Content next) {
    content = next;
    chosen = -1;
    redraw();
  }

  @Override
  public List<Integer> state() {
    return List.of(content.cells.size(), chosen);
  }

  @Override
  public void restore(List<Integer> state) {
    if (state.get(0) == content.cells.size() && state.get(1) >= 0) {
      choose(state.get(1));
    }
  }

  /** Where a cell lies; cells are numbered row by row. */
  public Rectangle bounds(int cell) {
    int size = content.names.size();
    int width = (getSize().x - side) / size;
    int height = Math.min(theme.scaled(56), (getSize().y - 2 * line) / size);
    return new Rectangle(
        side + cell % size * width, 2 * line + cell / size * height, width, height);
  }

  private AccessibleElement element(int cell) {
    int size = content.names.size();
    String row = (content.rowTitle + " " + content.names.get(cell / size)).strip();
    String column = (content.columnTitle + " " + content.names.get(cell % size)).strip();
    return AccessibleElement.of(
            Role.ITEM, row + ", " + column + ": " + content.cells.get(cell).text)
        .withChosen(cell == chosen)
        .withBounds(bounds(cell))
        .withAction(() -> choose(cell));
  }

  private void choose(int cell) {
    chosen = cell;
    redraw();
    listener.chosen(cell / content.names.size(), cell % content.names.size());
  }

  private void paint(GC gc) {
    int size = content.names.size();
    gc.setFont(theme.font(Theme.Face.SMALL));
    gc.setForeground(theme.muted());
    centre(gc, content.columnTitle, new Rectangle(side, 0, getSize().x - side, line));
    centre(gc, content.rowTitle, new Rectangle(0, line, side, line));
    gc.setForeground(theme.foreground());
    for (int i = 0; i < size; i++) {
      Rectangle cell = bounds(i * size + i);
      centre(gc, content.names.get(i), new Rectangle(cell.x, line, cell.width, line));
      centre(gc, content.names.get(i), new Rectangle(0, cell.y, side, cell.height));
    }
    gc.setFont(theme.font(Theme.Face.STRONG));
    for (int i = 0; i < content.cells.size(); i++) {
      Rectangle cell = bounds(i);
      gc.setBackground(Theme.color(theme.palette().heat(content.cells.get(i).heat)));
      gc.fillRectangle(cell.x + 1, cell.y + 1, cell.width - 3, cell.height - 3);
      gc.setForeground(i == chosen ? theme.accent() : theme.line());
      gc.setLineWidth(i == chosen ? 2 : 1);
      gc.drawRectangle(cell.x + 1, cell.y + 1, cell.width - 3, cell.height - 3);
      gc.setForeground(theme.foreground());
      centre(gc, content.cells.get(i).text, cell);
    }
  }

  /** Leaves out what does not fit, as in the heat map of a large team. */
  private static void centre(GC gc, String text, Rectangle box) {
    Point extent = gc.stringExtent(text);
    if (extent.y <= box.height + 4) {
      gc.setClipping(box);
      gc.drawString(
          text,
          box.x + Math.max(0, box.width - extent.x) / 2,
          box.y + (box.height - extent.y) / 2,
          true);
      gc.setClipping((Rectangle) null);
    }
  }
}
