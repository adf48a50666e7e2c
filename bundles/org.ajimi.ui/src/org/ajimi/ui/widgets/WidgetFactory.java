package org.ajimi.ui.widgets;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.UserSettings;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.ajimi.ui.widgets.Theme.Face;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/**
 * Makes standard widgets in the theme. All containers but {@link #container} have a grid layout.
 */
public record WidgetFactory(Theme theme, BackgroundJobs jobs, UserSettings settings) {
  public static final int GAP = 10;

  /** A container that one child fills. */
  public Composite container(Composite parent) {
    var container = new Composite(parent, SWT.NONE);
    container.setBackground(parent.getBackground());
    container.setBackgroundMode(SWT.INHERIT_DEFAULT);
    container.setLayout(new FillLayout());
    return container;
  }

  public Composite row(Composite parent, int columns) {
    Composite row = container(parent);
    GridLayoutFactory.fillDefaults().numColumns(columns).spacing(GAP - 2, GAP - 2).applyTo(row);
    return row;
  }

  public Composite column(Composite parent) {
    return row(parent, 1);
  }

  /** A column with room around it, for the whole of a window. */
  public Composite page(Composite parent) {
    Composite page = column(parent);
    ((GridLayout) page.getLayout()).marginWidth = GAP;
    ((GridLayout) page.getLayout()).marginTop = GAP / 2;
    return page;
  }

  /** A column on the surface colour, under a heading unless that is empty. */
  public Composite card(Composite parent, String heading) {
    Composite card = container(parent);
    card.setBackground(theme.surface());
    int margin = heading.isEmpty() ? 1 : GAP;
    GridLayoutFactory.fillDefaults()
        .margins(margin, margin)
        .extendedMargins(0, ScreenPixels.EDGE - 1, 0, ScreenPixels.EDGE - 1)
        .spacing(0, 4)
        .applyTo(card);
    card.addListener(SWT.Resize, event -> card.redraw());
    card.addPaintListener(
        event -> {
          Point size = card.getSize();
          event.gc.setBackground(parent.getBackground());
          event.gc.fillRectangle(
              size.x - ScreenPixels.EDGE, 0, 2 * ScreenPixels.EDGE, size.y + ScreenPixels.EDGE);
          event.gc.fillRectangle(0, size.y - ScreenPixels.EDGE, size.x, 2 * ScreenPixels.EDGE);
          event.gc.setForeground(theme.line());
          event.gc.drawRectangle(0, 0, size.x - ScreenPixels.EDGE, size.y - ScreenPixels.EDGE);
        });
    if (!heading.isEmpty()) {
      wide(label(card, heading, Face.STRONG, theme.foreground()));
    }
    return card;
  }

  /** A heading for a card made without one, with room for one control after its label. */
  public Composite heading(Composite card, String text) {
    Composite bar = wide(row(card, 2));
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .extendedMargins(GAP, GAP, GAP - 2, 0)
        .applyTo(bar);
    wide(label(bar, text, Face.STRONG, theme.foreground()));
    return bar;
  }

  /** A line of muted text, and under it a container that one child fills. */
  public Composite underNote(Composite parent, String text) {
    Composite column = column(parent);
    wide(note(column, text));
    return full(container(column));
  }

  /** Panes that the user can resize. Once they exist, call {@link #restoreWeights}. */
  public SashForm split(Composite parent, int orientation) {
    var split = new SashForm(parent, orientation | SWT.SMOOTH);
    split.setBackground(theme.background());
    split.setSashWidth(GAP - 2);
    return split;
  }

  /**
   * Sets a split's weights to those saved under this name, or else the usual ones, and saves
   * changes.
   */
  public void restoreWeights(SashForm split, String name, int... usual) {
    String key = "sash " + name;
    split.setWeights(
        settings
            .numbers(key, usual.length)
            .filter(kept -> IntStream.of(kept).allMatch(weight -> weight > 0))
            .orElse(usual));
    int[] given = split.getWeights();
    boolean[] dragged = {false};
    Listener keep =
        event -> {
          dragged[0] |= !Arrays.equals(given, split.getWeights());
          if (dragged[0]) {
            settings.setNumbers(key, split.getWeights());
          }
        };
    Stream.of(split.getChildren()).forEach(pane -> pane.addListener(SWT.Resize, keep));
  }

  public Label text(Composite parent, String text) {
    return label(parent, text, Face.BODY, theme.foreground());
  }

  public Label note(Composite parent, String text) {
    return label(parent, text, Face.BODY, theme.muted());
  }

  public Label title(Composite parent, String text) {
    return label(parent, text, Face.TITLE, theme.foreground());
  }

  public Label label(Composite parent, String text, Face face, Color color) {
    return styled(new Label(parent, SWT.NONE), text, face, color);
  }

  /** Text to click, for a minor action. */
  public Label link(Composite parent, String text, Runnable action) {
    Label link = label(parent, text, Face.BODY, theme.accent());
    link.setCursor(link.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    link.addListener(SWT.MouseUp, event -> action.run());
    Accessibility.describe(
        link,
        () ->
            AccessibleElement.of(Role.LINK, link.getText().replace("&&", "&")).withAction(action));
    return link;
  }

  /** Muted text that wraps to the width of its cell. */
  public Label paragraph(Composite parent, String text) {
    return wide(styled(new Label(parent, SWT.WRAP), text, Face.BODY, theme.muted()));
  }

  private Label styled(Label label, String text, Face face, Color color) {
    label.setFont(theme.font(face));
    label.setForeground(color);
    label.setText(escapeMnemonics(text));
    return label;
  }

  public Button button(Composite parent, String text, Runnable action) {
    return button(parent, SWT.PUSH, text, action);
  }

  /** A button of any style: push, check or radio. */
  public Button button(Composite parent, int style, String text, Runnable action) {
    var button = new Button(parent, style);
    button.setFont(theme.font(Face.BODY));
    button.setText(escapeMnemonics(text));
    button.addListener(SWT.Selection, event -> action.run());
    return button;
  }

  /** A button that drops a menu down. */
  public Button menu(Composite parent, String text, Map<String, Runnable> actions) {
    var menu = new Menu(parent);
    actions.forEach((name, action) -> menuItem(menu, name, action));
    Button button = button(parent, text + " ▾", () -> {});
    button.addListener(
        SWT.Selection,
        event -> {
          menu.setLocation(button.toDisplay(0, button.getSize().y));
          menu.setVisible(true);
        });
    button.setMenu(menu);
    return button;
  }

  /** A one-line field whose hint shows while it is empty. */
  public Text field(Composite parent, String hint, int width) {
    var field = new Text(parent, SWT.BORDER);
    field.setFont(theme.font(Face.BODY));
    field.setMessage(hint);
    field.setLayoutData(new GridData(theme.scaled(width), SWT.DEFAULT));
    return field;
  }

  /** A drop-down list with its first entry chosen. */
  public Combo choice(Composite parent, List<String> entries, IntConsumer chosen) {
    var combo = new Combo(parent, SWT.READ_ONLY);
    combo.setFont(theme.font(Face.BODY));
    combo.setItems(entries.toArray(new String[0]));
    combo.select(0);
    combo.addListener(SWT.Selection, event -> chosen.accept(combo.getSelectionIndex()));
    return combo;
  }

  /** Takes up the free width of a row. */
  public void spacer(Composite parent) {
    wide(new Label(parent, SWT.NONE));
  }

  /** Takes the width that is left, without asking for any. */
  public static <C extends Control> C wide(C control) {
    var data = new GridData(SWT.FILL, SWT.CENTER, true, false);
    data.widthHint = 0;
    control.setLayoutData(data);
    return control;
  }

  /** Takes the width and height that are left, without asking for any. */
  public static <C extends Control> C full(C control) {
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(control);
    return control;
  }

  /** Takes the width that is left, at a set height. */
  public static <C extends Control> C fixedHeight(C control, int height) {
    ((GridData) wide(control).getLayoutData()).heightHint = height;
    return control;
  }

  /** Shows a control, or hides it and gives its place in the grid to the others. */
  public static void setShown(Control control, boolean shown) {
    var data = (GridData) control.getLayoutData();
    if (data.exclude == shown) {
      data.exclude = !shown;
      control.setVisible(shown);
      control.getParent().layout();
    }
  }

  public static void setText(Label label, String text) {
    label.setText(escapeMnemonics(text));
  }

  public static void clear(Composite parent) {
    Stream.of(parent.getChildren()).forEach(Control::dispose);
  }

  /** In the same window, since a dialog counts as a child of the window behind it. */
  public static boolean isWithin(@Nullable Control control, Control container) {
    Control ancestor = control;
    while (ancestor != null && ancestor != container && !(ancestor instanceof Shell)) {
      ancestor = ancestor.getParent();
    }
    return ancestor == container;
  }

  /** Filters these events in every window, until the owner is disposed. */
  public static void filterEvents(Control owner, Listener filter, int... types) {
    Display display = owner.getDisplay();
    for (int type : types) {
      display.addFilter(type, filter);
      owner.addListener(SWT.Dispose, event -> display.removeFilter(type, filter));
    }
  }

  public static MenuItem menuItem(Menu menu, String text, Runnable action) {
    var item = new MenuItem(menu, SWT.PUSH);
    item.setText(escapeMnemonics(text));
    item.addListener(SWT.Selection, event -> action.run());
    return item;
  }

  /** Replaces a container's content. The filling may rebuild the view, container and all. */
  public static void refill(Composite parent, Runnable filling) {
    clear(parent);
    filling.run();
    if (!parent.isDisposed()) {
      parent.layout(true, true);
      Shortcuts.rescueFocus(parent.getShell());
    }
  }

  /** SWT would take an ampersand for a mnemonic. */
  public static String escapeMnemonics(String text) {
    return text.replace("&", "&&");
  }
}
