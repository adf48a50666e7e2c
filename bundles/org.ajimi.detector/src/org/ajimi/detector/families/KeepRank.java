package org.ajimi.detector.families;

import java.util.Comparator;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Recipe;
import org.ajimi.text.TextFolding;

/**
 * A recipe's claim to be the one kept. The earliest comes first and undated ones last; then the one
 * with most reports, the fullest, and the first imported.
 *
 * @param fullness twice the letters and digits of the summary, ingredients and steps, and one for a
 *     photo
 */
record KeepRank(long posted, int reports, int fullness, int number)
    implements Comparable<KeepRank> {
  private static final Comparator<KeepRank> ORDER =
      Comparator.comparingLong(KeepRank::posted)
          .thenComparingInt(rank -> -rank.reports)
          .thenComparingInt(rank -> -rank.fullness)
          .thenComparingInt(KeepRank::number);

  static KeepRank of(Recipe recipe, int number) {
    var text = new StringBuilder(recipe.summary());
    recipe.ingredients().forEach(line -> text.append(line.name()).append(line.amount()));
    recipe.steps().forEach(text::append);
    long letters =
        TextFolding.normalize(text.toString()).chars().filter(Character::isLetterOrDigit).count();
    return new KeepRank(
        recipe.posted().map(PostingTime::millis).orElse(Long.MAX_VALUE),
        recipe.reports().orElse(0),
        2 * (int) letters + (recipe.image().isBlank() ? 0 : 1),
        number);
  }

  @Override
  public int compareTo(KeepRank other) {
    return ORDER.compare(this, other);
  }
}
