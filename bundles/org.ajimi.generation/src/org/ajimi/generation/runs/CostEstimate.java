package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.ajimi.core.Progress;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.files.ModelHub;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.neural.seq.Network;
import org.ajimi.neural.worker.Device;
import org.ajimi.neural.worker.Hardware;

/**
 * What a plan will cost if it runs to its last epoch.
 *
 * @param memory bytes on the device
 * @param disk bytes of the model and its checkpoint
 * @param download bytes of the base that are still to fetch
 * @param measured whether the time rests on an earlier run of this project on the same hardware
 */
public record CostEstimate(
    int recipes,
    long weights,
    double seconds,
    long memory,
    long disk,
    long download,
    boolean measured) {
  /**
   * Multiplications a second in float32 on one core of an ordinary laptop, and on a desktop GPU.
   */
  private static final double CORE_SPEED = 3e10;

  private static final double GPU_SPEED = 8e12;

  /** Updating a weight takes about as long as this many multiplications. */
  private static final double UPDATE = 150;

  /** Java, libtorch and the base's vocabulary. */
  private static final long RUNTIME = 900L << 20;

  /** Tokens in a trimmed vocabulary grow about with the root of the text's length. */
  private static final double WORDS_PER_ROOT = 10;

  /**
   * @param split of the plan's material
   */
  public static CostEstimate of(
      TrainingRuns runs, RunPlan plan, DataSplit split, Hardware hardware, Progress progress) {
    var load =
        Load.of(runs, plan, split.training(), words -> plan.design().network(words, progress));
    Hardware resolved = hardware.resolved();
    OptionalDouble known = measuredSpeed(runs, plan, resolved);
    double speed =
        known.orElse(
            resolved.device() == Device.CUDA
                ? GPU_SPEED
                : CORE_SPEED * Math.pow(resolved.threads(), 0.8));
    long weights = load.network.weights();
    // Weights, two moments, gradients, and the decoder's copy for validation.
    double memory =
        RUNTIME
            + 20.0 * weights
            + 4 * plan.schedule().batch() * load.network.activations(load.source, load.target);
    double steps =
        (double) plan.schedule().epochs() * plan.schedule().stepsPerEpoch(split.training().size());
    return new CostEstimate(
        split.training().size(),
        weights,
        steps * load.perStep(plan) / speed,
        (long) memory,
        20 * weights,
        plan.design().hasBase() ? ModelHub.missingBytes(plan.design().base()) : 0,
        known.isPresent());
  }

  /** The network, and the mean tokens of an example, guessed from its letters. */
  private record Load(Network network, double source, double target) {
    static Load of(
        TrainingRuns runs, RunPlan plan, List<Prompt> training, IntFunction<Network> withWords) {
      TrainingSelection material = plan.material();
      GenerationTask task = runs.task(material);
      List<Prompt> sample = training.subList(0, Math.min(training.size(), 500));
      double source =
          mean(sample, prompt -> String.join(" ", task.source(prompt)), material.sourceLength());
      double target = mean(sample, task::target, material.targetLength());

      int used = (int) (WORDS_PER_ROOT * Math.sqrt(training.size() * (source + target))) + 1000;
      return new Load(withWords.apply(used), source, target);
    }

    private static double mean(List<Prompt> sample, Function<Prompt, String> text, int most) {
      return sample.stream()
          .mapToDouble(
              prompt ->
                  Math.min(
                      most,
                      2 + text.apply(prompt).chars().mapToDouble(c -> c < 128 ? 0.25 : 0.75).sum()))
          .average()
          .orElse(1);
    }

    double perStep(RunPlan plan) {
      return 3 * plan.schedule().batch() * network.products(source, target)
          + UPDATE * network.weights();
    }
  }

  private static OptionalDouble measuredSpeed(TrainingRuns runs, RunPlan plan, Hardware hardware) {
    List<TrainingRun> all = new ArrayList<>(runs.all());
    Collections.reverse(all);
    for (TrainingRun run : all) {
      if (run.hasModel()
          && run.installedTask().isPresent()
          && run.status().hardware().equals(hardware)
          && run.plan().schedule().precision() == plan.schedule().precision()) {
        LearningCurve curve = run.curve().orElseThrow();
        Network network = Network.of(JsonFile.read(run.folder().resolve("config.json")));
        double perStep =
            Load.of(runs, run.plan(), SplitPart.TRAINING.read(run.folder()), words -> network)
                .perStep(run.plan());
        return OptionalDouble.of(curve.step() * perStep / curve.seconds());
      }
    }
    return OptionalDouble.empty();
  }

  public String text() {
    String time =
        seconds < 5400
            ? say("%d min", "%d 分", Math.max(1, Math.round(seconds / 60)))
            : say("%.1f h", "%.1f 時間", seconds / 3600);
    return say(
            "%,d recipes and %.1f million weights. At most about %s, %.1f GB of memory and %.1f GB of disk.",
            "レシピ %,d 件、重み %.1f M 個。最長で約 %s、メモリ %.1f GB、ディスク %.1f GB です。",
            recipes,
            weights / 1e6,
            time,
            memory / 1e9,
            Math.max(0.1, disk / 1e9))
        + (measured
            ? say(" The time follows your last run.", "時間は前回の学習から求めました。")
            : say(" The time is a guess until one run has been timed here.", "一度学習するまで、時間は目安です。"))
        + (download > 0
            ? say(
                " The base is a download of %.1f GB.", "ベースモデル %.1f GB をダウンロードします。", download / 1e9)
            : "");
  }
}
