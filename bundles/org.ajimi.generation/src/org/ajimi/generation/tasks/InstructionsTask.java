package org.ajimi.generation.tasks;

import static org.ajimi.core.Language.say;
import static org.ajimi.neural.seq.TrainingSchedule.require;
import static org.ajimi.neural.seq.TrainingSchedule.requireRange;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.core.Shuffle;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.evaluation.checks.TitleChecker;
import org.ajimi.evaluation.metrics.Bleu;
import org.ajimi.evaluation.metrics.MetricColumn;
import org.ajimi.evaluation.metrics.Rouge;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.study.StepsText;
import org.ajimi.evaluation.study.SystemOutput;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.neural.seq.DecodingGuard;
import org.ajimi.text.CharacterClasses;

/**
 * Writes numbered steps from a list of ingredients.
 *
 * @param fewest the fewest ingredients of a recipe that is learnt from
 * @param most the most
 * @param words the most words in its steps
 * @param cleaned whether it learns text without capitals, digits and punctuation, as published
 */
public record InstructionsTask(int fewest, int most, int words, boolean cleaned)
    implements GenerationTask {
  /** The paper's filters. */
  public static final InstructionsTask USUAL = new InstructionsTask(5, 15, 100, false);

  public InstructionsTask {
    require(
        fewest >= 1 && most >= fewest && most <= 100,
        say("number of ingredients", "材料の数"),
        "1",
        "100");
    requireRange(say("number of words", "語数"), words, 1, 500);
  }

  @Override
  public Optional<Prompt> trainingPrompt(Recipe recipe, DishExtractor dishes) {
    Prompt prompt = prompt(recipe);
    int count = prompt.ingredients().size();
    if (count < fewest || count > most) {
      return Optional.empty();
    }
    int length = StepsText.words(prompt.reference()).size();
    return length > 0 && length <= words ? Optional.of(prompt) : Optional.empty();
  }

  public static Prompt prompt(Recipe recipe) {
    return new Prompt(
        recipe.id(),
        "",
        IngredientLine.names(recipe.ingredients()),
        "",
        StepsText.numbered(recipe.steps()));
  }

  /** For a cook's own ingredients. */
  public static Prompt prompt(List<String> ingredients) {
    List<String> names =
        IngredientLine.names(ingredients.stream().map(name -> new Ingredient(name, "")).toList());
    if (names.isEmpty()) {
      throw Problem.of("there is no ingredient to write from.", "もとになる材料がありません。");
    }
    return new Prompt("1", "", names, "", "");
  }

  @Override
  public String needs() {
    return say(
        "%d to %d ingredients, and steps of at most %d words",
        "%d〜%d 個の材料と、%d 語以内の手順", fewest, most, words);
  }

  @Override
  public List<String> source(Prompt prompt) {
    String names = String.join(", ", prompt.ingredients());
    return List.of(
        CharacterClasses.hasJapanese(names) ? String.join("、", prompt.ingredients()) : names);
  }

  @Override
  public String target(Prompt prompt) {
    return cleaned
        ? String.join(" ", StepsText.words(prompt.reference()))
        : StepsText.inOneLine(prompt.reference());
  }

  @Override
  public String present(String decoded) {
    return cleaned ? decoded : StepsText.fromOneLine(decoded);
  }

  /** Authors list ingredients in the order of use, but a cook types them in any. */
  @Override
  public BiFunction<Prompt, Random, Prompt> variants(List<Prompt> examples) {
    return (prompt, random) ->
        new Prompt(
            prompt.recipe(),
            "",
            Shuffle.of(prompt.ingredients(), random.nextLong(), "order"),
            "",
            prompt.reference());
  }

  @Override
  public TrainingWordCounts wordCounts(List<Prompt> training) {
    return TrainingWordCounts.ofWords(
        training.stream()
            .map(Prompt::reference)
            .filter(steps -> !CharacterClasses.hasJapanese(steps))
            .map(StepsText::words)
            .toList());
  }

  @Override
  public Function<Prompt, DecodingGuard> guards(
      TitleChecker checker, TrainingWordCounts wordCounts) {
    NavigableSet<String> lexicon = new TreeSet<>(wordCounts.unprompted().keySet());
    return prompt -> {
      var mentions = new IngredientMentions(prompt.ingredients(), checker);
      return new StepsGuard(
          mentions, mentions.isJapanese() ? Collections.emptyNavigableSet() : lexicon);
    };
  }

  @Override
  public String fallback(Prompt prompt) {
    return "";
  }

  @Override
  public TextKind textKind() {
    return TextKind.STEPS;
  }

  @Override
  public List<MetricColumn> metrics() {
    return Stream.<TextMetric>of(new Bleu.One(), new Bleu.Two(), new Rouge.One(), new Rouge.Two())
        .map(MetricColumn::of)
        .toList();
  }

  @Override
  public Map<String, Double> checks(
      List<String> texts, List<Prompt> prompts, TitleChecker checker, Services services) {
    List<IngredientMentions.Usage> usages =
        IntStream.range(0, texts.size())
            .mapToObj(
                i -> new IngredientMentions(prompts.get(i).ingredients(), checker).in(texts.get(i)))
            .toList();
    Function<Predicate<IngredientMentions.Usage>, Double> share =
        test -> usages.stream().filter(test).count() / (double) usages.size();
    Map<String, Double> byKey = new LinkedHashMap<>();
    byKey.put("uses_all", share.apply(usage -> usage.unused().isEmpty()));
    byKey.put("invents_none", share.apply(usage -> usage.invented().isEmpty()));
    byKey.put("uses_all_and_no_other", share.apply(usage -> usage.faults() == 0));
    return byKey;
  }

  @Override
  public Map<String, List<String>> baselines(
      List<Prompt> prompts, Supplier<List<Prompt>> training) {
    Map<String, List<String>> byName = new LinkedHashMap<>();
    byName.put(SystemOutput.ORIGINAL, prompts.stream().map(Prompt::reference).toList());
    byName.put("nearest recipe", NearestRecipeBaseline.references(prompts, training.get()));
    return byName;
  }
}
