package org.ajimi.generation.commands;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.TextTable;
import org.ajimi.generation.runs.RunComparison;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.RunStatus;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** A run, for the terminal. */
final class RunText {
  private RunText() {}

  static String of(TrainingRun run) {
    RunPlan plan = run.plan();
    RunStatus status = run.status();
    var text = new StringJoiner("\n");
    text.add(
        run.name()
            + ": "
            + status.state().title()
            + (status.message().isEmpty() ? "" : ". " + status.message()));
    text.add(
        (plan.design().architecture().title() + " " + plan.design().base()).strip()
            + ", "
            + run.reads());
    text.add(run.folder().toString());
    run.curve()
        .filter(curve -> !curve.checks().isEmpty())
        .ifPresent(curve -> text.add("").add(TextTable.of(checks(curve)).stripTrailing()));
    return text.toString();
  }

  private static Sheet checks(LearningCurve curve) {
    List<String> columns = new ArrayList<>(List.of("epoch", "seconds", "validation_loss"));
    columns.addAll(curve.checks().get(0).review().scores().keySet());
    return Sheet.of("validations", columns, curve.checks(), RunText::row);
  }

  private static ObjectNode row(LearningCurve.Check check) {
    ObjectNode row =
        Json.object()
            .put("epoch", round(check.epoch()))
            .put("seconds", Math.round(check.seconds()))
            .put("validation_loss", round(check.loss()));
    check.review().scores().forEach((key, value) -> row.put(key, round(value)));
    return row;
  }

  private static double round(double value) {
    return Math.round(value * 1e3) / 1e3;
  }

  /** The scores are rounded only for reading. */
  static void compare(
      TrainingRuns runs, List<TrainingRun> chosen, Optional<Path> target, Terminal terminal) {
    var comparison = RunComparison.of(runs, chosen, terminal.progress());
    terminal.rows(comparison.table(target.isEmpty() && !terminal.wantsJson()), target, "");
  }

  /** The run's record, and its scores once it has finished. */
  static void print(TrainingRuns runs, TrainingRun run, Terminal terminal) {
    ObjectNode json = run.toJson();
    String text = of(run);
    if (run.hasScores()) {
      var comparison = RunComparison.of(runs, List.of(run), terminal.progress());
      comparison.table(false).rows().accept(json.putArray("scores")::add);
      text += "\n\n" + TextTable.of(comparison.table(true));
    }
    terminal.result(json, text);
  }
}
