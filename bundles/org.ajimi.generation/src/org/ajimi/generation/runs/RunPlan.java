package org.ajimi.generation.runs;

import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.neural.seq.Network;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.TrainingSchedule;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.text.CharacterClasses;

/** Everything that decides a run's result, apart from the corpus and the dictionaries. */
public record RunPlan(TrainingSelection material, NetworkDesign design, TrainingSchedule schedule) {
  /** Ajimi's defaults, as they were measured on titles. */
  public static RunPlan forShortTexts(String task, RunPreset preset) {
    NetworkArchitecture network = preset.architecture();
    return new RunPlan(
        new TrainingSelection(task, TitleInput.INGREDIENTS, TrainingSelection.USUAL, 100, 32, 0.6),
        new NetworkDesign(network, network.usualBase(), 4, true, WarmStart.Cross.COPY),
        new TrainingSchedule(
            7, preset.onGpu() ? 32 : 16, 4e-4, 0.06, 0.01, 1, 0.1, 0, 2, Precision.AUTO, 1));
  }

  /**
   * From the whole of a base, as Yamamoto and Kazama trained, with transformers' defaults for what
   * they leave unsaid.
   */
  public static RunPlan published(
      TrainingSelection material, NetworkArchitecture network, String base) {
    return new RunPlan(
        material,
        new NetworkDesign(network, base, 0, false, WarmStart.Cross.RANDOM),
        new TrainingSchedule(10, 8, 5e-5, 0.06, 0.01, 1, 0.1, 0.1, 2, Precision.AUTO, 1));
  }

  public RunPlan withInput(TitleInput input) {
    return new RunPlan(material.with(input, material.filter()), design, schedule);
  }

  public RunPlan withFilter(RecipeFilter filter) {
    return new RunPlan(material.with(material.input(), filter), design, schedule);
  }

  /** Whether most of a corpus's first recipes have Japanese titles. */
  public static boolean isJapanese(Corpus corpus) {
    List<StoredRecipe> first =
        corpus.get(IntStream.range(0, Math.min(corpus.version().size(), 100)).toArray());
    return 2
            * first.stream()
                .filter(stored -> CharacterClasses.hasJapanese(stored.recipe().title()))
                .count()
        >= first.size();
  }

  /** Refuses a base that does not fit, before anything large is downloaded. */
  void check(Progress progress) {
    Network network = design.network(1, progress);
    if (Math.max(material.sourceLength(), material.targetLength()) > network.longest()) {
      throw Problem.of(
          "%s reads at most %d tokens. Choose shorter lengths.",
          "%s が読めるのは %d トークンまでです。長さを短くしてください。", design.base(), network.longest());
    }
  }
}
