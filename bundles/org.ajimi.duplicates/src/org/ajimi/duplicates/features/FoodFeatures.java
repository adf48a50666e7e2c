package org.ajimi.duplicates.features;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ajimi.core.Memoizer;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;
import org.ajimi.text.TextFolding;

/**
 * Compares two recipes food by food, and by the dish that they name. Each feature is higher for
 * recipes that are more alike. None depends on the rest of the corpus or analyses the steps' words.
 */
final class FoodFeatures implements PairFeature {
  private static final FeatureColumn MATCHED = column("foods_matched", "Foods matched", "食材の対応");
  private static final FeatureColumn LEADING =
      column("leading_foods_matched", "Leading foods matched", "主な食材の対応");
  private static final FeatureColumn KEPT = column("foods_kept", "Few foods changed", "食材の変更の少なさ");
  private static final FeatureColumn MAINS =
      column("main_foods_shared", "Main foods shared (log)", "共通する具材の数（対数）");
  private static final FeatureColumn SEASONINGS =
      column("seasonings_shared", "Seasonings shared (log)", "共通する調味料の数（対数）");
  private static final FeatureColumn SEASONINGS_KEPT =
      column("seasonings_kept", "Few seasonings changed", "調味料の変更の少なさ");
  private static final FeatureColumn COMPOSITION =
      column("composition", "Same composition", "材料構成の一致");
  private static final FeatureColumn CLOSE =
      column("proportions_close", "Close proportions", "配合比の近さ");
  private static final FeatureColumn EXACT =
      column("proportions_exact", "Exact proportions", "配合比の完全な一致");
  private static final FeatureColumn TIMES =
      column("times_shared", "Same cooking times", "調理時間の一致");
  private static final FeatureColumn METHODS =
      column("methods_shared", "Same ways of cooking", "調理法の一致");
  private static final FeatureColumn ENOUGH =
      column("foods_listed", "Enough foods to tell by", "判断できる食材の多さ");
  private static final FeatureColumn SPARSE_FOUND =
      column("sparse_title_found", "Title's words found, if foods are few", "食材が少ないときのタイトルの語の有無");
  private static final FeatureColumn SPARSE_SHARED =
      column("sparse_title_shared", "Whole title shared, if foods are few", "食材が少ないときのタイトル全体の一致");
  private static final FeatureColumn NAME = column("dish_name", "Similar dish name", "料理名の類似度");
  private static final FeatureColumn FOUND =
      column("title_words_found", "Title's words found in the other", "タイトルの語が相手にもある割合");
  private static final FeatureColumn TITLE_FOODS =
      column("title_foods_kept", "Foods of the title kept", "タイトルの食材の一致");
  private static final FeatureColumn KINSHIP = column("dish_kinship", "Related dishes", "料理の近さ");
  private static final FeatureColumn COMPATIBLE =
      column("dishes_compatible", "No other kind of dish", "別の種類の料理でないこと");
  private static final FeatureColumn MENU =
      column("menu_main_dish", "Same main dish of a set menu", "セットメニューの主菜の一致");

  /** Of the ratios of grams, as logarithms: by a third, and by a twentieth. */
  private static final double CLOSE_TOLERANCE = 0.3;

  private static final double EXACT_TOLERANCE = 0.05;

  /** What salt, pepper, oil and water each count for among the foods. */
  private static final double BASIC_WEIGHT = 0.2;

  /** With so many foods, a list says about two thirds of what a long one does. */
  private static final double FEW_FOODS = 3;

  private record Analysis(
      FoodList foods, TitleFacts title, Set<String> times, Set<String> methods) {}

  private static FeatureColumn column(String name, String english, String japanese) {
    return new FeatureColumn(name, english, japanese, true);
  }

  @Override
  public List<FeatureColumn> columns() {
    return List.of(
        MATCHED,
        LEADING,
        KEPT,
        MAINS,
        SEASONINGS,
        SEASONINGS_KEPT,
        COMPOSITION,
        CLOSE,
        EXACT,
        TIMES,
        METHODS,
        ENOUGH,
        SPARSE_FOUND,
        SPARSE_SHARED,
        NAME,
        FOUND,
        TITLE_FOODS,
        KINSHIP,
        COMPATIBLE,
        MENU);
  }

  @Override
  public PairFeature.Measure open(Corpus corpus, Consumer<String> notes, Progress progress) {
    var plain = new PlainWords(corpus.project());
    var vocabulary = IngredientVocabulary.of(corpus.project());
    var parser = new IngredientParser(vocabulary);
    var dishes = DishExtractor.of(corpus.project());
    var known = new Memoizer<String, Food>(name -> Food.of(name, vocabulary, plain));
    return new PerRecipeMeasure<Analysis>(
        stored -> {
          Recipe recipe = stored.recipe();
          FoodList foods = FoodList.of(recipe.ingredients(), parser, known::of);
          String steps = TextFolding.normalize(String.join("\n", recipe.steps()));
          return new Analysis(
              foods,
              TitleFacts.of(recipe.title(), foods, plain, dishes),
              CookingTimes.of(steps),
              CookingMethods.of(steps));
        },
        FoodFeatures::compare);
  }

  private static void compare(
      Analysis recipe, Analysis original, BiConsumer<FeatureColumn, OptionalDouble> out) {
    BiConsumer<FeatureColumn, Double> put =
        (column, value) -> out.accept(column, OptionalDouble.of(value));
    put.accept(TIMES, WeightedOverlap.of(recipe.times, original.times).jaccard().orElse(0));
    out.accept(METHODS, WeightedOverlap.of(recipe.methods, original.methods).jaccard());
    // A meal kit lists a pack or two, so only its title tells what is cooked.
    double sparse =
        Math.exp(-Math.min(recipe.foods.telling(), original.foods.telling()) / FEW_FOODS);
    put.accept(ENOUGH, 1 - sparse);
    if (!recipe.title.words().isEmpty() && !original.title.words().isEmpty()) {
      compareTitles(recipe.title, original.title, sparse, put);
    }
    if (recipe.foods.size() > 0 && original.foods.size() > 0) {
      var alignment = new FoodAlignment(recipe.foods, original.foods);
      compareFoods(alignment, put);
      out.accept(CLOSE, alignment.agreement(CLOSE_TOLERANCE));
      out.accept(EXACT, alignment.agreement(EXACT_TOLERANCE));
    }
  }

  private static void compareFoods(FoodAlignment alignment, BiConsumer<FeatureColumn, Double> put) {
    var all = alignment.shares((list, at) -> list.role(at) == Food.Role.BASIC ? BASIC_WEIGHT : 1);
    var mains = alignment.shares((list, at) -> list.role(at) == Food.Role.MAIN ? 1 : 0);
    var seasonings = alignment.shares((list, at) -> list.role(at) == Food.Role.SEASONING ? 1 : 0);
    put.accept(MATCHED, all.least());
    put.accept(LEADING, alignment.shares((list, at) -> list.bulk(at) / (1 + at)).least());
    put.accept(KEPT, all.kept());
    put.accept(MAINS, mains.logShared());
    put.accept(SEASONINGS, seasonings.logShared());
    put.accept(SEASONINGS_KEPT, seasonings.kept());
    put.accept(COMPOSITION, alignment.composition());
  }

  private static void compareTitles(
      TitleFacts one, TitleFacts other, double sparse, BiConsumer<FeatureColumn, Double> put) {
    double name = one.nameSimilarity(other).orElse(0);
    long missing = Math.max(one.foodsMissingFrom(other), other.foodsMissingFrom(one));
    boolean menu = one.isSetMenu() || other.isSetMenu();
    put.accept(NAME, name);
    double found = Math.max(one.shareFoundIn(other), other.shareFoundIn(one));
    double shared = WeightedOverlap.of(one.allWords(), other.allWords()).jaccard().orElse(0);
    put.accept(FOUND, found);
    put.accept(SPARSE_FOUND, 1 - sparse * (1 - found));
    put.accept(SPARSE_SHARED, 1 - sparse * (1 - shared));
    put.accept(TITLE_FOODS, 1.0 / (1 + missing));
    put.accept(KINSHIP, one.kinship(other));
    put.accept(COMPATIBLE, one.isOfAnotherKind(other) ? 0.0 : 1.0);
    put.accept(MENU, menu ? 2 * name - one.bestNameSimilarity(other) : 0);
  }
}
