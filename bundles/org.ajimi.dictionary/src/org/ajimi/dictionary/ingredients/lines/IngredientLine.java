package org.ajimi.dictionary.ingredients.lines;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Memoizer;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.TextFolding;

/**
 * The names and amounts in a line of an ingredient list. A heading has no name, and 塩・こしょう has two.
 * Of alternatives, only the first counts.
 */
public final class IngredientLine {
  /** Anything longer is a sentence, not a name. */
  private static final int LONGEST_NAME = 48;

  /** After a number, a long name is that of a product. */
  private static final int LONGEST_COUNTED_NAME = 80;

  private static final int LONGEST_LINE = 400;

  private static final Pattern DRIED =
      Pattern.compile("[(\\[【](?:(?:乾燥?|干し?|ドライ|乾物)(?:した|し?の)?(?:もの|物|品)?[)\\]】・、,]|dried\\))");

  private static final Pattern DASH_IN_KATAKANA = Pattern.compile("(?<=[ァ-ヶ])-(?=[ァ-ヶ])");

  /** Spares most lines the pattern. */
  private static final Phrases DRIED_WORD = Phrases.of("乾 干 ドライ ﾄﾞﾗｲ ried) RIED)");

  /** Most lines of a corpus are repeats. */
  private static final Memoizer<Line, List<String>> NAMES =
      new Memoizer<>(line -> line.items().stream().map(LineItem::name).distinct().toList());

  private record Line(String written, boolean measured) {
    List<LineItem> items() {
      String text = normal(written);
      List<LineItem> items =
          new ArrayList<>(
              isJapanese(text)
                  ? JapaneseLine.items(text, measured)
                  : EnglishLine.items(text, measured));
      boolean counted = measured || !text.isEmpty() && Character.isDigit(text.charAt(0));
      int longest = counted ? LONGEST_COUNTED_NAME : LONGEST_NAME;
      items.removeIf(item -> item.name().length() > longest);
      return items;
    }
  }

  private IngredientLine() {}

  public static List<String> names(String line) {
    return names(new Ingredient(line, ""));
  }

  /** The names in a whole list, each once. */
  public static List<String> names(List<Ingredient> lines) {
    Set<String> names = new LinkedHashSet<>();
    lines.forEach(line -> names.addAll(names(line)));
    return List.copyOf(names);
  }

  /** In NFKC and lower case. A line with an amount is never taken for a heading. */
  public static List<String> names(Ingredient line) {
    return NAMES.of(new Line(shortened(line.name()), !line.amount().isBlank()));
  }

  /** The same names, with the line's amount or else those that are written among them. */
  public static List<LineItem> items(Ingredient line) {
    boolean measured = !line.amount().isBlank();
    List<LineItem> items = new Line(line.name(), measured).items();
    if (measured) {
      List<Optional<Amount>> amounts = amounts(line, items.size());
      for (int at = 0; at < items.size(); at++) {
        items.set(at, new LineItem(items.get(at).name(), amounts.get(at)));
      }
    }
    return items.size() > 1 ? items.stream().distinct().toList() : items;
  }

  /** Whether brackets say that this one of the line's names is dried, as in しいたけ(乾). */
  public static boolean isMarkedDried(Ingredient line, String name) {
    String written = line.name() + " " + line.amount();
    if (!DRIED_WORD.occursIn(written, 0, written.length())) {
      return false;
    }
    String text = normal(written);
    boolean alone = names(line).size() == 1;
    return DRIED
        .matcher(text)
        .results()
        .anyMatch(mark -> alone || text.substring(0, mark.start()).strip().endsWith(name));
  }

  /** Whether this one of the line's names is measured after it has been minced or grated. */
  public static boolean isMinced(Ingredient line, String name) {
    return JapaneseName.isMinced(normal(line.name()), name);
  }

  private static List<Optional<Amount>> amounts(Ingredient line, int ingredients) {
    String amount = normal(line.amount());
    return isJapanese(amount) || isJapanese(line.name())
        ? JapaneseAmount.of(amount).readEach(ingredients, normal(line.name()))
        : Collections.nCopies(ingredients, englishAmount(amount, normal(line.name())));
  }

  /** Some datasets keep a bare number as the amount, and its unit with the name. */
  private static Optional<Amount> englishAmount(String amount, String name) {
    Optional<Amount> alone = EnglishAmount.of(amount + " of");
    boolean bare = amount.chars().noneMatch(Character::isLetter);
    return bare && alone.isPresent() && !name.isEmpty() && !Character.isDigit(name.charAt(0))
        ? EnglishAmount.of(amount + " " + name)
        : alone;
  }

  private static boolean isJapanese(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) >= 'ぁ') {
        return CharacterClasses.hasJapanese(text);
      }
    }
    return false;
  }

  private static String shortened(String text) {
    return text.substring(0, Math.min(LONGEST_LINE, text.length()));
  }

  /** NFKC and lower case, with what those would confuse set apart first. */
  private static String normal(String written) {
    String text = shortened(written);
    var kept = new StringBuilder(text.length() + 8);
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c < ' ' || isMark(c)) {
        kept.append(' ');
      } else if (c == 'T' && isTablespoon(text, at)) {
        kept.append("tbsp");
      } else {
        kept.append(isFraction(c) && at > 0 && Character.isDigit(text.charAt(at - 1)) ? " " : "")
            .append(c);
      }
    }
    String normal =
        TextFolding.normalize(kept.toString()).replace('⁄', '/').replace('∕', '/').strip();
    return isJapanese(normal) ? withLongVowels(normal) : joinWords(EnglishMarkup.removed(normal));
  }

  private static String withLongVowels(String text) {
    return text.contains("-") ? DASH_IN_KATAKANA.matcher(text).replaceAll("ー") : text;
  }

  private static String joinWords(String text) {
    return text.replace("table spoon", "tablespoon")
        .replace("tea spoon", "teaspoon")
        .replace(" 5 spice ", " 5-spice ");
  }

  /** NFKC would make letters and digits of these. */
  private static boolean isMark(char c) {
    return c == '™' || c >= '①' && c <= '⑳' || c >= 'Ⓐ' && c <= 'ⓩ';
  }

  /** NFKC would join it to a digit before it. */
  private static boolean isFraction(char c) {
    return c >= '¼' && c <= '¾' || c >= '⅐' && c <= '⅞';
  }

  /** "1 T sugar" is a tablespoon, and "1 t sugar" a teaspoon. */
  private static boolean isTablespoon(String text, int at) {
    String before = text.substring(0, at).stripTrailing();
    boolean alone = at + 1 == text.length() || " .".indexOf(text.charAt(at + 1)) >= 0;
    char last = before.isEmpty() ? ' ' : before.charAt(before.length() - 1);
    return alone && (Character.isDigit(last) || isFraction(last));
  }
}
