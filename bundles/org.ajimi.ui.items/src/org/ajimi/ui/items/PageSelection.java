package org.ajimi.ui.items;

import org.eclipse.swt.graphics.Point;

/**
 * Text that is selected in one column of a page, between two places in its paragraphs.
 *
 * @param anchor where the mouse went down
 */
record PageSelection(int column, Place anchor, Place end) {
  /** A place before a character of one of the page's texts, which are in reading order. */
  record Place(int text, int offset) {
    boolean isBefore(Place other) {
      return text == other.text ? offset < other.offset : text < other.text;
    }
  }

  static final PageSelection NONE = new PageSelection(0, new Place(0, 0), new Place(0, 0));

  boolean isEmpty() {
    return anchor.equals(end);
  }

  /** The start and end of what is selected of a text; the same if nothing is. */
  Point rangeIn(int text, int length) {
    Place first = anchor.isBefore(end) ? anchor : end;
    Place last = anchor.isBefore(end) ? end : anchor;
    return text < first.text || text > last.text
        ? new Point(0, 0)
        : new Point(
            text == first.text ? first.offset : 0, text == last.text ? last.offset : length);
  }
}
