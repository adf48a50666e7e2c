package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.RunFolder;
import org.ajimi.core.Services;
import org.ajimi.neural.worker.Worker;
import org.ajimi.project.Project;
import org.ajimi.purge.FileKind;
import org.ajimi.purge.PurgeParticipant;
import org.osgi.service.component.annotations.Component;

/** Lets runs be compared after a purge, and gives up the logs of workers. */
@Component
public final class RunPurgeParticipant implements PurgeParticipant {
  private static final FileKind LOG = FileKind.deleted("log", "Workers' logs", "ワーカーのログ");

  @Override
  public Map<Path, FileKind> filesOutside() {
    return Folders.list(Worker.logs()).stream()
        .filter(log -> log.getFileName().toString().matches("worker-.*\\.log"))
        .collect(Collectors.toMap(log -> log, log -> LOG));
  }

  /** Saves each finished run's scores, which are otherwise computed from its texts. */
  @Override
  public List<String> prepare(
      Project project, List<Path> locked, Services services, Progress progress) {
    List<String> remarks = new ArrayList<>();
    for (Path folder : locked.stream().filter(RunFolder::isRun).toList()) {
      // Two tasks with one key stop the purge here, while the runs can still be scored.
      var runs = new TrainingRuns(project, services);
      try {
        TrainingRun run = runs.open(folder);
        if (run.status().state() == RunState.FINISHED && !Files.exists(StoredScores.file(run))) {
          saveScores(runs, run, progress).ifPresent(remarks::add);
        }
      } catch (Problem e) {
        remarks.add(
            say(
                "The scores of %s could not be kept. %s",
                "%s のスコアは保存できませんでした。%s", folder.getFileName(), Problem.describe(e)));
      }
    }
    return remarks;
  }

  /** If an added metric or check fails, it saves Ajimi's own alone, and gives a remark. */
  private static Optional<String> saveScores(
      TrainingRuns runs, TrainingRun run, Progress progress) {
    try {
      StoredScores.save(runs, run, progress);
      return Optional.empty();
    } catch (Cancelled e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      Services own = type -> runs.services().find(type).filter(Services::isOwn);
      StoredScores.save(new TrainingRuns(runs.project(), own), run, progress);
      return Optional.of(
          say(
              "The scores of %s were kept without the added metrics and checks. %s",
              "%s のスコアは、追加された指標とチェックを除いて保存しました。%s", run.name(), Problem.describe(e)));
    }
  }
}
