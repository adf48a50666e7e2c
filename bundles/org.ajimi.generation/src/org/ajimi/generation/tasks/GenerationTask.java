package org.ajimi.generation.tasks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.evaluation.checks.TitleChecker;
import org.ajimi.evaluation.metrics.MetricColumn;
import org.ajimi.evaluation.metrics.TextPair;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.neural.seq.DecodingGuard;

/** What sets one kind of generator apart. Runs, training and decoding are the same for all. */
public interface GenerationTask {
  /** The recipe as a training example, if it is fit for that. */
  Optional<Prompt> trainingPrompt(Recipe recipe, DishExtractor dishes);

  /** What a recipe needs to be fit, to end the sentence "A recipe needs …". */
  String needs();

  /** The encoder reads these, with a separator after each. */
  List<String> source(Prompt prompt);

  /** What the decoder is trained to write. */
  String target(Prompt prompt);

  /** A decoded text as people read it, in the form of a reference. */
  String present(String decoded);

  /** Makes variants of training examples, with words from the others. */
  BiFunction<Prompt, Random, Prompt> variants(List<Prompt> examples);

  /** What its guards will need to know of the training recipes. */
  TrainingWordCounts wordCounts(List<Prompt> training);

  /** Makes each recipe's guard. */
  Function<Prompt, DecodingGuard> guards(TitleChecker checker, TrainingWordCounts wordCounts);

  /** The text to give where the guard refused everything that the model wrote. */
  String fallback(Prompt prompt);

  TextKind textKind();

  /** The metrics that validation follows, and with which a comparison of runs begins. */
  List<MetricColumn> metrics();

  /** Each text with its reference, as metrics see them. */
  default List<TextPair> pairs(List<String> texts, List<Prompt> prompts) {
    TextKind kind = textKind();
    return TextPair.of(
        texts.stream().map(kind::scored).toList(),
        prompts.stream().map(Prompt::reference).map(kind::scored).toList(),
        kind.splitting(TokenKind.WORDS),
        Progress.NONE);
  }

  /** The shares of texts that pass the automatic checks, by key. */
  Map<String, Double> checks(
      List<String> texts, List<Prompt> prompts, TitleChecker checker, Services services);

  /** The texts of systems that need no training, by name. */
  Map<String, List<String>> baselines(List<Prompt> prompts, Supplier<List<Prompt>> training);
}
