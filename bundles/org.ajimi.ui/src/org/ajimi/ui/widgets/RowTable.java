package org.ajimi.ui.widgets;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/**
 * A virtual table that costs the same for ten rows and for ten million. It draws itself, because
 * SWT's own virtual table on GTK makes a native row for every index.
 */
public final class RowTable<T> extends Canvas implements RestorableControl {
  private static final int NONE = -1;

  private final WidgetFactory widgets;
  private RowPainter<T> painter;
  private TableRows<T> rows = TableRows.of(List.of());
  private Consumer<T> listener = row -> {};
  private String emptyText = "";
  private int selected = NONE;
  private boolean announced;

  public RowTable(Composite parent, WidgetFactory widgets, List<TableColumnSpec<T>> columns) {
    super(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED);
    this.widgets = widgets;
    var gc = new GC(this);
    gc.setFont(widgets.theme().font(Theme.Face.BODY));
    painter = new RowPainter<>(widgets.theme(), columns, gc.getFontMetrics().getHeight() + 7);
    gc.dispose();
    setBackground(widgets.theme().surface());
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, event -> scrollTo(top()));
    addListener(SWT.MouseDown, this::click);
    addListener(
        SWT.KeyDown,
        event ->
            moves()
                .forEach(
                    (key, move) ->
                        key.in(event).ifPresent(it -> move.accept(ShortcutKey.direction(it)))));
    addListener(
        SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB || event.keyCode == SWT.ESC);
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
    Accessibility.describe(this, this::element).withChildren(this::rowsInView, this::element);
  }

  public void onSelect(Consumer<T> action) {
    listener = action;
  }

  public void setColumns(List<TableColumnSpec<T>> columns) {
    painter = new RowPainter<>(widgets.theme(), columns, painter.height());
    redraw();
  }

  /** Shows new rows from the top, none of them selected. */
  public void show(TableRows<T> next, String whenEmpty) {
    emptyText = whenEmpty;

    selected = NONE;
    extend(next);
    scrollTo(0);
  }

  /**
   * Takes rows that begin as the present ones do, and keeps the scroll position and the selection.
   */
  public void extend(TableRows<T> longer) {
    rows = longer;
    // A low table has no room for all of a long text.
    setToolTipText(longer.size() == 0 ? WidgetFactory.escapeMnemonics(emptyText) : null);
    scrollTo(top());
  }

  /** The height that shows so many rows under the header. */
  public int heightFor(int count) {
    return (count + 1) * painter.height() + 2;
  }

  public int size() {
    return rows.size();
  }

  public Optional<T> row(int index) {
    return rows.get(index);
  }

  public int selectedIndex() {
    return selected;
  }

  public Optional<T> selection() {
    return rows.get(selected);
  }

  /** Selects the nearest row to the index, and tells the listener once that row is loaded. */
  public void select(int index) {
    if (rows.size() > 0) {
      selected = Math.max(0, Math.min(rows.size() - 1, index));
      announced = false;
      scrollTo(Math.max(selected - visibleRows() + 1, Math.min(top(), selected)));
      announce();
    }
  }

  public void deselect() {
    selected = NONE;
    redraw();
  }

  @Override
  public List<Integer> state() {
    return List.of(size(), selected);
  }

  @Override
  public void restore(List<Integer> state) {
    if (state.get(0) == size() && state.get(1) != NONE) {
      select(state.get(1));
    }
  }

  private void announce() {
    if (!announced && selected != NONE) {
      announced = selection().isPresent();
      if (announced) {
        Shortcuts.announceFor(this, spoken(selected));
      }
      selection().ifPresentOrElse(listener, () -> fetch(selected));
    }
  }

  private void fetch(int index) {
    rows.fetch(
        index,
        widgets.jobs(),
        this,
        () -> {
          redraw();
          announce();
        });
  }

  private void click(Event event) {
    forceFocus();
    int line = event.y / painter.height();
    if (line == 0) {
      painter.columnAt(event.x, getClientArea().width).sort().ifPresent(Runnable::run);
    } else if (top() + line - 1 < rows.size()) {
      select(top() + line - 1);
    }
  }

  /** Lets the keys of lists work here without the focus. */
  public void moveWith(Shortcuts keys) {
    moves().forEach(keys::whileHeld);
  }

  private Map<ShortcutKey, IntConsumer> moves() {
    return Map.of(
        ShortcutKey.ROW,
        step -> select(selected + step),
        ShortcutKey.ROWS,
        step -> select(selected + step * visibleRows()),
        ShortcutKey.ENDS,
        step -> select(step * rows.size()));
  }

  private int top() {
    return getVerticalBar().getSelection();
  }

  private int visibleRows() {
    return Math.max(1, getClientArea().height / painter.height() - 1);
  }

  private void scrollTo(int top) {
    int page = visibleRows();
    int end = Math.max(page, rows.size());
    getVerticalBar().setValues(Math.min(top, end - page), 0, end, page, 1, page);
    getVerticalBar().setVisible(rows.size() > page);
    redraw();
  }

  private void paint(GC gc) {
    int width = getClientArea().width;
    painter.header(gc, width);
    for (int line = 0; line <= visibleRows() && top() + line < rows.size(); line++) {
      int index = top() + line;
      int y = (line + 1) * painter.height();
      if (index == selected) {
        gc.setBackground(widgets.theme().selection());
        gc.fillRectangle(0, y, width, painter.height());
        gc.setBackground(widgets.theme().accent());
        gc.fillRectangle(0, y, 3, painter.height());
      }
      rows.get(index).ifPresentOrElse(row -> painter.row(gc, row, y, width), () -> fetch(index));
    }
    if (rows.size() == 0) {
      EmptyState.paint(
          gc, widgets.theme(), emptyText, width, painter.height() + WidgetFactory.GAP / 2);
    }
  }

  private int rowsInView() {
    return Math.max(0, Math.min(visibleRows(), rows.size() - top()));
  }

  private AccessibleElement element() {
    String titles =
        painter.columns().stream().map(TableColumnSpec::title).collect(Collectors.joining(", "));
    return AccessibleElement.of(Role.LIST, Accessibility.heading(this).orElse(titles))
        .withDescription(rows.size() == 0 ? emptyText : say("Rows: %,d", "%,d 行", rows.size()));
  }

  private AccessibleElement element(int line) {
    int index = top() + line;
    int height = painter.height();
    return AccessibleElement.of(Role.ITEM, spoken(index))
        .withChosen(index == selected)
        .withBounds(new Rectangle(0, (line + 1) * height, getClientArea().width, height))
        .withAction(() -> select(index));
  }

  /** With its row number, since a screen reader can count only the rows in view. */
  private String spoken(int index) {
    String cells = rows.get(index).map(this::cells).orElse(say("Loading", "読み込み中"));
    return say("%s. Row %,d of %,d", "%1$s。%3$,d 行中 %2$,d 行目", cells, index + 1, rows.size());
  }

  private String cells(T row) {
    return painter.columns().stream()
        .map(column -> (column.title() + " " + column.text().apply(row)).strip())
        .collect(Collectors.joining(", "));
  }
}
