package org.ajimi.evaluation.study;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.annotation.setup.SystemTextItems;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.core.Shuffle;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.model.form.Form;
import org.ajimi.tables.Ids;

/**
 * A study to start: a campaign over the titles or steps that systems wrote for some drawn recipes.
 *
 * @param form a name for {@link ProjectForms#open}
 * @param control whether each recipe's real text is mixed in
 * @param overlap how many items everyone rates, the rest being split; empty for all of them
 */
public record NewStudy(
    String name,
    String form,
    List<Path> titles,
    RecipeDraw draw,
    boolean control,
    List<String> evaluators,
    OptionalInt overlap) {
  /**
   * What was started. It names no system.
   *
   * @param incomplete recipes that could not be drawn, because some system has no text for them
   */
  public record Started(CreateCampaign.Created created, DrawnRecipes drawn, int incomplete) {
    public int recipes() {
      return drawn.recipes().size();
    }

    public String summary() {
      var text = new StringJoiner(" ").add(created.summary()).add(drawn.summary());
      if (incomplete > 0) {
        text.add(
            say(
                "Passed over, for lack of some system's text: %,d.",
                "一部のシステムの文章がないため除いたレシピ: %,d 件。", incomplete));
      }
      return text.toString();
    }
  }

  public Started start(Corpus corpus, Services services, Clock clock, Progress progress) {
    FormSource source = new ProjectForms(corpus.project()).open(form);
    var types = FormTypes.installed(services);
    Form parsed = source.checked(types);
    if (!TextKind.isJudgedBy(parsed)) {
      throw Problem.of(
          "The form \"%s\" is not for titles or steps.", "フォーム「%s」はタイトル用でも手順用でもありません。", form);
    }
    List<SystemOutput> all = SystemOutput.read(titles, progress);
    Set<String> systems = all.stream().map(SystemOutput::system).collect(Collectors.toSet());
    Map<String, List<SystemOutput>> byRecipe =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    it -> Ids.plain(it.recipe()), TreeMap::new, Collectors.toList()));
    // Otherwise the recipes whose zeros one system's file has lost would merely be passed over.
    for (String id : byRecipe.keySet()) {
      List<SystemOutput> bare = byRecipe.getOrDefault(Ids.withoutZeros(id), List.of());
      if (!Ids.withoutZeros(id).equals(id) && !bare.isEmpty()) {
        bare.get(0).recipeIn(corpus);
      }
    }
    List<List<SystemOutput>> complete =
        byRecipe.values().stream().filter(rows -> rows.size() == systems.size()).toList();
    if (complete.isEmpty()) {
      throw Problem.of(
          "No recipe has a text from every system. Run each on the same recipes.",
          "すべてのシステムの文章がそろったレシピがありません。各システムを同じレシピで実行してください。");
    }
    TextKind textKind = TextKind.of(parsed);
    boolean addsControl = control && !systems.contains(SystemOutput.ORIGINAL);
    if (addsControl && textKind == TextKind.STEPS) {
      complete = withSteps(complete, corpus, progress);
    }
    DrawnRecipes drawn =
        draw.among(
            corpus,
            complete,
            rows -> rows.get(0).recipe(),
            rows -> rows.get(0).recipeIn(corpus),
            progress);
    List<NewItem> rows = new ArrayList<>();
    for (Recipe recipe : drawn.recipes()) {
      byRecipe
          .get(Ids.plain(recipe.id()))
          .forEach(title -> rows.add(title.about(recipe).item(textKind)));
      if (addsControl) {
        rows.add(
            new SystemOutput(recipe.id(), SystemOutput.ORIGINAL, textKind.real(recipe), "", p -> p)
                .item(textKind));
      }
    }
    var request =
        new NewCampaign(
            name,
            source,
            numbered(SystemTextItems.of(rows, types.compares(parsed))),
            evaluators,
            overlap,
            draw.seed(),
            SourceFileStamps.stamps(titles) + " " + draw.describe());
    return new Started(
        CreateCampaign.run(corpus, request, services, clock, progress),
        drawn,
        byRecipe.size() - complete.size());
  }

  /** Every recipe has a title, but one without steps has nothing to be the control. */
  private static List<List<SystemOutput>> withSteps(
      List<List<SystemOutput>> candidates, Corpus corpus, Progress progress) {
    progress.begin(say("Reading recipes", "レシピを読み込み中"), candidates.size());
    List<List<SystemOutput>> kept =
        candidates.stream()
            .peek(rows -> progress.advance(1))
            .filter(rows -> !TextKind.STEPS.real(rows.get(0).recipeIn(corpus)).isEmpty())
            .toList();
    if (kept.isEmpty()) {
      throw Problem.of(
          "None of these recipes has steps to mix in as the control. Start the study without one.",
          "対照として混ぜる手順のあるレシピがありません。対照なしで調査を開始してください。");
    }
    return kept;
  }

  /** Sorted by text before the shuffle, so that even the seed cannot reveal the table's order. */
  private List<NewItem> numbered(List<NewItem> items) {
    var byText =
        Comparator.comparing(NewItem::recipe)
            .thenComparing(NewItem::text)
            .thenComparing(NewItem::rival);
    List<NewItem> shuffled =
        Shuffle.of(items.stream().sorted(byText).toList(), draw.seed(), "study items");
    return IntStream.range(0, shuffled.size())
        .mapToObj(i -> shuffled.get(i).named(String.valueOf(i + 1)))
        .toList();
  }
}
