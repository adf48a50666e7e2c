package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.metrics.MetricColumn;
import org.ajimi.evaluation.metrics.Rouge;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TextPair;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.neural.seq.DecodingGuard;
import org.ajimi.neural.seq.Precision;

/**
 * A service that says what one kind of run learns to write. Runs, training and decoding are the
 * same for all. A worker makes its own instance, outside Equinox, so the class is public and has a
 * public constructor without arguments.
 */
public interface GenerationTask extends KeyedService {
  /** What is known of a recipe, with the text to learn as its reference. The dish may be empty. */
  Prompt prompt(Recipe recipe, String dish);

  /** The encoder reads these, with a separator after each. */
  List<String> source(Prompt prompt);

  /** What the encoder reads, for people. */
  String reads();

  static List<GenerationTask> installed(Services services) {
    return KeyedService.installed(services, GenerationTask.class);
  }

  /** The task as one run has set it up. */
  default GenerationTask configuredBy(TrainingSelection material) {
    return this;
  }

  /** The settings that a new run starts from. These suit a text of one line. */
  default RunPlan plan(RunPreset preset) {
    return RunPlan.forShortTexts(key(), preset);
  }

  default List<NetworkArchitecture> architectures() {
    return NetworkArchitecture.WITH_BASE;
  }

  /** The choices of {@link TrainingSelection#input}; none if the task ignores it. */
  default List<TitleInput> inputs() {
    return List.of();
  }

  /** Whether it heeds {@link TrainingSelection#filter}. */
  default boolean usesFilter() {
    return false;
  }

  /** Whether it learns only from popular recipes, unless told otherwise. */
  default boolean prefersPopular() {
    return false;
  }

  /** The recipe as a training example, if it is fit for that. Several threads call it at once. */
  default Optional<Prompt> trainingPrompt(Recipe recipe, DishExtractor dishes) {
    return Optional.of(prompt(recipe, dishes.dish(recipe.title()).orElse("")))
        .filter(prompt -> !prompt.reference().isBlank());
  }

  /** What a recipe needs to be fit, to end the sentence "A recipe needs …". */
  default String needs() {
    return say("the text that is to be learnt", "学習の対象となる文章");
  }

  /** Refuses a user's prompt that has too little to write from. */
  default Prompt checked(Prompt prompt) {
    return prompt;
  }

  /** What the decoder is trained to write. */
  default String target(Prompt prompt) {
    return prompt.reference();
  }

  /** Makes variants of training examples, with words from the others. */
  default BiFunction<Prompt, Random, Prompt> variants(List<Prompt> examples) {
    return (prompt, random) -> prompt;
  }

  /** How its models write, unless told otherwise. */
  default GenerationSettings decoding() {
    return new GenerationSettings(1, 8, 0, 1, 1.5, 3, true, Precision.AUTO, 1);
  }

  /** A decoded text as people read it, in the form of a reference. */
  default String present(String decoded) {
    return decoded;
  }

  /** What its guards will need to know of the training recipes. */
  default TrainingWordCounts wordCounts(List<Prompt> training) {
    return TrainingWordCounts.ofWords(List.of());
  }

  /** Makes each recipe's guard. */
  default Function<Prompt, DecodingGuard> guards(
      FoodNameFinder foodNames, TrainingWordCounts wordCounts) {
    return prompt -> DecodingGuard.NONE;
  }

  /** The text to give where the guard refused everything that the model wrote. */
  default String fallback(Prompt prompt) {
    return "";
  }

  /**
   * Which of a recipe's texts it writes. If neither, its texts are scored as titles are, and no
   * blind study can judge them.
   */
  default Optional<TextKind> textKind() {
    return Optional.empty();
  }

  /** The metrics that validation follows, and with which a comparison of runs begins. */
  default List<MetricColumn> metrics() {
    return Stream.<TextMetric>of(new Rouge.One(), new Rouge.Longest())
        .map(MetricColumn::of)
        .toList();
  }

  /** Each text with its reference, as metrics see them. */
  default List<TextPair> pairs(List<String> texts, List<Prompt> prompts) {
    TextKind kind = textKind().orElse(TextKind.TITLES);
    return TextPair.of(
        texts.stream().map(kind::scored).toList(),
        prompts.stream().map(Prompt::reference).map(kind::scored).toList(),
        kind.splitting(TokenKind.WORDS),
        Progress.NONE);
  }

  /** The shares of texts that pass its checks, by key. */
  default Map<String, Double> checks(
      List<String> texts, List<Prompt> prompts, FoodNameFinder foodNames, Services services) {
    return Map.of();
  }

  /** The texts of systems that need no training, by name, beside the authors' own. */
  default Map<String, List<String>> baselines(
      List<Prompt> prompts, Supplier<List<Prompt>> training) {
    return Map.of();
  }

  /** What people call its checks and baselines, by their keys and names. */
  default Map<String, String> labels(Services services) {
    return Map.of();
  }
}
