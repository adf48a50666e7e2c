package org.ajimi.generation.runs;

import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.generation.tasks.Input;
import org.ajimi.neural.files.Hub;
import org.ajimi.neural.seq.Network;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.Schedule;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.neural.worker.Device;

/** Everything that decides a run's result, apart from the corpus and the dictionaries. */
public record Plan(Material material, Design design, Schedule schedule) {
  /** Ajimi's defaults for titles. */
  public static Plan titles(Architecture architecture, Input input, Device device) {
    boolean gpu = device == Device.CUDA;
    return new Plan(
        new Material(Task.TITLES, input, Material.USUAL, 100, 32, 0.5),
        new Design(architecture, architecture.usualBase(), gpu ? 0 : 4, true, WarmStart.Cross.COPY),
        new Schedule(8, gpu ? 32 : 16, 2e-4, 0.06, 0.01, 1, 0.1, 0, 2, Precision.AUTO, 1));
  }

  /** Refuses a base that does not fit, before anything large is downloaded. */
  void check(Progress progress) {
    Network network = design.network(Hub.config(design.base(), progress), 1);
    if (Math.max(material.sourceLength(), material.targetLength()) > network.longest()) {
      throw Problem.of(
          "%s reads at most %d tokens. Choose shorter lengths.",
          "%s が読めるのは %d トークンまでです。長さを短くしてください。", design.base(), network.longest());
    }
  }

  /** As Yamamoto and Kazama trained, with transformers' defaults for what they leave unsaid. */
  public static Plan publishedTitles(Architecture architecture, Input input) {
    return new Plan(
        new Material(Task.TITLES, input, Material.USUAL, 100, 25, 0),
        new Design(architecture, architecture.publishedBase(), 0, false, WarmStart.Cross.RANDOM),
        new Schedule(10, 8, 5e-5, 0.06, 0.01, 1, 0.1, 0.1, 2, Precision.AUTO, 1));
  }
}
