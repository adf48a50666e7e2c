package org.ajimi.corpus.search;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What to look for. An empty text, author or category matches every recipe.
 *
 * @param text words that must all occur; quotation marks keep spaces within one
 * @param from the first day, in Japan
 * @param to the last day, in Japan
 */
public record RecipeQuery(
    String text,
    String author,
    String category,
    Optional<LocalDate> from,
    Optional<LocalDate> to,
    int minReports,
    Order order) {
  private static final Pattern WORD = Pattern.compile("[\"“”]([^\"“”]*)[\"“”]|(\\S+)");

  /** How results are ranked. Ties stay in the order of import. */
  public enum Order {
    /** Recipes whose title has every word come first. */
    MATCH,
    NEWEST,
    OLDEST,
    REPORTS
  }

  public static RecipeQuery of(String text) {
    return new RecipeQuery(text, "", "", Optional.empty(), Optional.empty(), 0, Order.MATCH);
  }

  /** Whether the result is simply the corpus in the order of import, which needs no index. */
  public boolean isEverything() {
    return words().isEmpty() && equals(of(text));
  }

  /** The words as the index spells them. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    var matcher = WORD.matcher(Grams.plain(text));
    while (matcher.find()) {
      words.add(matcher.group(matcher.group(1) == null ? 2 : 1));
    }
    return words.stream().filter(word -> !word.isBlank()).distinct().toList();
  }
}
