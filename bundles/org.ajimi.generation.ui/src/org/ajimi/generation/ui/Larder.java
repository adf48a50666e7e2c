package org.ajimi.generation.ui;

import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.Checker;
import org.ajimi.generation.picking.Picker;
import org.ajimi.project.Project;

/** What the kitchen looks ingredients up in. It is slow to open, so keep it off the UI thread. */
final class Larder {
  private final Project project;
  private Optional<Picker> picker = Optional.empty();
  private Optional<Checker> checker = Optional.empty();

  Larder(Project project) {
    this.project = project;
  }

  synchronized Picker picker(Progress progress) {
    if (picker.filter(it -> it.isCurrent(project)).isEmpty()) {
      picker = Optional.of(Picker.open(project, progress));
      checker = Optional.empty();
    }
    return picker.orElseThrow();
  }

  synchronized Checker checker() {
    checker = checker.or(() -> Optional.of(Checker.of(project)));
    return checker.orElseThrow();
  }
}
