package org.ajimi.annotation.setup;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ajimi.annotation.ItemContent;
import org.ajimi.annotation.NulCheck;
import org.ajimi.core.Problem;

/**
 * An item that a campaign is to have. Texts are empty where the form does not use them.
 *
 * @param gold the right label by question, for a gold or practice item
 * @param feedback what a practice item tells the annotator after their answer
 * @param attributes hidden from annotators
 * @param locateProblem adds to a problem the file and row that the item came from
 */
public record NewItem(
    String name,
    String recipe,
    String original,
    String text,
    String rival,
    boolean practice,
    Map<String, String> gold,
    String feedback,
    Map<String, String> attributes,
    UnaryOperator<Problem> locateProblem) {

  /** An item with no rival. */
  public NewItem(
      String name,
      String recipe,
      String original,
      String text,
      boolean practice,
      Map<String, String> gold,
      String feedback,
      Map<String, String> attributes,
      UnaryOperator<Problem> locateProblem) {
    this(name, recipe, original, text, "", practice, gold, feedback, attributes, locateProblem);
  }

  public NewItem named(String other) {
    return new NewItem(
        other, recipe, original, text, rival, practice, gold, feedback, attributes, locateProblem);
  }

  void checkTexts() {
    try {
      List.of(name, recipe, original, text, rival, feedback).forEach(NulCheck::check);
    } catch (Problem e) {
      throw locateProblem.apply(e);
    }
  }

  ItemContent content() {
    return ItemContent.of(recipe, original, text, rival);
  }

  NewItem mapped(UnaryOperator<String> ids, UnaryOperator<String> texts) {
    return new NewItem(
        name,
        ids.apply(recipe),
        ids.apply(original),
        texts.apply(text),
        texts.apply(rival),
        practice,
        gold,
        feedback,
        attributes,
        locateProblem);
  }

  public static NewItem pair(
      String name, String recipe, String original, Map<String, String> attributes) {
    return new NewItem(
        name, recipe, original, "", false, Map.of(), "", attributes, problem -> problem);
  }
}
