package org.ajimi.duplicates.features;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.text.MorphologicalAnalyser;
import org.ajimi.text.TextFolding;

/** The two features of Oguni et al. (2018) that need no photo. */
final class PublishedFeatures implements PairFeature {
  private static final FeatureColumn TEXT =
      new FeatureColumn(FeatureColumn.TEXT, "Text similarity", "テキスト類似度", false);
  private static final FeatureColumn MORPHEMES =
      new FeatureColumn(FeatureColumn.MORPHEMES, "Morpheme change", "形態素数の変化率", false);

  private record Steps(TrigramSet grams, int morphemes) {}

  private final boolean countsMorphemes;

  PublishedFeatures(boolean countsMorphemes) {
    this.countsMorphemes = countsMorphemes;
  }

  @Override
  public List<FeatureColumn> columns() {
    return List.of(TEXT, MORPHEMES);
  }

  @Override
  public PairFeature narrowedTo(List<FeatureColumn> wanted) {
    return new PublishedFeatures(wanted.contains(MORPHEMES));
  }

  @Override
  public PairFeature.Measure open(Corpus corpus, Consumer<String> notes, Progress progress) {
    return new PerRecipeMeasure<Steps>(this::analyse, PublishedFeatures::compare);
  }

  private Steps analyse(StoredRecipe recipe) {
    int morphemes =
        countsMorphemes
            ? recipe.steps().stream()
                .mapToInt(step -> MorphologicalAnalyser.surfaces(step).size())
                .sum()
            : 0;
    return new Steps(TrigramSet.of(TextFolding.fold(String.join("", recipe.steps()))), morphemes);
  }

  private static void compare(
      Steps recipe, Steps original, BiConsumer<FeatureColumn, OptionalDouble> out) {
    out.accept(TEXT, recipe.grams.jaccard(original.grams));
    if (recipe.morphemes > 0 && original.morphemes > 0) {
      out.accept(MORPHEMES, OptionalDouble.of((double) recipe.morphemes / original.morphemes - 1));
    }
  }
}
