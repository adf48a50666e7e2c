package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;
import static org.ajimi.neural.seq.TrainingSchedule.require;
import static org.ajimi.neural.seq.TrainingSchedule.requireRange;

/**
 * What a run learns from.
 *
 * @param task the key of its {@link GenerationTask}
 * @param minReports recipes with fewer cooking reports are left out; {@link #USUAL} or at least 0
 * @param sourceLength the most tokens that are read
 * @param targetLength the most tokens that are written
 * @param filter which recipes instructions are trained on; titles ignore it
 * @param variants the share of each epoch's examples that is replaced by made-up variants
 */
public record TrainingSelection(
    String task,
    TitleInput input,
    int minReports,
    int sourceLength,
    int targetLength,
    double variants,
    RecipeFilter filter) {
  /** The paper's 100 where the corpus has counts, and every recipe where it has none. */
  public static final int USUAL = -1;

  public TrainingSelection {
    require(minReports >= USUAL, say("least number of reports", "つくれぽ数の下限"), "0", "2147483647");
    requireRange(say("source length", "入力の長さ"), sourceLength, 8, 512);
    requireRange(say("target length", "出力の長さ"), targetLength, 4, 512);
    requireRange(say("share of variants", "置き換える例の割合"), variants, 0, 1);
  }

  public TrainingSelection(
      String task,
      TitleInput input,
      int minReports,
      int sourceLength,
      int targetLength,
      double variants) {
    this(task, input, minReports, sourceLength, targetLength, variants, RecipeFilter.USUAL);
  }

  TrainingSelection with(TitleInput reads, RecipeFilter recipes) {
    return new TrainingSelection(
        task, reads, minReports, sourceLength, targetLength, variants, recipes);
  }
}
