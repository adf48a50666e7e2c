package org.ajimi.dictionary.dishes;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** The titles whose dish an edit would change. */
public final class DishEditPreview {
  /** A title with its dish now and after the edit. */
  public record Shift(String title, Optional<String> before, Optional<String> after) {}

  private final DishCoverage before;
  private final DishCoverage after;
  private final int[] numbers;
  private int gained;
  private int lost;

  /** An edit that would be refused is a {@link Problem} here too. */
  public static DishEditPreview of(DishCoverage coverage, DictionaryEdit edit) {
    return new DishEditPreview(
        coverage, coverage.after(edit.appliedTo(coverage.extractor().snapshot())));
  }

  DishEditPreview(DishCoverage before, DishCoverage after) {
    this.before = before;
    this.after = after;
    Map<String, Integer> ids = new HashMap<>();
    int[] was = dishIds(before, ids);
    int[] now = dishIds(after, ids);
    var changed = IntStream.builder();
    TitleCollection titles = before.titles();
    for (int page = 0; page < titles.pages().size(); page++) {
      int[] old = before.terms(page);
      int[] fresh = after.terms(page);
      for (int title = 0; title < old.length; title++) {
        if (was[old[title] + 1] != now[fresh[title] + 1]) {
          changed.add(titles.first(page) + title);
          gained += old[title] == DishFinder.NONE ? 1 : 0;
          lost += fresh[title] == DishFinder.NONE ? 1 : 0;
        }
      }
    }
    numbers = changed.build().toArray();
  }

  /** By term + 1, a number that equal dishes share; 0 for none. */
  private static int[] dishIds(DishCoverage coverage, Map<String, Integer> ids) {
    IntStream ofTerms =
        coverage.extractor().terms().stream()
            .mapToInt(term -> ids.computeIfAbsent(term.dish(), dish -> ids.size() + 1));
    return IntStream.concat(IntStream.of(0), ofTerms).toArray();
  }

  public int size() {
    return numbers.length;
  }

  /** The number of a shift's title in its collection. */
  public int titleNumber(int shift) {
    return numbers[shift];
  }

  public List<Shift> shifts(int from, int to) {
    return Arrays.stream(numbers, from, to)
        .mapToObj(n -> new Shift(before.titles().get(n), before.dish(n), after.dish(n)))
        .toList();
  }

  public int gained() {
    return gained;
  }

  public int lost() {
    return lost;
  }

  public String summary() {
    return say(
        "Titles that gain a dish: %,d, lose it: %,d, get another: %,d. Coverage %.1f%% → %.1f%%.",
        "料理名が付く %,d 件、なくなる %,d 件、変わる %,d 件。カバー率 %.1f%% → %.1f%%。",
        gained,
        lost,
        size() - gained - lost,
        100 * before.share(),
        100 * after.share());
  }

  public Sheet table() {
    return Sheet.of(
        "preview",
        List.of("title", "before", "after"),
        shifts(0, size()),
        shift ->
            Json.object()
                .put("title", shift.title)
                .put("before", shift.before.isEmpty() ? null : shift.before.get())
                .put("after", shift.after.isEmpty() ? null : shift.after.get()));
  }
}
