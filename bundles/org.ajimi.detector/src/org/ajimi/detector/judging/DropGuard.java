package org.ajimi.detector.judging;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Io;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.TermHierarchy;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.duplicates.features.PlainWords;
import org.ajimi.project.Project;
import org.ajimi.text.TextFolding;

/**
 * Says when a duplicate must not be dropped unasked: the titles name different dishes, or the two
 * share nothing but placeholders or boilerplate. In doubt it holds the recipe back. Any thread may
 * call.
 */
public final class DropGuard {
  /** Below this similarity of the ingredients, a match rests on the steps alone. */
  private static final double FEW_INGREDIENTS_SHARED = 0.25;

  private static final double SAME_INGREDIENTS = 0.8;

  private static final Pattern BRACKETED = Pattern.compile("[(\\[【][^()\\[\\]【】]*[)\\]】]");

  /** What follows the kind of dish in English, as in "Risotto with Peas". */
  private static final Pattern TAIL =
      Pattern.compile(" (?:with|in|for|on|over|from|by|[aà] la) .*");

  /** Words of a title that tell nothing of the dish. */
  private static final List<String> PRAISE =
      Io.resourceText(DropGuard.class, "praise.txt")
          .lines()
          .filter(line -> !line.startsWith("#"))
          .flatMap(line -> Stream.of(line.split(" ")))
          .toList();

  private final DishExtractor extractor;
  private final TermHierarchy hierarchy;
  private final PlainWords plain;
  private final Set<String> praise;

  /** By the project's dictionaries as they are now. */
  public DropGuard(Project project) {
    extractor = DishExtractor.of(project);
    hierarchy = extractor.snapshot().hierarchy();
    plain = new PlainWords(project);
    praise = Set.copyOf(plain.of(PRAISE));
  }

  public NamedDish read(Recipe recipe) {
    String title = TextFolding.normalize(recipe.title());
    Set<String> words = new HashSet<>(wordsOf(title));
    Set<String> modifiers = new HashSet<>(words);
    List<String> dishes = new ArrayList<>();
    for (String part : title.split("&")) {
      Optional<DishExtractor.Match> match = extractor.match(part);
      if (match.isPresent()) {
        dishes.add(match.get().dish());
        wordsOf(match.get().name()).forEach(modifiers::remove);
      }
    }
    String bare = TAIL.matcher(BRACKETED.matcher(title).replaceAll(" ")).replaceFirst("");
    List<String> name = wordsOf(bare).isEmpty() ? wordsOf(title) : wordsOf(bare);
    return new NamedDish(
        dishes,
        words,
        modifiers,
        name.isEmpty() ? "" : name.get(name.size() - 1),
        RecipeDetail.of(recipe),
        plain.of(recipe.ingredients().stream().map(Ingredient::name).toList()));
  }

  private List<String> wordsOf(String text) {
    return plain.of(List.of(text)).stream()
        .filter(word -> !praise.contains(word) && !word.chars().allMatch(Character::isDigit))
        .toList();
  }

  /**
   * The same in both directions.
   *
   * @param ingredientSimilarity 1 for the same content, and 0 if it is unknown
   */
  public Optional<HoldReason> hold(NamedDish one, NamedDish other, double ingredientSimilarity) {
    boolean sameTitle = one.key().equals(other.key());
    boolean sameName = sameTitle && !(one.words.isEmpty() && one.dishes.isEmpty());
    if (!one.detail.hasSteps() || !other.detail.hasSteps()) {
      boolean listed = one.detail != RecipeDetail.NONE && other.detail != RecipeDetail.NONE;
      return unless(
          sameName && listed && ingredientSimilarity >= SAME_INGREDIENTS, HoldReason.BOILERPLATE);
    }
    if (one.detail == RecipeDetail.KIT || other.detail == RecipeDetail.KIT) {
      return unless(sameTitle, HoldReason.DIFFERENT_DISHES);
    }
    if (!sameTitle && nameDifferentDishes(one, other)) {
      return Optional.of(HoldReason.DIFFERENT_DISHES);
    }
    if (ingredientSimilarity < SAME_INGREDIENTS
        && (isOtherKind(one, other) || isOtherKind(other, one))) {
      return Optional.of(HoldReason.DIFFERENT_DISHES);
    }
    return unless(ingredientSimilarity >= FEW_INGREDIENTS_SHARED, HoldReason.BOILERPLATE);
  }

  /** Whether they are not even worth a look: one has no steps, and the titles are unrelated. */
  public boolean areUnrelated(NamedDish one, NamedDish other) {
    return !(one.detail.hasSteps() && other.detail.hasSteps()) && nameDifferentDishes(one, other);
  }

  private static Optional<HoldReason> unless(boolean safe, HoldReason reason) {
    return safe ? Optional.empty() : Optional.of(reason);
  }

  private boolean nameDifferentDishes(NamedDish one, NamedDish other) {
    if (one.namesFoodMissingFrom(other) || other.namesFoodMissingFrom(one)) {
      return true;
    }
    if (!one.dishes.isEmpty() && !other.dishes.isEmpty()) {
      return !(covers(one, other) && covers(other, one));
    }
    return !(one.words.containsAll(other.words)
        || other.words.containsAll(one.words)
        || one.words.contains(other.head) && other.words.contains(one.head));
  }

  /** Whether the first names a broader dish and narrows it another way: 動物パン against カレーパン. */
  private boolean isOtherKind(NamedDish broader, NamedDish other) {
    return !other.words.containsAll(broader.modifiers)
        && other.dishes.stream()
            .anyMatch(
                dish -> broader.dishes.stream().anyMatch(own -> hierarchy.isUnder(dish, own)));
  }

  /** Whether each dish of the other is one of its own, or a broader or narrower one. */
  private boolean covers(NamedDish one, NamedDish other) {
    return other.dishes.stream()
        .allMatch(
            dish ->
                one.dishes.stream()
                    .anyMatch(
                        own ->
                            own.equals(dish)
                                || hierarchy.isUnder(own, dish)
                                || hierarchy.isUnder(dish, own)));
  }
}
