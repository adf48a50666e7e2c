package org.ajimi.generation.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models list")
@Command(
    description = {"Lists the project's training runs.", "学習を一覧します。"},
    footer = "  ajimi models list")
public final class ListRunsCommand extends TableCommand {
  private static final List<String> COLUMNS =
      List.of("name", "task", "architecture", "input", "state", "step", "steps", "validation_loss");

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    var runs = new TrainingRuns(project, terminal.services());
    List<TrainingRun> all = runs.all();
    for (String fault : runs.unreadable().values()) {
      terminal.message(fault);
      terminal.fail();
    }
    String none =
        say(
            "There are no runs. 'ajimi titles train' starts one.",
            "学習はまだありません。'ajimi titles train' で始められます。");
    terminal.rows(
        Sheet.of("runs", COLUMNS, all, ListRunsCommand::row), file, all.isEmpty() ? none : "");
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
