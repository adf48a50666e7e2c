package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import java.util.stream.Collectors;
import org.ajimi.corpus.RecipeText;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.AccessibleElement;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ScrollBar;
import org.eclipse.swt.widgets.Text;

/** Shows one recipe, or two side by side with their differences marked. Text can be selected. */
public final class PageView extends Canvas {
  private static final int SCROLL_STEP = 40;

  private final Theme theme;
  private final int barWidth;
  private RecipePage page = RecipePage.BLANK;
  private Optional<PageLayout> layout = Optional.empty();
  private PageSelection selection = PageSelection.NONE;

  public PageView(Composite parent, Theme theme) {
    super(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    this.theme = theme;
    barWidth = computeTrim(0, 0, 0, 0).width;
    setBackground(theme.surface());
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Dispose, event -> forgetLayout());
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
    Accessibility.describe(this, () -> AccessibleElement.of(Role.DOCUMENT, page.titles()))
        .withChildren(() -> page.recipes().size(), this::element);
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_IBEAM));
    addListener(SWT.MouseDown, this::startSelection);
    addListener(SWT.MouseMove, this::extendSelection);
    var menu = new Menu(this);
    MenuItem copy = WidgetFactory.menuItem(menu, say("Copy", "コピー"), () -> copy(selectedText()));
    WidgetFactory.menuItem(menu, say("Copy all the text", "すべてのテキストをコピー"), () -> copy(text()));
    menu.addListener(SWT.Show, event -> copy.setEnabled(!selection.isEmpty()));
    setMenu(menu);
  }

  /** A double click selects a paragraph. */
  private void startSelection(Event event) {
    if (event.button != 1 || layout.isEmpty()) {
      return;
    }
    int column = layout.get().columnAt(event.x);
    PageSelection.Place place =
        layout.get().placeAt(column, event.x, event.y + getVerticalBar().getSelection());
    selection =
        event.count > 1
            ? layout.get().paragraphAt(column, place)
            : new PageSelection(column, place, place);
    // Of a view's pages, the last to be clicked is the one that is copied from.
    PartSite.of(this)
        .ifPresent(
            site -> site.onCommand(Commands.COPY, this, this::canCopy, () -> copy(selectedText())));
    redraw();
  }

  private void extendSelection(Event event) {
    if ((event.stateMask & SWT.BUTTON1) != 0
        && layout.isPresent()
        && selection != PageSelection.NONE) {
      if (event.y < 0 || event.y > getClientArea().height) {
        scroll(Math.signum(event.y) * 0.03);
      }
      int y = event.y + getVerticalBar().getSelection();
      selection =
          new PageSelection(
              selection.column(),
              selection.anchor(),
              layout.get().placeAt(selection.column(), event.x, y));
      redraw();
    }
  }

  /** A field with text selected in it copies its own. */
  private boolean canCopy() {
    Control focused = getDisplay().getFocusControl();
    return !selection.isEmpty()
        && !(focused instanceof Text field && field.getSelectionCount() > 0)
        && !(focused instanceof StyledText styled && styled.getSelectionCount() > 0);
  }

  private String selectedText() {
    return layout.map(shown -> shown.textOf(selection)).orElse("");
  }

  public RecipePage page() {
    return page;
  }

  public void show(RecipePage next) {
    if (next != page) {
      page = next;
      selection = PageSelection.NONE;
      forgetLayout();
      getVerticalBar().setSelection(0);
      redraw();
    }
  }

  /** By a share of the view's height; negative for up. */
  public void scroll(double views) {
    ScrollBar bar = getVerticalBar();
    bar.setSelection(Math.max(0, bar.getSelection() + (int) (views * getClientArea().height)));
    redraw();
  }

  /** Lets the arrow and page keys and the space bar scroll. */
  public void scrollWith(Shortcuts keys) {
    keys.whileHeld(ShortcutKey.SCROLL, step -> scroll(0.15 * step))
        .whileHeld(ShortcutKey.SCROLL_PAGE, step -> scroll(0.85 * step));
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    // The scroll bar keeps its room while hidden, or showing it would change what it is for.
    int width = getSize().x - barWidth;
    if (layout.filter(pageLayout -> pageLayout.width() == width).isEmpty()) {
      forgetLayout();
      layout = Optional.of(new PageLayout(getDisplay(), theme, page, width));
    }
    PageLayout pageLayout = layout.orElseThrow();
    ScrollBar bar = getVerticalBar();
    int end = Math.max(area.height, pageLayout.height());
    if (bar.getMaximum() != end || bar.getThumb() != area.height) {
      bar.setValues(
          Math.min(bar.getSelection(), end - area.height),
          0,
          end,
          area.height,
          SCROLL_STEP,
          area.height);
      bar.setVisible(end > area.height);
    }
    pageLayout.paint(gc, bar.getSelection(), area.height, selection);
    pageLayout.paintDifferencesBelow(gc, bar.getSelection(), area.height);
  }

  private AccessibleElement element(int column) {
    Rectangle area = getClientArea();
    int width = area.width / page.recipes().size();
    return AccessibleElement.of(Role.TEXT, page.spoken(column))
        .withBounds(new Rectangle(column * width, 0, width, area.height));
  }

  private void forgetLayout() {
    layout.ifPresent(PageLayout::dispose);
    layout = Optional.empty();
  }

  private String text() {
    return page.recipes().stream().map(RecipeText::of).collect(Collectors.joining("\n\n\n"));
  }

  private void copy(String text) {
    if (!text.isEmpty()) {
      var clipboard = new Clipboard(getDisplay());
      clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
      clipboard.dispose();
    }
  }
}
