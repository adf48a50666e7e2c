package org.ajimi.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A row of flat tabs. The caller decides what choosing one does, and marks it. */
public final class TabBar extends Composite implements RestorableControl {
  private final Theme theme;
  private final List<Label> tabs = new ArrayList<>();
  private final IntConsumer chosen;
  private int marked;

  public TabBar(Composite parent, Theme theme, List<String> names, IntConsumer chosen) {
    super(parent, SWT.NO_FOCUS);
    this.theme = theme;
    this.chosen = chosen;
    setBackground(parent.getBackground());
    setBackgroundMode(SWT.INHERIT_DEFAULT);
    RowLayoutFactory.fillDefaults()
        .wrap(false)
        .spacing(22)
        .extendedMargins(4, 4, 6, 8)
        .applyTo(this);
    for (String name : names) {
      int index = tabs.size();
      var tab = new Label(this, SWT.NONE);
      tab.setText(WidgetFactory.escapeMnemonics(name));
      tab.setFont(theme.font(Theme.Face.STRONG));
      tab.setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
      tab.addListener(SWT.MouseDown, event -> chosen.accept(index));
      tabs.add(tab);
    }
    addPaintListener(
        event -> {
          if (marked < 0) {
            return;
          }
          Rectangle tab = tabs.get(marked).getBounds();
          event.gc.setBackground(theme.accent());
          event.gc.fillRectangle(tab.x - 4, getSize().y - 4, tab.width + 8, 3);
        });
    Accessibility.describe(this, () -> AccessibleElement.of(Role.TABS, ""))
        .withChildren(
            names::size,
            index ->
                AccessibleElement.of(Role.TAB, names.get(index))
                    .withChosen(index == marked)
                    .withBounds(tabs.get(index).getBounds())
                    .withAction(() -> chosen.accept(index)));
    mark(0);
  }

  @Override
  public List<Integer> state() {
    return List.of(tabs.size(), marked);
  }

  @Override
  public void restore(List<Integer> state) {
    if (state.get(0) == tabs.size()) {
      chosen.accept(state.get(1));
    }
  }

  /** A negative index marks none. */
  public void mark(int index) {
    marked = index;
    tabs.forEach(
        tab -> tab.setForeground(tabs.indexOf(tab) == index ? theme.accent() : theme.muted()));
    redraw();
  }
}
