package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.core.Digest;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Shuffle;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.evaluation.study.NearCopies;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.tables.Json;

/**
 * A corpus's usable recipes in three parts. Near-copies are in one part, so nothing that is held
 * out was seen in training.
 *
 * @param minReports as applied
 * @param counted whether any recipe has a count of reports
 */
public record DataSplit(
    List<Prompt> training,
    List<Prompt> validation,
    List<Prompt> test,
    int minReports,
    boolean counted) {
  /** Fewer would leave nothing to validate on. */
  static final int FEWEST = 20;

  private static final int MOST_VALIDATION = 1000;
  private static final int MOST_TEST = 5000;

  /** It depends on the task, the least number of reports and the seed, so runs can be compared. */
  static DataSplit of(
      Corpus corpus, GenerationTask task, int minReports, long seed, Progress progress) {
    var dishes = DishExtractor.of(corpus.project());
    int size = corpus.version().size();
    boolean counted = hasReports(corpus, size, progress);
    int least = least(task, minReports, counted);
    record Example(Prompt prompt, Recipe recipe) {}
    List<Prompt> prompts = new ArrayList<>();
    try (var copies = NearCopies.asWritten(task.textKind().orElse(TextKind.TITLES))) {
      progress.begin(say("Choosing recipes", "レシピを選んでいます"), size);
      corpus.<Optional<Example>>map(
          0,
          size,
          progress,
          stored -> {
            Recipe recipe = stored.recipe();
            return recipe.reports().orElse(0) < least
                ? Optional.empty()
                : task.trainingPrompt(recipe, dishes).map(p -> new Example(p, recipe));
          },
          found ->
              found.ifPresent(
                  example -> {
                    prompts.add(example.prompt);
                    copies.add(example.recipe);
                  }));
      if (prompts.size() < FEWEST) {
        throw tooFew(prompts.size(), size, least, task);
      }
      return divide(prompts, copies.groups(progress), seed, least, counted);
    }
  }

  /** A corpus that has counts shows one early, so stretches of doubling length are read. */
  private static boolean hasReports(Corpus corpus, int size, Progress progress) {
    progress.begin(say("Looking for cooking reports", "つくれぽ数を確認しています"), size);
    Set<Boolean> found = new HashSet<>();
    for (int from = 0; from < size && !found.contains(true); from = 2 * from + FEWEST) {
      int to = Math.min(size, 2 * from + FEWEST);
      corpus.map(from, to, progress, stored -> stored.recipe().reports().isPresent(), found::add);
    }
    return found.contains(true);
  }

  private static int least(GenerationTask task, int minReports, boolean counted) {
    if (minReports == TrainingSelection.USUAL) {
      return counted && task.prefersPopular() ? RecipeDraw.POPULAR_FROM : 0;
    }
    if (minReports > 0 && !counted) {
      throw Problem.of(
          "No recipe in this corpus has a count of cooking reports, so popular ones cannot be chosen. Import a \"reports\" column, or set the least reports to 0 (in the advanced settings, or --min-reports 0).",
          "このコーパスにはつくれぽ数がないため、人気レシピを選べません。reports 列を取り込むか、つくれぽ数の下限を 0 にしてください（詳細設定、または --min-reports 0）。");
    }
    return minReports;
  }

  private static Problem tooFew(int usable, int all, int least, GenerationTask task) {
    String popular =
        least == 0
            ? ""
            : say(
                " It also needs %,d reports; lower that in the advanced settings, or with --min-reports.",
                "つくれぽも %,d 件以上必要です（詳細設定か --min-reports で下げられます）。", least);
    return Problem.of(
        "Only %,d of the %,d recipes can be learnt from, and training needs %d. A recipe needs %s.%s",
        "%2$,d 件のうち学習に使えるレシピは %1$,d 件で、%3$d 件以上必要です。レシピには%4$sが必要です。%5$s",
        usable,
        all,
        FEWEST,
        task.needs(),
        popular);
  }

  /**
   * @param groups for each prompt, a number that it shares with its near-copies
   */
  static DataSplit divide(
      List<Prompt> prompts, int[] groups, long seed, int least, boolean counted) {
    // By id, so that the order of import does not matter.
    Map<Integer, List<Prompt>> components = new LinkedHashMap<>();
    Comparator<Integer> byId = Comparator.comparing(i -> prompts.get(i).recipe());
    for (int i : IntStream.range(0, prompts.size()).boxed().sorted(byId).toList()) {
      components.computeIfAbsent(groups[i], group -> new ArrayList<>()).add(prompts.get(i));
    }
    int tenth = prompts.size() / 10;
    var split =
        new DataSplit(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), least, counted);
    for (List<Prompt> component : Shuffle.of(components.values(), seed, "split")) {
      if (split.test.size() + component.size() <= Math.min(tenth, MOST_TEST)) {
        split.test.addAll(component);
      } else if (split.validation.size() + component.size() <= Math.min(tenth, MOST_VALIDATION)) {
        split.validation.addAll(component);
      } else {
        split.training.addAll(component);
      }
    }
    if (split.test.isEmpty() || split.validation.isEmpty()) {
      throw Problem.of(
          "The recipes are nearly all copies of one another, so none can be held out. Import more varied ones.",
          "レシピがほぼすべて互いのコピーのため、評価用に取り分けられません。ほかのレシピも取り込んでください。");
    }
    return split;
  }

  /** Names the held-out recipes and their texts. Runs with the same name can be compared. */
  String testName() {
    MessageDigest digest = Digest.start();
    test.forEach(prompt -> digest.update(Json.bytes(JsonRecords.json(prompt))));
    return HexFormat.of().formatHex(digest.digest(), 0, 6);
  }
}
