package org.ajimi.evaluation.ui.results;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.report.ReportCell;
import org.ajimi.report.ReportTable;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.AccessibleElement;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.ajimi.ui.widgets.MatrixView;
import org.ajimi.ui.widgets.RestorableControl;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;

/** A table of results in which one cell is chosen, by mouse or by the arrow keys. */
final class CellGrid extends Canvas implements RestorableControl {
  private static final ReportTable BLANK = new ReportTable("", "", List.of(), List.of(), List.of());

  private final Theme theme;
  private final MatrixView.Listener listener;
  private GridPainter painter;
  private int row;
  private int column;

  CellGrid(Composite parent, Theme theme, MatrixView.Listener listener) {
    super(parent, SWT.V_SCROLL | SWT.H_SCROLL | SWT.DOUBLE_BUFFERED);
    this.theme = theme;
    this.listener = listener;
    painter = new GridPainter(this, theme, BLANK);
    setBackground(theme.surface());
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    addPaintListener(
        event -> painter.paint(event.gc, getClientArea(), origin(), new Point(column, row)));
    addListener(SWT.Resize, event -> scrollTo(origin()));
    addListener(
        SWT.MouseDown,
        event -> {
          forceFocus();
          painter
              .cellAt(event.x, event.y, getClientArea().width, origin())
              .ifPresent(at -> choose(at.y, at.x));
        });
    addListener(SWT.KeyDown, event -> move(event.keyCode));
    addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
    getHorizontalBar().addListener(SWT.Selection, event -> redraw());
    Accessibility.describe(this, () -> AccessibleElement.of(Role.LIST, painter.table().title()))
        .withChildren(this::cellsInView, this::element);
  }

  /** Starts on the first cell that has an interval, or else on the first row's last. */
  void show(ReportTable table) {
    painter = new GridPainter(this, theme, table);
    scrollTo(new Point(0, 0));
    List<ReportCell> first = table.rows().get(0);
    choose(
        0,
        IntStream.range(0, first.size())
            .filter(i -> !first.get(i).bounds().isEmpty())
            .findFirst()
            .orElse(Math.min(2, first.size() - 1)));
  }

  @Override
  public List<Integer> state() {
    return List.of(row, column);
  }

  @Override
  public void restore(List<Integer> state) {
    choose(state.get(0), state.get(1));
  }

  /** The chosen cell's row and column, as text. */
  String describe() {
    return describe(row, column);
  }

  private int cellsInView() {
    ReportTable table = painter.table();
    int rows = Math.min(painter.rowsIn(getClientArea().height), table.rows().size() - origin().y);
    return Math.max(0, rows) * table.columns().size();
  }

  private AccessibleElement element(int index) {
    int columns = painter.table().columns().size();
    int atRow = origin().y + index / columns;
    int atColumn = index % columns;
    ReportCell cell = painter.table().rows().get(atRow).get(atColumn);
    String name = describe(atRow, atColumn) + ": " + cell.text() + " " + cell.range();
    return AccessibleElement.of(Role.ITEM, name.strip())
        .withChosen(atRow == row && atColumn == column)
        .withBounds(painter.bounds(atRow, atColumn, getClientArea().width, origin()))
        .withAction(() -> choose(atRow, atColumn));
  }

  private String describe(int atRow, int atColumn) {
    ReportTable table = painter.table();
    return table.rows().isEmpty()
        ? ""
        : Stream.concat(
                IntStream.range(0, table.columns().size())
                    .takeWhile(i -> i == 0 || !table.isNumeric(i))
                    .mapToObj(i -> table.rows().get(atRow).get(i).text()),
                Stream.of(table.columns().get(atColumn))
                    .filter(heading -> table.isNumeric(atColumn)))
            .collect(Collectors.joining(" · "));
  }

  private void move(int key) {
    switch (key) {
      case SWT.ARROW_DOWN -> choose(row + 1, column);
      case SWT.ARROW_UP -> choose(row - 1, column);
      case SWT.ARROW_RIGHT -> choose(row, column + 1);
      case SWT.ARROW_LEFT -> choose(row, column - 1);
      case SWT.PAGE_DOWN -> choose(row + painter.rowsIn(getClientArea().height), column);
      case SWT.PAGE_UP -> choose(row - painter.rowsIn(getClientArea().height), column);
      default -> {}
    }
  }

  private void choose(int toRow, int toColumn) {
    row = Math.max(0, Math.min(painter.table().rows().size() - 1, toRow));
    column = Math.max(0, Math.min(painter.table().columns().size() - 1, toColumn));
    Rectangle area = getClientArea();
    if (!area.isEmpty()) {
      int left =
          Math.max(
              painter.left(column + 1, area.width) - area.width,
              Math.min(origin().x, painter.left(column, area.width)));
      scrollTo(
          new Point(
              left, Math.max(row - painter.rowsIn(area.height) + 1, Math.min(origin().y, row))));
    }
    listener.chosen(row, column);
  }

  /** Pixels across, and rows down. */
  private Point origin() {
    return new Point(getHorizontalBar().getSelection(), getVerticalBar().getSelection());
  }

  private void scrollTo(Point origin) {
    Rectangle area = getClientArea();
    adjust(
        getVerticalBar(), origin.y, painter.rowsIn(area.height), painter.table().rows().size(), 1);
    adjust(getHorizontalBar(), origin.x, Math.max(1, area.width), painter.leastWidth(), 40);
    redraw();
  }

  private static void adjust(ScrollBar bar, int at, int page, int size, int step) {
    int end = Math.max(page, size);
    bar.setValues(Math.min(at, end - page), 0, end, page, step, page);
    bar.setVisible(size > page);
  }
}
