package org.ajimi.generation.runs;

import java.nio.file.Files;
import java.nio.file.Path;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.neural.worker.Worker;
import org.ajimi.project.Project;
import org.ajimi.purge.PurgeParticipant;
import org.osgi.service.component.annotations.Component;

/** Lets runs be compared after a purge. */
@Component
public final class RunPurgeParticipant implements PurgeParticipant {
  @Override
  public Path logs() {
    return Worker.logs();
  }

  @Override
  public void keepScores(Project project, Path folder, Services services, Progress progress) {
    var runs = new TrainingRuns(project, services);
    TrainingRun run = runs.open(folder);
    if (run.status().state() == RunState.FINISHED && !Files.exists(StoredScores.file(run))) {
      StoredScores.save(runs, run, progress);
    }
  }
}
