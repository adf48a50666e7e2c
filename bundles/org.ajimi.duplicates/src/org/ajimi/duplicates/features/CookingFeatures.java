package org.ajimi.duplicates.features;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.cooking.CookingProfiler;
import org.ajimi.duplicates.cooking.CookingSimilarity;
import org.ajimi.duplicates.cooking.TermWeights;
import org.ajimi.project.Project;

/** The similarities by which the cooking source finds its candidates. */
public final class CookingFeatures implements PairFeature {
  private static final FeatureColumn OVERALL =
      new FeatureColumn("cooking_similarity", "Similarity of what is cooked", "材料と調理の類似度", true);
  private static final FeatureColumn INGREDIENTS =
      new FeatureColumn("cooking_ingredients", "Rare ingredients shared", "珍しい材料の一致", true);
  private static final FeatureColumn PROPORTIONS =
      new FeatureColumn("cooking_proportions", "Equal proportions", "配合比の一致", true);
  private static final FeatureColumn DISH =
      new FeatureColumn("cooking_dish", "Dish and title shared", "料理名とタイトルの一致", true);
  private static final FeatureColumn STEPS =
      new FeatureColumn("cooking_steps", "Actions and tools shared", "調理動作と器具の一致", true);

  /** With the project's dictionaries as they are now. */
  public static CookingProfiler profiler(Project project) {
    var words = new PlainWords(project);
    return new CookingProfiler(project, words::of, words.edition());
  }

  @Override
  public List<FeatureColumn> columns() {
    return List.of(OVERALL, INGREDIENTS, PROPORTIONS, DISH, STEPS);
  }

  @Override
  public PairFeature.Measure open(Corpus corpus, Consumer<String> notes, Progress progress) {
    CookingProfiler profiler = profiler(corpus.project());
    TermWeights weights = TermWeights.of(corpus, profiler, progress);
    return new PerRecipeMeasure<int[]>(
        stored -> profiler.profile(stored.recipe()),
        (recipe, original, out) -> {
          var similarity = new CookingSimilarity(recipe, weights);
          out.accept(OVERALL, OptionalDouble.of(similarity.overall(original)));
          out.accept(INGREDIENTS, similarity.ingredients(original));
          out.accept(PROPORTIONS, similarity.proportions(original));
          out.accept(DISH, similarity.dish(original));
          out.accept(STEPS, similarity.steps(original));
        });
  }
}
