package org.ajimi.dictionary.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * A table with a row of one-key actions under it. It keeps its selection when its rows are renewed.
 */
public final class KeyedList<T> {

  private final WidgetFactory widgets;
  private final RowTable<T> table;
  private final Shortcuts keys;
  private final Composite buttons;
  private final Function<T, Object> identity;
  private Consumer<Optional<T>> listener = row -> {};

  /** The box must have a grid layout. Rows of equal identity are the same row. */
  public KeyedList(
      Composite box,
      WidgetFactory widgets,
      List<TableColumnSpec<T>> columns,
      Function<T, Object> identity) {
    this.widgets = widgets;
    this.identity = identity;
    table = WidgetFactory.full(new RowTable<>(box, widgets, columns));
    table.onSelect(row -> listener.accept(Optional.of(row)));
    buttons = WidgetFactory.wide(widgets.container(box));
    RowLayoutFactory.fillDefaults().spacing(2).extendedMargins(6, 6, 0, 6).applyTo(buttons);
    keys = new Shortcuts(box);
    table.moveWith(keys);
  }

  /** A field for {@link #filterWith}, to be made before the list that it is above. */
  static Text filter(Composite box, WidgetFactory widgets, String hint) {
    Composite bar = WidgetFactory.wide(widgets.row(box, 1));
    ((GridLayout) bar.getLayout()).marginWidth = WidgetFactory.GAP - 2;
    return WidgetFactory.wide(widgets.field(bar, hint, 0));
  }

  /** One key leads to the field, and another back. */
  void filterWith(Text filter, Runnable changed) {
    keys.on(ShortcutKey.FIND, filter::setFocus);
    filter.addListener(SWT.Modify, event -> changed.run());
    filter.addListener(
        SWT.KeyDown,
        event -> {
          if (ShortcutKey.TO_LIST.in(event).isPresent()) {
            event.doit = false;
            keys.takeFocus();
          }
        });
  }

  void onDoubleClick(Consumer<T> action) {
    table.addListener(SWT.MouseDoubleClick, event -> table.selection().ifPresent(action));
  }

  /** An action on the selected row. */
  public KeyedList<T> onKey(ShortcutKey key, String text, Consumer<T> action) {
    return onKeyAlone(key, text, () -> table.selection().ifPresent(action));
  }

  /** An action that needs no row. */
  public KeyedList<T> onKeyAlone(ShortcutKey key, String text, Runnable action) {
    KeyButton.bound(buttons, widgets, keys, key, text, action);
    return this;
  }

  /** Is told of each new selection, and of there being none. */
  public void onSelect(Consumer<Optional<T>> action) {
    listener = action;
  }

  public Shortcuts keys() {
    return keys;
  }

  public Optional<T> selection() {
    return table.selection();
  }

  /** Selects the same row as before, or if that is gone the one now in its place. */
  public void renew(List<T> rows, String whenEmpty) {
    int index =
        table
            .selection()
            .map(row -> rows.stream().map(identity).toList().indexOf(identity.apply(row)))
            .orElse(-1);
    renew(TableRows.of(rows), index < 0 ? table.selectedIndex() : index, whenEmpty);
  }

  public void renew(TableRows<T> rows, int selected, String whenEmpty) {
    if (rows.size() == 0) {
      table.show(rows, whenEmpty);
      listener.accept(Optional.empty());
    } else {
      table.extend(rows);
      table.select(selected);
    }
  }

  public int selectedIndex() {
    return table.selectedIndex();
  }
}
