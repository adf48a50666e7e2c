package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.text.diff.MarkedText;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Display;

/** A page set to one width: where each text, photo and rule goes. It must be disposed. */
final class PageLayout {
  private static final int MARGIN = 16;
  private static final int MARGIN_TEXT_WIDTH = 24;
  private static final int MAX_AMOUNT_COLUMN = 300;

  /** Laying text out takes time on the UI thread, so a huge paragraph is cut short. */
  private static final int MAX_CHARS = 5000;

  private record PlacedText(TextLayout text, int column, int x, int y, int height) {}

  private record Photo(Image image, Rectangle bounds) {}

  private final Display display;
  private final Theme theme;
  private final int width;
  private final int columns;
  private final List<PlacedText> texts = new ArrayList<>();
  private final List<Photo> photos = new ArrayList<>();
  private final List<Integer> rules = new ArrayList<>();

  /** Where each band that has a difference or a hit starts. */
  private final List<Integer> differences = new ArrayList<>();

  private int height = MARGIN - 4;
  private int placingColumn;

  PageLayout(Display display, Theme theme, RecipePage page, int width) {
    this.display = display;
    this.theme = theme;
    this.width = width;
    columns = Math.max(1, page.recipes().size());
    for (RecipePage.Band band : page.bands()) {
      if (band.startsSection()) {
        rules.add(height + 8);
        height += 14;
      }
      int top = height;
      if (band.cells().stream()
          .flatMap(cell -> cell.lines().stream())
          .anyMatch(PageParagraph::isMarked)) {
        differences.add(top);
      }
      for (int column = 0; column < band.cells().size(); column++) {
        height = Math.max(height, place(band.cells().get(column), column, top));
      }
    }
    height += MARGIN;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Returns where the cell ends. */
  private int place(RecipePage.Cell cell, int column, int top) {
    placingColumn = column;
    int left = column * width / columns + MARGIN;
    int room = Math.max(80, width / columns - 2 * MARGIN);
    int bottom = top;
    int y = top;
    if (cell.photo().isPresent()) {
      Rectangle photo = place(cell.photo().get(), left, top + 4, room);
      bottom = photo.y + photo.height + 4;
      left += photo.width + MARGIN;
      room = Math.max(40, room - photo.width - MARGIN);
    }
    Color highlight =
        Theme.color(column == 0 ? theme.palette().removed() : theme.palette().added());
    for (PageParagraph line : cell.lines()) {
      y = place(line, highlight, left, y, room);
    }
    return Math.max(bottom, y);
  }

  private Rectangle place(ImageData photo, int x, int y, int room) {
    double scale =
        Math.min(
            Math.min(260, room * 0.45) / photo.width,
            (columns == 1 ? 220.0 : 150.0) / photo.height);
    var bounds =
        new Rectangle(
            x,
            y,
            Math.max(1, (int) (photo.width * scale)),
            Math.max(1, (int) (photo.height * scale)));
    photos.add(new Photo(new Image(display, photo), bounds));
    return bounds;
  }

  private int place(PageParagraph line, Color highlight, int left, int y, int room) {
    int indent = line.marginText().isEmpty() ? 0 : theme.scaled(MARGIN_TEXT_WIDTH);
    int end =
        line.trailingText().text().isEmpty()
            ? room
            : Math.min(room * 3 / 5, theme.scaled(MAX_AMOUNT_COLUMN));
    Color foreground = line.muted() ? theme.muted() : theme.foreground();
    if (indent > 0) {
      add(
          MarkedText.plain(line.marginText()),
          line.face(),
          theme.accent(),
          highlight,
          new Rectangle(left, y, 3 * indent, 0));
    }
    int used =
        add(
            line.text(),
            line.face(),
            foreground,
            highlight,
            new Rectangle(left + indent, y, end - indent, 0));
    if (end < room) {
      var box = new Rectangle(left + end + 8, y, room - end - 8, 0);
      used = Math.max(used, add(line.trailingText(), line.face(), foreground, highlight, box));
    }
    return y + used + (indent > 0 ? 7 : 2);
  }

  /** Changes are underlined as well as tinted, so that they do not rest on colour alone. */
  private int add(
      MarkedText marked, Theme.Face face, Color foreground, Color highlight, Rectangle box) {
    String whole = marked.text();
    String shown = whole.length() > MAX_CHARS ? whole.substring(0, MAX_CHARS) + " […]" : whole;
    var text = new TextLayout(display);
    text.setFont(theme.font(face));
    text.setText(shown.replace('\0', ' '));
    text.setWidth(Math.max(1, box.width));
    text.setStyle(new TextStyle(null, foreground, null), 0, shown.length());
    var changed = new TextStyle(null, foreground, highlight);
    changed.underline = true;
    changed.underlineColor = theme.muted();
    marked.changes().forEach(span -> text.setStyle(changed, span.start(), span.end() - 1));
    var placed = new PlacedText(text, placingColumn, box.x, box.y, text.getBounds().height);
    texts.add(placed);
    return placed.height;
  }

  int columnAt(int x) {
    return Math.max(0, Math.min(columns - 1, x * columns / Math.max(1, width)));
  }

  /** The place in a column's texts that is nearest to a point of the page. */
  PageSelection.Place placeAt(int column, int x, int y) {
    var nearest = new PageSelection.Place(0, 0);
    int row = -1;
    for (int i = 0; i < texts.size(); i++) {
      PlacedText placed = texts.get(i);
      if (placed.column == column && placed.y <= y && (placed.y > row || placed.x <= x)) {
        row = placed.y;
        int[] trailing = {0};
        int offset = placed.text.getOffset(x - placed.x, y - placed.y, trailing) + trailing[0];
        int length = placed.text.getText().length();
        nearest =
            new PageSelection.Place(
                i, y >= placed.y + placed.height ? length : Math.min(length, offset));
      }
    }
    return nearest;
  }

  /** The whole of the paragraph that a place is in. */
  PageSelection paragraphAt(int column, PageSelection.Place place) {
    int length = texts.isEmpty() ? 0 : texts.get(place.text()).text.getText().length();
    return new PageSelection(
        column,
        new PageSelection.Place(place.text(), 0),
        new PageSelection.Place(place.text(), length));
  }

  private Point range(PageSelection selection, int text) {
    PlacedText placed = texts.get(text);
    return placed.column == selection.column()
        ? selection.rangeIn(text, placed.text.getText().length())
        : new Point(0, 0);
  }

  /** Texts that stand side by side, such as a name and its amount, are parted by a tab. */
  String textOf(PageSelection selection) {
    var copied = new StringBuilder();
    int row = -1;
    for (int i = 0; i < texts.size(); i++) {
      PlacedText placed = texts.get(i);
      Point range = range(selection, i);
      if (range.x < range.y) {
        String gap = placed.y == row ? "\t" : "\n";
        copied.append(row < 0 ? "" : gap).append(placed.text.getText(), range.x, range.y);
        row = placed.y;
      }
    }
    return copied.toString();
  }

  /** Draws the part from {@code top} down that fits the view. */
  void paint(GC gc, int top, int viewHeight, PageSelection selection) {
    gc.setForeground(theme.line());
    rules.forEach(y -> gc.drawLine(0, y - top, width + 2 * MARGIN, y - top));
    if (columns > 1) {
      gc.drawLine(width / 2, 0, width / 2, viewHeight);
    }
    for (int i = 0; i < texts.size(); i++) {
      PlacedText placed = texts.get(i);
      if (placed.y + placed.height > top && placed.y < top + viewHeight) {
        Point range = range(selection, i);
        placed.text.draw(
            gc, placed.x, placed.y - top, range.x, range.y - 1, theme.surface(), theme.accent());
      }
    }
    gc.setInterpolation(SWT.HIGH);
    for (Photo photo : photos) {
      Rectangle from = photo.image.getBounds();
      Rectangle to = photo.bounds;
      gc.drawImage(
          photo.image, 0, 0, from.width, from.height, to.x, to.y - top, to.width, to.height);
    }
  }

  /** Long recipes are often alike at the top, so nobody should have to guess at the rest. */
  void paintDifferencesBelow(GC gc, int top, int viewHeight) {
    long below = differences.stream().filter(y -> y + MARGIN > top + viewHeight).count();
    if (below > 0) {
      String text =
          columns > 1
              ? say("↓ Differing rows below: %d", "↓ この下に違いが %d 行", below)
              : say("↓ Rows with hits below: %d", "↓ この下に一致が %d 行", below);
      gc.setFont(theme.font(Theme.Face.SMALL));
      Point size = gc.stringExtent(text);
      int x = (width - size.x) / 2;
      int y = viewHeight - size.y - 10;
      gc.setAntialias(SWT.ON);
      gc.setBackground(theme.accent());
      gc.fillRoundRectangle(x - 10, y - 2, size.x + 20, size.y + 4, size.y, size.y);
      gc.setForeground(theme.surface());
      gc.drawString(text, x, y, true);
    }
  }

  void dispose() {
    texts.forEach(placed -> placed.text.dispose());
    photos.forEach(photo -> photo.image.dispose());
  }
}
