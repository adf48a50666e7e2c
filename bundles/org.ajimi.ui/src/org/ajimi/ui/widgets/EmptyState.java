package org.ajimi.ui.widgets;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** What a view shows when it has nothing yet: what it is for, and the next step. */
public final class EmptyState {
  private final WidgetFactory widgets;
  private final Composite box;
  private final Composite actions;

  /** The parent's one child, if it has a fill layout. */
  public EmptyState(Composite parent, WidgetFactory widgets, String heading, String explanation) {
    this.widgets = widgets;
    box = widgets.column(widgets.column(parent));
    box.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, true));
    centred(widgets.title(box, heading));
    Label text = widgets.paragraph(box, explanation);
    text.setAlignment(SWT.CENTER);
    GridDataFactory.swtDefaults()
        .align(SWT.CENTER, SWT.CENTER)
        .hint(widgets.theme().scaled(520), SWT.DEFAULT)
        .grab(true, false)
        .applyTo(text);
    actions = centred(widgets.row(box, 0));
    ((GridLayout) actions.getLayout()).marginHeight = WidgetFactory.GAP;
  }

  public EmptyState addButton(String label, Runnable action) {
    ((GridLayout) actions.getLayout()).numColumns++;
    widgets.button(actions, label, action);
    return this;
  }

  /** A button for each name, six to a line. */
  public void addButtons(List<String> names, Consumer<String> action) {
    names.forEach(name -> addButton(name, () -> action.accept(name)));
    ((GridLayout) actions.getLayout()).numColumns = Math.min(6, names.size());
  }

  public void link(String text, Runnable action) {
    centred(widgets.link(box, text, action));
  }

  /** The empty text of a widget that draws itself, centred and wrapped. */
  static void paint(GC gc, Theme theme, String why, int width, int top) {
    var text = new TextLayout(gc.getDevice());
    text.setFont(theme.font(Theme.Face.BODY));
    text.setText(why);
    text.setAlignment(SWT.CENTER);
    text.setWidth(Math.max(1, width - 2 * WidgetFactory.GAP));
    gc.setForeground(theme.muted());
    text.draw(gc, WidgetFactory.GAP, top);
    text.dispose();
  }

  private static <C extends Control> C centred(C control) {
    control.setLayoutData(new GridData(SWT.CENTER, SWT.CENTER, true, false));
    return control;
  }
}
