package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.text.diff.MarkedText;
import org.ajimi.ui.widgets.Theme.Face;

/**
 * One paragraph of a recipe's page.
 *
 * @param marginText shown in the margin before it, such as a step's number
 * @param trailingText shown in a column after it, such as an amount
 */
record PageParagraph(
    Face face, boolean muted, String marginText, MarkedText text, MarkedText trailingText) {
  private static final MarkedText NOTHING = MarkedText.plain("");
  private static final Pattern NUMBERED = Pattern.compile("(\\d{1,3})\\. (.*)");

  boolean isMarked() {
    return !text.changes().isEmpty() || !trailingText.changes().isEmpty();
  }

  /** The paragraph and its marks, for a screen reader. They are differences, or else hits. */
  String spoken(boolean compared) {
    String words = String.join(" ", marginText, text.text(), trailingText.text()).strip();
    String marked =
        Stream.of(text, trailingText)
            .flatMap(
                part ->
                    part.changes().stream()
                        .map(span -> part.text().substring(span.start(), span.end())))
            .collect(Collectors.joining(", "));
    if (!isMarked()) {
      return words;
    }
    return compared
        ? say("%s (differs: %s)", "%s（違い: %s）", words, marked)
        : say("%s (found: %s)", "%s（一致: %s）", words, marked);
  }

  static PageParagraph of(Face face, MarkedText text) {
    return new PageParagraph(face, false, "", text, NOTHING);
  }

  static PageParagraph muted(Face face, String text) {
    return muted(face, MarkedText.plain(text));
  }

  static PageParagraph muted(Face face, MarkedText text) {
    return new PageParagraph(face, true, "", text, NOTHING);
  }

  static PageParagraph ingredient(MarkedText name, MarkedText amount) {
    return new PageParagraph(Face.BODY, false, "", name, amount);
  }

  /** A line of written steps, whose number hangs in the margin if it has one. */
  static PageParagraph written(String line) {
    Matcher step = NUMBERED.matcher(line);
    return step.matches()
        ? new PageParagraph(
            Face.READING, false, step.group(1), MarkedText.plain(step.group(2)), NOTHING)
        : of(Face.READING, MarkedText.plain(line));
  }

  /** For a narrow column, where ingredients wrap and would run together. */
  static PageParagraph bulleted(Ingredient line) {
    String text = (line.name() + "  " + line.amount()).strip();
    return new PageParagraph(Face.BODY, false, "•", MarkedText.plain(text), NOTHING);
  }

  static PageParagraph step(int index, MarkedText text) {
    return new PageParagraph(Face.READING, false, String.valueOf(index + 1), text, NOTHING);
  }
}
