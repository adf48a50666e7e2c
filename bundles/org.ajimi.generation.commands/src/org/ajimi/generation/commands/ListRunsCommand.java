package org.ajimi.generation.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models list")
@Command(
    description = {"Lists the project's training runs.", "学習を一覧します。"},
    footer = "  ajimi models list")
public final class ListRunsCommand extends ProjectCommand {
  @Mixin OutOption out = new OutOption();

  @Override
  protected void run(Project project, Terminal terminal) {
    var runs = new TrainingRuns(project, terminal.services());
    List<TrainingRun> all = runs.all();
    runs.unreadable()
        .values()
        .forEach(
            fault -> {
              terminal.message(fault);
              terminal.fail();
            });
    var table =
        new Sheet(
            "runs",
            List.of(
                "name",
                "task",
                "architecture",
                "input",
                "state",
                "step",
                "steps",
                "validation_loss"),
            rows -> all.forEach(run -> rows.accept(row(run))));
    terminal.rows(
        table,
        out.checked(),
        all.isEmpty()
            ? say(
                "There are no runs. 'ajimi titles train' starts one.",
                "学習はまだありません。'ajimi titles train' で始められます。")
            : "");
  }

  private static ObjectNode row(TrainingRun run) {
    ObjectNode row =
        Json.object()
            .put("name", run.name())
            .put("task", run.taskKey())
            .put("architecture", run.plan().design().architecture().key())
            .put("input", run.plan().material().input().key())
            .put("state", run.status().state().key());
    Optional<LearningCurve> curve = run.curve();
    curve.ifPresent(now -> row.put("step", now.step()).put("steps", now.steps()));
    curve
        .flatMap(LearningCurve::best)
        .ifPresent(best -> row.put("validation_loss", (float) best.loss()));
    return row;
  }
}
