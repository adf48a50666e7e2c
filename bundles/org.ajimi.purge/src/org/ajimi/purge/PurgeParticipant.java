package org.ajimi.purge;

import java.nio.file.Path;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.project.Project;

/** The steps of a purge that need the training bundles. It is a service, absent without them. */
public interface PurgeParticipant {
  /** The folder, outside any project, where workers leave their logs. */
  Path logs();

  /** Saves a finished run's scores, which are otherwise computed from its texts. */
  void keepScores(Project project, Path run, Services services, Progress progress);
}
