package org.ajimi.generation.ui;

import java.util.Optional;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Project;
import org.ajimi.ui.Screen;
import org.ajimi.ui.Workspace;
import org.eclipse.swt.widgets.Composite;

/** The Models perspective. Its training goes on through a change of tab, theme or language. */
public final class ModelsScreen extends Screen {
  private Optional<Studio> kept = Optional.empty();

  @Override
  protected void build(Composite parent, Workspace workspace, Project project) {
    Studio studio =
        kept.filter(it -> it.project == project).orElseGet(() -> new Studio(workspace, project));
    kept = Optional.of(studio);
    followCorpus(
        parent,
        workspace,
        new Corpus(project),
        () -> !studio.runs.all().isEmpty(),
        version -> new Desk(parent, studio));
  }
}
