package org.ajimi.detector.decisions;

import java.util.StringJoiner;
import org.ajimi.core.Digest;
import org.ajimi.core.Recipe;

/**
 * A recipe as it was when someone decided on it.
 *
 * @param content a digest of its title, ingredients and steps
 */
public record RecipeMark(String id, String content) {
  private static final int DIGEST_BYTES = 8;

  /** The digest is part of the stored format. */
  public static RecipeMark of(Recipe recipe) {
    var text = new StringJoiner("\0").add(recipe.title());
    recipe.ingredients().forEach(line -> text.add(line.name()).add(line.amount()));
    text.add("\1");
    recipe.steps().forEach(text::add);
    return new RecipeMark(recipe.id(), Digest.hex(text.toString(), DIGEST_BYTES));
  }
}
