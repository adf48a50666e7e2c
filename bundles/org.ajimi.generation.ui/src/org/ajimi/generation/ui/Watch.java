package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Consumer;
import org.ajimi.ui.Latest;
import org.eclipse.swt.widgets.Composite;

/** Reads the runs each second while an area shows, since a command may be changing them too. */
final class Watch {
  private static final int PAUSE_MILLIS = 1000;

  private final Composite area;
  private final Desk desk;
  private final Consumer<List<Standing>> listener;
  private final Latest reading;
  private final Runnable tick = this::now;

  Watch(Composite area, Desk desk, Consumer<List<Standing>> listener) {
    this.area = area;
    this.desk = desk;
    this.listener = listener;
    reading = new Latest(desk.studio.workspace.jobs(), area);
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
        progress -> Standing.all(desk.studio.runs),
        all -> {
          later();
          listener.accept(all);
        },
        failure -> desk.turnTo(desk.studio.front.get()));
  }

  private void later() {
    area.getDisplay().timerExec(PAUSE_MILLIS, tick);
  }
}
