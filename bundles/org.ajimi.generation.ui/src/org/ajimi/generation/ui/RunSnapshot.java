package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ajimi.charts.Chart;
import org.ajimi.generation.runs.RunState;
import org.ajimi.generation.runs.RunStatus;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.seq.LearningCurve;

/** A run as it stood when its files were read, so that the UI thread need read none. */
record RunSnapshot(
    TrainingRun run,
    RunStatus status,
    Optional<LearningCurve> curve,
    boolean hasModel,
    boolean hasScores) {
  static List<RunSnapshot> all(TrainingRuns runs) {
    return runs.all().stream()
        .map(
            run -> new RunSnapshot(run, run.status(), run.curve(), run.hasModel(), run.hasScores()))
        .toList();
  }

  /** The runs that have a model for a task, the newest first. */
  static List<TrainingRun> models(List<RunSnapshot> all, String task) {
    List<TrainingRun> models =
        new ArrayList<>(
            all.stream()
                .filter(it -> it.hasModel && it.run.taskKey().equals(task))
                .map(RunSnapshot::run)
                .toList());
    Collections.reverse(models);
    return models;
  }

  String name() {
    return run.name();
  }

  boolean is(RunState state) {
    return status.state() == state;
  }

  List<LearningCurve.Check> checks() {
    return curve.map(LearningCurve::checks).orElse(List.of());
  }

  /** A run that stopped early is as done as one that did not. */
  double done() {
    return is(RunState.FINISHED) ? 1 : curve.map(it -> (double) it.step() / it.steps()).orElse(0.0);
  }

  /** The training loss by epoch. */
  List<Chart.Point> losses() {
    double perEpoch = run.plan().schedule().stepsPerEpoch(run.origin().training());
    return curve.map(LearningCurve::losses).orElse(List.of()).stream()
        .map(loss -> new Chart.Point(loss.step() / perEpoch, loss.loss()))
        .toList();
  }

  List<Chart.Point> validationLosses() {
    return checks().stream().map(check -> new Chart.Point(check.epoch(), check.loss())).toList();
  }

  /** The time trained so far; empty until it has begun. */
  String duration() {
    return curve
        .map(it -> Math.round(it.seconds()))
        .map(s -> String.format(Locale.ROOT, "%d:%02d:%02d", s / 3600, s / 60 % 60, s % 60))
        .orElse("");
  }

  /** What each validation scores. */
  List<String> scoreKeys() {
    return checks().stream()
        .limit(1)
        .flatMap(check -> check.review().scores().keySet().stream())
        .toList();
  }

  /** A score by epoch, in per cent. */
  List<Chart.Point> scores(String key) {
    return checks().stream()
        .filter(check -> check.review().scores().containsKey(key))
        .map(check -> new Chart.Point(check.epoch(), 100 * check.review().scores().get(key)))
        .toList();
  }

  static Chart byEpoch(Map<String, List<Chart.Point>> curves, String label) {
    return new Chart.Learning(curves, say("Epoch", "エポック"), label);
  }
}
