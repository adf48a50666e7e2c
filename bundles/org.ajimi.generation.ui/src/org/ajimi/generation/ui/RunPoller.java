package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Consumer;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.support.LatestOnlyJob;
import org.eclipse.swt.widgets.Composite;

/** Reads the runs each second while a view shows, since a command may be changing them too. */
final class RunPoller {
  private static final int PAUSE_MILLIS = 1000;

  private final PartSite site;
  private final Composite area;
  private final TrainingRuns runs;
  private final Consumer<List<RunSnapshot>> listener;
  private final LatestOnlyJob reading;
  private final Runnable tick = this::now;

  RunPoller(PartSite site, Consumer<List<RunSnapshot>> listener) {
    this.site = site;
    area = site.body();
    runs = site.workspace().shared(ModelsState.class).runs;
    this.listener = listener;
    reading = new LatestOnlyJob(site.workspace().jobs(), area);
    later();
  }

  void now() {
    if (area.isDisposed()) {
      return;
    }
    if (!area.isVisible()) {
      later();
      return;
    }
    reading.run(
        say("Reading the runs", "学習を読み込み中"),
        progress -> RunSnapshot.all(runs),
        all -> {
          later();
          listener.accept(all);
        },
        failure -> site.reload());
  }

  private void later() {
    area.getDisplay().timerExec(PAUSE_MILLIS, tick);
  }
}
