package org.ajimi.generation.runs;

import java.nio.file.Files;
import java.nio.file.Path;
import org.ajimi.annotation.purge.RunKeeper;
import org.ajimi.core.Progress;
import org.ajimi.neural.worker.Worker;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;

/** Lets runs be compared after a purge. */
@Component
public final class ScoreKeeper implements RunKeeper {
  @Override
  public Path logs() {
    return Worker.logs();
  }

  @Override
  public void keepScores(Project project, Path folder, Progress progress) {
    Run run = Run.open(folder);
    if (run.status().state() == State.FINISHED && !Files.exists(KeptScores.file(run))) {
      KeptScores.save(project, run, progress);
    }
  }
}
