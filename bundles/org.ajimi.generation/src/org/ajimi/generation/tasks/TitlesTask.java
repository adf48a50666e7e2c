package org.ajimi.generation.tasks;

import static org.ajimi.core.Language.say;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.evaluation.checks.AnalysedTitle;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.checks.TitleCheck;
import org.ajimi.evaluation.metrics.MetricColumn;
import org.ajimi.evaluation.metrics.Rouge;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.NetworkArchitecture;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.RunPreset;
import org.ajimi.generation.runs.TitleInput;
import org.ajimi.generation.runs.TrainingSelection;
import org.ajimi.generation.runs.TrainingWordCounts;
import org.ajimi.neural.seq.DecodingGuard;
import org.osgi.service.component.annotations.Component;

/** Writes a title from a summary, and perhaps the dish and the main ingredients. */
@Component(service = GenerationTask.class)
public final class TitlesTask extends KeyedService.Named implements GenerationTask {
  public static final String KEY = "titles";
  private static final int MAIN_INGREDIENTS = 6;

  /** What nearly every recipe has, and nearly no title names. */
  private static final Pattern STAPLE =
      Pattern.compile(
          "お?(水|湯|塩|酒|油|砂糖|醤油|しょう[ゆ油])|料理酒|みりん|味醂|塩?・?(胡椒|こしょう|コショウ|コショー)|サラダ油|片栗粉|小麦粉|薄力粉|グラニュー糖|ベーキングパウダー|water|salt|pepper|oil|sugar|flour");

  private final TitleInput input;

  public TitlesTask() {
    this(TitleInput.INGREDIENTS);
  }

  public TitlesTask(TitleInput input) {
    super(KEY, "Titles", "タイトル", 1);
    this.input = input;
  }

  @Override
  public String reads() {
    return input.title();
  }

  @Override
  public GenerationTask configuredBy(TrainingSelection material) {
    return new TitlesTask(material.input());
  }

  /** Yamamoto and Kazama gave their models no ingredients, and cut titles at 25 tokens. */
  @Override
  public RunPlan plan(RunPreset preset) {
    NetworkArchitecture network = preset.architecture();
    if (!architectures().contains(network)) {
      throw Problem.of(
          "The GRU writes instructions only. Choose another architecture.",
          "GRU は手順の生成専用です。別のアーキテクチャを選んでください。");
    }
    var paper = new TrainingSelection(KEY, TitleInput.DISH, TrainingSelection.USUAL, 100, 25, 0);
    return preset.published()
        ? RunPlan.published(paper, network, network.publishedBase())
        : RunPlan.forShortTexts(KEY, preset);
  }

  @Override
  public List<TitleInput> inputs() {
    return List.of(TitleInput.values());
  }

  @Override
  public boolean prefersPopular() {
    return true;
  }

  @Override
  public Optional<Prompt> trainingPrompt(Recipe recipe, DishExtractor dishes) {
    return recipe.summary().isBlank()
        ? Optional.empty()
        : dishes.dish(recipe.title()).map(dish -> prompt(recipe, dish));
  }

  @Override
  public Prompt prompt(Recipe recipe, String dish) {
    return new Prompt(
        recipe.id(),
        dish,
        IngredientLine.names(recipe.ingredients()),
        Prompt.plain(recipe.summary()),
        Prompt.plain(recipe.title()));
  }

  /** What a poster typed. The ingredients are separated by commas or line breaks. */
  public static Prompt typed(String dish, String ingredients, String summary) {
    List<String> names = Prompt.names(List.of(ingredients.split("[、,，\\n]")));
    return new TitlesTask()
        .checked(new Prompt("1", Prompt.plain(dish), names, Prompt.plain(summary), ""));
  }

  @Override
  public Prompt checked(Prompt prompt) {
    if (prompt.dish().isEmpty() && prompt.summary().isEmpty() && prompt.ingredients().isEmpty()) {
      throw Problem.of(
          "there is nothing to write a title from. Give a dish, a summary or ingredients.",
          "タイトルのもとになる情報がありません。料理名、紹介文、材料のいずれかを指定してください。");
    }
    return prompt;
  }

  @Override
  public String needs() {
    return say(
        "a summary, and a title with a name from the dish dictionary", "紹介文と、料理名辞書の名前を含むタイトル");
  }

  @Override
  public List<String> source(Prompt prompt) {
    return switch (input) {
      case SUMMARY -> List.of(prompt.summary());
      case DISH -> List.of(prompt.dish(), prompt.summary());
      case INGREDIENTS -> List.of(prompt.dish(), String.join("、", main(prompt)), prompt.summary());
    };
  }

  private static List<String> main(Prompt prompt) {
    return prompt.ingredients().stream()
        .filter(name -> !STAPLE.matcher(name).matches())
        .limit(MAIN_INGREDIENTS)
        .toList();
  }

  @Override
  public BiFunction<Prompt, Random, Prompt> variants(List<Prompt> examples) {
    return new NounSwaps(examples)::vary;
  }

  @Override
  public TrainingWordCounts wordCounts(List<Prompt> training) {
    return TrainingWordCounts.of(training.stream().map(this::known).toList());
  }

  /** A model that is not told the dish is not held to it either, nor steered by it. */
  @Override
  public Function<Prompt, DecodingGuard> guards(
      FoodNameFinder foodNames, TrainingWordCounts wordCounts) {
    Map<String, Double> unprompted = wordCounts.unprompted();
    return prompt ->
        new TitleGuard(
            prompt,
            known(prompt).dish(),
            foodNames,
            new TitleReranker(wordCounts.chances(known(prompt), unprompted)));
  }

  /** As much of the prompt as the model reads. */
  private Prompt known(Prompt prompt) {
    return new Prompt(
        prompt.recipe(),
        input == TitleInput.SUMMARY ? "" : prompt.dish(),
        input == TitleInput.INGREDIENTS ? prompt.ingredients() : List.of(),
        prompt.summary(),
        prompt.reference());
  }

  @Override
  public String fallback(Prompt prompt) {
    return known(prompt).dish();
  }

  /** A title that needs no model, and is hard to beat. */
  static String template(Prompt prompt) {
    return "簡単♪"
        + prompt.ingredients().stream().findFirst().map(name -> name + "の").orElse("")
        + prompt.dish();
  }

  @Override
  public Optional<TextKind> textKind() {
    return Optional.of(TextKind.TITLES);
  }

  @Override
  public List<MetricColumn> metrics() {
    String recall = say("recall", "再現率");
    return List.of(
        MetricColumn.recallOf(new Rouge.One(), recall),
        MetricColumn.of(new Rouge.One()),
        MetricColumn.recallOf(new Rouge.Two(), recall),
        MetricColumn.of(new Rouge.Longest()));
  }

  private static List<TitleCheck> compared(Services services) {
    return TitleCheck.installed(services).stream().filter(TitleCheck::comparesRuns).toList();
  }

  @Override
  public Map<String, Double> checks(
      List<String> texts, List<Prompt> prompts, FoodNameFinder foodNames, Services services) {
    List<AnalysedTitle> titles =
        IntStream.range(0, texts.size())
            .mapToObj(
                i ->
                    foodNames.analyse(
                        texts.get(i), prompts.get(i).asRecipe(prompts.get(i).reference())))
            .toList();
    Map<String, Double> byKey = new LinkedHashMap<>();
    for (TitleCheck check : compared(services)) {
      byKey.put(
          check.key() + "_right",
          titles.stream()
              .flatMap(title -> check.check(title).passed().stream())
              .mapToInt(passed -> passed ? 1 : 0)
              .average()
              .orElse(1));
    }
    byKey.put(
        "names_ingredient",
        texts.stream()
            .mapToInt(text -> foodNames.ingredientsIn(text).isEmpty() ? 0 : 1)
            .average()
            .orElse(0));
    return byKey;
  }

  @Override
  public Map<String, List<String>> baselines(
      List<Prompt> prompts, Supplier<List<Prompt>> training) {
    Map<String, List<String>> byName = new LinkedHashMap<>();

    byName.put("dish alone", prompts.stream().map(Prompt::dish).toList());
    byName.put("template", prompts.stream().map(TitlesTask::template).toList());
    return byName;
  }

  @Override
  public Map<String, String> labels(Services services) {
    Map<String, String> labels = new HashMap<>();
    compared(services).forEach(check -> labels.put(check.key() + "_right", check.title()));
    labels.put("names_ingredient", say("Names ingredient", "材料名あり"));
    labels.put("dish alone", say("The dish alone", "料理名のみ"));
    labels.put("template", say("A fixed template", "固定テンプレート"));
    return labels;
  }
}
