package org.ajimi.duplicates.features;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;

/** Features that ignore differences of spelling, and weigh what is shared by how rare it is. */
final class ContentFeatures implements PairFeature {
  private static final FeatureColumn READINGS =
      new FeatureColumn("reading_similarity", "Similarity of readings", "読みの類似度", false);
  private static final FeatureColumn PHRASES =
      new FeatureColumn("rare_phrases", "Rare phrases shared", "珍しい言い回しの一致", true);
  private static final FeatureColumn WORDS =
      new FeatureColumn("rare_words", "Rare words shared", "珍しい語の一致", true);
  private static final FeatureColumn NOVELTY =
      new FeatureColumn("novelty", "Share of new words", "新しい語の割合", true);
  private static final FeatureColumn INGREDIENTS =
      new FeatureColumn("ingredient_similarity", "Ingredient similarity", "材料の類似度", true);
  private static final FeatureColumn CHANGES =
      new FeatureColumn("ingredient_changes", "Ingredients changed (log)", "変わった材料の数（対数）", true);
  private static final FeatureColumn ADDITIONS =
      new FeatureColumn("ingredient_additions", "Ingredients added (log)", "増えた材料の数（対数）", true);
  private static final FeatureColumn SEASONING =
      new FeatureColumn(
          "seasoning_similarity", "Similarity without the main ingredient", "主材料以外の類似度", true);
  private static final FeatureColumn AMOUNTS =
      new FeatureColumn("amount_similarity", "Equal amounts", "分量の一致", true);
  private static final FeatureColumn TITLE =
      new FeatureColumn("title_similarity", "Title similarity", "タイトルの類似度", true);
  private static final FeatureColumn TITLE_ADDITIONS =
      new FeatureColumn("title_additions", "New words in the title (log)", "タイトルの新しい語（対数）", true);
  private static final FeatureColumn DISH =
      new FeatureColumn("dish_similarity", "Same kind of dish", "料理の種類の一致", true);

  private final boolean weighsRarity;

  ContentFeatures(boolean weighsRarity) {
    this.weighsRarity = weighsRarity;
  }

  @Override
  public List<FeatureColumn> columns() {
    return List.of(
        READINGS,
        PHRASES,
        WORDS,
        NOVELTY,
        INGREDIENTS,
        CHANGES,
        ADDITIONS,
        SEASONING,
        AMOUNTS,
        TITLE,
        TITLE_ADDITIONS,
        DISH);
  }

  @Override
  public PairFeature narrowedTo(List<FeatureColumn> wanted) {
    return new ContentFeatures(
        !Collections.disjoint(wanted, List.of(PHRASES, WORDS, NOVELTY, TITLE, DISH)));
  }

  @Override
  public PairFeature.Measure open(Corpus corpus, Consumer<String> notes, Progress progress) {
    var plain = new PlainWords(corpus.project());
    var parser = new IngredientParser(IngredientVocabulary.of(corpus.project()));
    DocumentFrequencies frequencies =
        weighsRarity
            ? DocumentFrequencies.of(corpus, plain, parser, progress)
            : new DocumentFrequencies(0);
    return new PerRecipeMeasure<RecipeWords>(
        stored -> RecipeWords.of(stored.recipe(), plain, parser),
        (recipe, original, out) -> compare(recipe, original, frequencies, out));
  }

  private static void compare(
      RecipeWords recipe,
      RecipeWords original,
      DocumentFrequencies frequencies,
      BiConsumer<FeatureColumn, OptionalDouble> out) {
    out.accept(READINGS, recipe.sounds().jaccard(original.sounds()));
    out.accept(
        PHRASES,
        WeightedOverlap.of(recipe.phrases(), original.phrases(), frequencies::rarity)
            .containment());
    WeightedOverlap words =
        WeightedOverlap.of(recipe.words(), original.words(), frequencies::rarity);
    out.accept(WORDS, words.jaccard());
    out.accept(NOVELTY, words.novelty());
    out.accept(INGREDIENTS, recipe.weighted().similarity(original.weighted()));
    out.accept(
        CHANGES,
        WeightedOverlap.of(recipe.weighted().names(), original.weighted().names()).logChanged());
    out.accept(ADDITIONS, recipe.weighted().logAdded(original.weighted()));
    out.accept(SEASONING, recipe.weighted().seasoningSimilarity(original.weighted()));
    out.accept(
        AMOUNTS,
        WeightedOverlap.of(recipe.weighted().measured(), original.weighted().measured()).jaccard());
    out.accept(
        TITLE,
        WeightedOverlap.of(recipe.title(), original.title(), frequencies::rarityInTitles)
            .containment());
    out.accept(TITLE_ADDITIONS, WeightedOverlap.of(recipe.title(), original.title()).logAdded());
    out.accept(DISH, recipe.dishes().namedIn(original.title(), frequencies::rarityInTitles));
  }
}
