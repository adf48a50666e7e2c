package org.ajimi.detector.matching;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.corpus.importing.ReadRecipes;
import org.ajimi.detector.Detector;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * Checks the recipes of files against the corpus, without importing them.
 *
 * @param top how many originals a recipe is given at most
 */
public record MatchFiles(Corpus corpus, Services services, Detector detector, int top) {
  private static final int BATCH = 512;
  private static final int MOST = 1000;

  /** By ids, with ranks from 1. */
  public record Row(String recipe, String original, int rank, double probability) {}

  /** The matches in the files' order, and what became of the files' rows. */
  public record Result(List<Row> rows, ImportResult read) {
    public Sheet table() {
      return Sheet.of(
          "matches",
          List.of("recipe", "original", "rank", "probability"),
          rows,
          row ->
              Json.object()
                  .put("recipe", row.recipe)
                  .put("original", row.original)
                  .put("rank", row.rank)
                  .put("probability", row.probability));
    }

    public String summary() {
      long likely =
          rows.stream().filter(r -> r.rank == 1 && r.probability > FittedModel.THRESHOLD).count();
      return say(
          "Of %,d recipes, %,d have a likely duplicate in the project.",
          "%,d 件のうち %,d 件は、プロジェクト内のレシピと重複している可能性が高いです。", read.added(), likely);
    }
  }

  public MatchFiles {
    if (top < 1 || top > MOST) {
      throw Problem.of("--top must be from 1 to %,d.", "--top は 1 から %,d の範囲で指定してください。", MOST);
    }
  }

  public Result run(ImportPlan plan, Consumer<String> notes, Progress progress) {
    if (corpus.version().size() == 0) {
      throw Problem.of(
          "The project has no recipes to match against. Import some first.",
          "照合するレシピがプロジェクトにありません。先に取り込んでください。");
    }
    plan.checked();
    List<Row> rows = new ArrayList<>();
    List<StoredRecipe> batch = new ArrayList<>();
    try (var matcher = new RecipeMatcher(corpus, services, detector, notes, progress)) {
      ImportResult read =
          ReadRecipes.run(
              plan,
              row -> row.stored(""),
              (posting, recipe) -> {
                batch.add(recipe.withId(posting.id()));
                if (batch.size() == BATCH) {
                  drain(batch, matcher, rows, progress);
                }
              },
              progress,
              notes);
      drain(batch, matcher, rows, progress);
      return new Result(rows, read);
    }
  }

  private void drain(
      List<StoredRecipe> batch, RecipeMatcher matcher, List<Row> rows, Progress progress) {
    var matches = matcher.match(batch, top, Progress.quiet(progress));
    for (int at = 0; at < batch.size(); at++) {
      String id = batch.get(at).recipe().id();
      List<RecipeMatcher.Match> found = matches.get(at);
      List<RecipePosting> originals =
          corpus.postings(found.stream().mapToInt(RecipeMatcher.Match::original).toArray());
      for (int rank = 0; rank < found.size(); rank++) {
        rows.add(new Row(id, originals.get(rank).id(), rank + 1, found.get(rank).probability()));
      }
    }
    batch.clear();
  }
}
