package org.ajimi.ui.recipes;

import org.ajimi.text.diff.Marked;
import org.ajimi.ui.widgets.Theme.Face;

/**
 * One paragraph of a recipe's page.
 *
 * @param lead what hangs in the margin before it, such as a step's number
 * @param tail what stands in a column after it, such as an amount
 */
record Line(Face face, boolean muted, String lead, Marked text, Marked tail) {
  private static final Marked NOTHING = Marked.plain("");

  boolean differs() {
    return !text.changes().isEmpty() || !tail.changes().isEmpty();
  }

  static Line of(Face face, Marked text) {
    return new Line(face, false, "", text, NOTHING);
  }

  static Line quiet(Face face, String text) {
    return new Line(face, true, "", Marked.plain(text), NOTHING);
  }

  static Line ingredient(Marked name, Marked amount) {
    return new Line(Face.BODY, false, "", name, amount);
  }

  static Line step(int index, Marked text) {
    return new Line(Face.READING, false, String.valueOf(index + 1), text, NOTHING);
  }
}
