package org.ajimi.generation.tasks;

import static org.ajimi.core.Language.say;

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
import org.ajimi.core.KeyedService;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.core.Shuffle;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.metrics.Bleu;
import org.ajimi.evaluation.metrics.MetricColumn;
import org.ajimi.evaluation.metrics.Rouge;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.study.StepsText;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.NetworkArchitecture;
import org.ajimi.generation.runs.NetworkDesign;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.RecipeFilter;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.RunPreset;
import org.ajimi.generation.runs.TitleInput;
import org.ajimi.generation.runs.TrainingSelection;
import org.ajimi.generation.runs.TrainingWordCounts;
import org.ajimi.neural.seq.DecodingGuard;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.TrainingSchedule;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.text.CharacterClasses;
import org.osgi.service.component.annotations.Component;

/** Writes numbered steps from a list of ingredients. */
@Component(service = GenerationTask.class)
public final class InstructionsTask extends KeyedService.Named implements GenerationTask {
  public static final String KEY = "instructions";
  private static final String NEAREST = "nearest recipe";

  private final RecipeFilter filter;

  public InstructionsTask() {
    this(RecipeFilter.USUAL);
  }

  public InstructionsTask(RecipeFilter filter) {
    super(KEY, "Instructions", "手順", 2);
    this.filter = filter;
  }

  @Override
  public String reads() {
    return say("ingredients", "材料");
  }

  @Override
  public GenerationTask configuredBy(TrainingSelection material) {
    return new InstructionsTask(material.filter());
  }

  @Override
  public List<NetworkArchitecture> architectures() {
    return List.of(NetworkArchitecture.values());
  }

  @Override
  public boolean usesFilter() {
    return true;
  }

  /** Anđelić trained on cleaned text, and from the whole of a base. */
  @Override
  public RunPlan plan(RunPreset preset) {
    NetworkArchitecture network = preset.architecture();
    boolean published = preset.published();
    boolean gpu = preset.onGpu() && !published;
    var recipes = new RecipeFilter(filter.fewest(), filter.most(), filter.words(), published);
    var material =
        new TrainingSelection(
            KEY,
            TitleInput.INGREDIENTS,
            TrainingSelection.USUAL,
            80,
            192,
            published ? 0 : 0.5,
            recipes);
    if (network == NetworkArchitecture.GRU) {
      return new RunPlan(
          material,
          new NetworkDesign(network, "", 0, !published, WarmStart.Cross.RANDOM),
          new TrainingSchedule(
              gpu ? 8 : 4, gpu ? 64 : 32, 3e-3, 0.04, 0.01, 1, 0.1, 0, 2, Precision.AUTO, 1));
    }
    String english =
        network.isRoberta() ? "FacebookAI/roberta-base" : "google-bert/bert-base-uncased";
    String base = preset.japanese() ? network.usualBase() : english;
    return published
        ? RunPlan.published(material, network, base)
        : new RunPlan(
            material,
            new NetworkDesign(network, base, gpu ? 4 : 2, true, WarmStart.Cross.COPY),
            new TrainingSchedule(
                gpu ? 8 : 3, gpu ? 32 : 16, 6e-4, 0.06, 0.01, 1, 0.1, 0, 2, Precision.AUTO, 1));
  }

  @Override
  public GenerationSettings decoding() {
    return new GenerationSettings(1, 4, 5, 0.8, 1, 6, true, Precision.AUTO, 1);
  }

  @Override
  public Optional<Prompt> trainingPrompt(Recipe recipe, DishExtractor dishes) {
    Prompt prompt = prompt(recipe, "");
    int count = prompt.ingredients().size();
    if (count < filter.fewest() || count > filter.most()) {
      return Optional.empty();
    }
    int length = StepsText.words(prompt.reference()).size();
    return length > 0 && length <= filter.words() ? Optional.of(prompt) : Optional.empty();
  }

  @Override
  public Prompt prompt(Recipe recipe, String dish) {
    return new Prompt(
        recipe.id(),
        "",
        IngredientLine.names(recipe.ingredients()),
        "",
        StepsText.numbered(recipe.steps()));
  }

  /** For a cook's own ingredients. */
  public static Prompt prompt(List<String> ingredients) {
    List<String> names = Prompt.names(ingredients);
    if (names.isEmpty()) {
      throw Problem.of("there is no ingredient to write from.", "もとになる材料がありません。");
    }
    return new Prompt("1", "", names, "", "");
  }

  @Override
  public Prompt checked(Prompt prompt) {
    if (prompt.ingredients().isEmpty()) {
      throw Problem.of("the recipe has no ingredients.", "レシピに材料がありません。");
    }
    return prompt;
  }

  @Override
  public String needs() {
    return say(
        "%d to %d ingredients, and steps of at most %d words",
        "%d〜%d 個の材料と、%d 語以内の手順", filter.fewest(), filter.most(), filter.words());
  }

  @Override
  public List<String> source(Prompt prompt) {
    String names = String.join(", ", prompt.ingredients());
    return List.of(
        CharacterClasses.hasJapanese(names) ? String.join("、", prompt.ingredients()) : names);
  }

  @Override
  public String target(Prompt prompt) {
    return filter.cleaned()
        ? String.join(" ", StepsText.words(prompt.reference()))
        : StepsText.inOneLine(prompt.reference());
  }

  @Override
  public String present(String decoded) {
    return filter.cleaned() ? decoded : StepsText.fromOneLine(decoded);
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
      FoodNameFinder foodNames, TrainingWordCounts wordCounts) {
    NavigableSet<String> lexicon = new TreeSet<>(wordCounts.unprompted().keySet());
    return prompt -> {
      var mentions = new IngredientMentions(prompt.ingredients(), foodNames);
      return new StepsGuard(
          mentions, mentions.isJapanese() ? Collections.emptyNavigableSet() : lexicon);
    };
  }

  @Override
  public Optional<TextKind> textKind() {
    return Optional.of(TextKind.STEPS);
  }

  @Override
  public List<MetricColumn> metrics() {
    return Stream.<TextMetric>of(new Bleu.One(), new Bleu.Two(), new Rouge.One(), new Rouge.Two())
        .map(MetricColumn::of)
        .toList();
  }

  @Override
  public Map<String, Double> checks(
      List<String> texts, List<Prompt> prompts, FoodNameFinder foodNames, Services services) {
    List<IngredientMentions.Usage> usages =
        IntStream.range(0, texts.size())
            .mapToObj(
                i ->
                    new IngredientMentions(prompts.get(i).ingredients(), foodNames)
                        .in(texts.get(i)))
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
    return Map.of(NEAREST, NearestRecipeBaseline.references(prompts, training.get()));
  }

  @Override
  public Map<String, String> labels(Services services) {
    return Map.ofEntries(
        Map.entry("uses_all", say("Uses all", "全材料を使う")),
        Map.entry("invents_none", say("Invents none", "余計な材料なし")),
        Map.entry("uses_all_and_no_other", say("All, and no other", "過不足なし")),
        Map.entry(NEAREST, say("The nearest recipe", "最も近いレシピ")));
  }
}
