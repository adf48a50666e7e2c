package org.ajimi.detector.labels;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.ajimi.annotation.Names;
import org.ajimi.core.Posted;
import org.ajimi.core.Problem;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.tables.Headers;

/**
 * A pair that somebody has judged.
 *
 * @param name its item in a campaign, or its row in a table
 * @param recipe an id; empty, like the original, in a table of features alone
 * @param label empty if it is disputed or was excluded
 * @param cells the filled cells of its row, by {@link Headers#key}
 * @param place says in a problem where the pair came from
 */
public record LabelledPair(
    String name,
    String recipe,
    String original,
    Optional<PairLabel> label,
    Map<String, String> cells,
    UnaryOperator<Problem> place) {
  private static final Set<String> UNKNOWN =
      Set.of("", "-", "na", "n/a", "#n/a", "nan", "null", "none");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)(e[+-]?\\d{1,2})?%?");
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
  private static final int LONGEST_NUMBER = 40;

  public boolean namesRecipes() {
    return !recipe.isEmpty();
  }

  /** The later recipe first, if the times show that the pair was written the other way round. */
  public RecipePair in(RecipeIds ids) {
    try {
      return inOrder(new RecipePair(ids.number(recipe), ids.number(original)), ids);
    } catch (Problem e) {
      throw place.apply(e);
    }
  }

  public static RecipePair inOrder(RecipePair pair, RecipeIds ids) {
    return Posted.inCertainOrder(
            ids.posting(pair.recipe()).posted(), ids.posting(pair.original()).posted())
        ? new RecipePair(pair.original(), pair.recipe())
        : pair;
  }

  /** Empty if the cell is, or holds what R, pandas or Excel write for no value. */
  OptionalDouble number(String column) {
    String typed = cells.getOrDefault(Headers.key(column), "");
    String text = Names.normal(typed).toLowerCase(Locale.ROOT).replace('−', '-');
    if (UNKNOWN.contains(text)) {
      return OptionalDouble.empty();
    }
    if (text.length() > LONGEST_NUMBER
        || !NUMBER.matcher(text).matches()
        || THOUSANDS.matcher(text).matches()) {
      throw place.apply(
          Problem.of(
              "%s is \"%s\". Write a number such as 1234.5, or nothing if it is unknown.",
              "%s が「%s」です。1234.5 のような数値にするか、不明なら空欄にしてください。", column, typed));
    }
    double value = Double.parseDouble(text.replace(',', '.').replace("%", ""));
    return OptionalDouble.of(text.endsWith("%") ? value / 100 : value);
  }

  LabelledPair joined(LabelledPair again) {
    return new LabelledPair(
        name, recipe, original, PairLabel.common(label, again.label), cells, place);
  }
}
