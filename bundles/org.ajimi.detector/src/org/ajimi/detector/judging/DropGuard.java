package org.ajimi.detector.judging;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ajimi.core.Io;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.TermHierarchy;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.duplicates.features.PlainWords;
import org.ajimi.project.Project;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.Morpheme;
import org.ajimi.text.MorphologicalAnalyser;
import org.ajimi.text.TextFolding;

/**
 * Says when a duplicate must not be dropped unasked: the titles name different dishes, the two
 * share nothing but placeholders or boilerplate, or the detector is unsure. In doubt it holds the
 * recipe back. Any thread may call.
 */
public final class DropGuard {
  /** Below this similarity of the ingredients, a match rests on the steps alone. */
  private static final double FEW_INGREDIENTS_SHARED = 0.25;

  private static final double SAME_INGREDIENTS = 0.8;

  /** Below this similarity of the steps' wording, the two were not filled into one template. */
  private static final double REWORDED = 0.2;

  /** Below this probability, too many pairs are independent recipes for one dish. */
  private static final double SURE = 0.75;

  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern BRACKETED = Pattern.compile("[(\\[【][^()\\[\\]【】]*[)\\]】]");

  /** What follows the kind of dish in English, as in "Risotto with Peas". */
  private static final Pattern TAIL =
      Pattern.compile(" (?:with|in|for|on|over|from|by|[aà] la) .*");

  private final DishExtractor extractor;
  private final TermHierarchy hierarchy;
  private final PlainWords plain;
  private final IngredientVocabulary vocabulary;

  /** Plain words that tell nothing of the dish. */
  private final Set<String> praise = new HashSet<>();

  /** By a plain word: the dish that it names in English. */
  private final Map<String, String> englishDishes = new HashMap<>();

  /** By an English dish: the broader one. */
  private final Map<String, String> englishKinds = new HashMap<>();

  /** By the project's dictionaries as they are now. */
  public DropGuard(Project project) {
    extractor = DishExtractor.of(project);
    hierarchy = extractor.snapshot().hierarchy();
    plain = new PlainWords(project);
    vocabulary = IngredientVocabulary.of(project);
    wordLines("praise.txt").forEach(words -> praise.addAll(plain.of(words)));
    wordLines("english-dishes.txt").forEach(this::addEnglishKind);
  }

  private void addEnglishKind(List<String> dishes) {
    for (String dish : dishes) {
      plain.of(List.of(dish.split("/"))).forEach(word -> englishDishes.put(word, dish));
      englishKinds.put(dish, dishes.get(0));
    }
  }

  private static Stream<List<String>> wordLines(String resource) {
    return Io.resourceText(DropGuard.class, resource)
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> List.of(line.split(" ")));
  }

  public NamedDish read(Recipe recipe) {
    String title = TextFolding.normalize(recipe.title());
    RecipeDetail detail = RecipeDetail.of(recipe);
    Set<String> words = new HashSet<>(wordsOf(title));
    if (detail == RecipeDetail.KIT) {
      // A number may be all that tells two kits apart.
      NUMBER.matcher(title).results().forEach(number -> words.add(number.group()));
    }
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
    String head = name.isEmpty() ? "" : name.get(name.size() - 1);
    String kind = englishDishes.get(head);
    if (dishes.isEmpty() && kind != null) {
      dishes.add(kind);
    }
    return new NamedDish(
        dishes,
        words,
        modifiers,
        foodsIn(title),
        head,
        detail,
        plain.of(IngredientLine.names(recipe.ingredients())));
  }

  private List<String> foodsIn(String title) {
    Stream<String> words =
        CharacterClasses.hasJapanese(title)
            ? MorphologicalAnalyser.of(title).stream()
                .filter(word -> word.is("名詞"))
                .map(Morpheme::surface)
            : Stream.of(title.split("\\P{L}+"));
    return plain.of(words.filter(word -> vocabulary.find(word).isPresent()).toList());
  }

  private List<String> wordsOf(String text) {
    return plain.of(List.of(text)).stream()
        .filter(word -> !praise.contains(word) && !word.chars().allMatch(Character::isDigit))
        .toList();
  }

  /** For two recipes of the same content. */
  public Optional<HoldReason> hold(NamedDish one, NamedDish other) {
    return hold(one, other, PairLikeness.SAME);
  }

  /** The same in both directions. */
  public Optional<HoldReason> hold(NamedDish one, NamedDish other, PairLikeness likeness) {
    return holdByText(one, other, likeness)
        .or(() -> unless(likeness.probability() >= SURE, HoldReason.UNSURE));
  }

  private Optional<HoldReason> holdByText(NamedDish one, NamedDish other, PairLikeness likeness) {
    if (!one.detail.hasSteps() || !other.detail.hasSteps()) {
      return unless(agreeWithoutSteps(one, other, likeness), HoldReason.BOILERPLATE);
    }
    if (!one.key().equals(other.key()) && mayDiffer(one, other, likeness)) {
      return Optional.of(HoldReason.DIFFERENT_DISHES);
    }
    return unless(likeness.ingredients() >= FEW_INGREDIENTS_SHARED, HoldReason.BOILERPLATE);
  }

  private static boolean agreeWithoutSteps(NamedDish one, NamedDish other, PairLikeness likeness) {
    return one.key().equals(other.key())
        && !(one.words.isEmpty() && one.dishes.isEmpty())
        && one.detail != RecipeDetail.NONE
        && other.detail != RecipeDetail.NONE
        && likeness.ingredients() >= SAME_INGREDIENTS;
  }

  /** The less that the content shows of the dish, the more closely the titles must agree. */
  private boolean mayDiffer(NamedDish one, NamedDish other, PairLikeness likeness) {
    if (one.detail == RecipeDetail.KIT || other.detail == RecipeDetail.KIT) {
      return true;
    }
    if (likeness.wording() < REWORDED && likeness.probability() >= SURE) {
      return nameDifferentFoods(one, other) || areOfDifferentKinds(one, other);
    }
    // A broader and a narrower dish are taken for one only where the content is the same.
    return nameDifferentDishes(one, other)
        || one.namesUnlistedFoodInPlaceOf(other)
        || other.namesUnlistedFoodInPlaceOf(one)
        || !likeness.equals(PairLikeness.SAME)
            && bothHaveDishes(one, other)
            && !Set.copyOf(one.dishes).equals(Set.copyOf(other.dishes));
  }

  private static boolean bothHaveDishes(NamedDish one, NamedDish other) {
    return !one.dishes.isEmpty() && !other.dishes.isEmpty();
  }

  private static boolean nameDifferentFoods(NamedDish one, NamedDish other) {
    return one.namesFoodMissingFrom(other) || other.namesFoodMissingFrom(one);
  }

  /** Whether both have dishes, and no broader dish takes in one of each. */
  private boolean areOfDifferentKinds(NamedDish one, NamedDish other) {
    return bothHaveDishes(one, other)
        && Collections.disjoint(withBroader(one.dishes), withBroader(other.dishes));
  }

  private Set<String> withBroader(List<String> dishes) {
    Set<String> all = new HashSet<>(dishes);
    for (String dish : dishes) {
      all.addAll(hierarchy.ancestors(dish));
      all.add(englishKinds.getOrDefault(dish, dish));
    }
    return all;
  }

  /** Whether they are not even worth a look: one has no steps, and the titles are unrelated. */
  public boolean areUnrelated(NamedDish one, NamedDish other) {
    return !(one.detail.hasSteps() && other.detail.hasSteps()) && nameDifferentDishes(one, other);
  }

  private static Optional<HoldReason> unless(boolean safe, HoldReason reason) {
    return safe ? Optional.empty() : Optional.of(reason);
  }

  private boolean nameDifferentDishes(NamedDish one, NamedDish other) {
    if (nameDifferentFoods(one, other)) {
      return true;
    }
    if (bothHaveDishes(one, other)) {
      return !(covers(one, other) && covers(other, one));
    }
    return !(one.words.containsAll(other.words)
        || other.words.containsAll(one.words)
        || one.words.contains(other.head) && other.words.contains(one.head));
  }

  /** Whether each dish of the other is one of its own, or a broader or narrower one. */
  private boolean covers(NamedDish one, NamedDish other) {
    Set<String> broader = withBroader(one.dishes);
    return other.dishes.stream()
        .allMatch(
            dish ->
                broader.contains(dish)
                    || !Collections.disjoint(withBroader(List.of(dish)), one.dishes));
  }
}
