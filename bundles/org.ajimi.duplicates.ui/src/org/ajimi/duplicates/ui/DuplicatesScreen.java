package org.ajimi.duplicates.ui;

import org.ajimi.corpus.Corpus;
import org.ajimi.project.Project;
import org.ajimi.ui.Screen;
import org.ajimi.ui.Workspace;
import org.eclipse.swt.widgets.Composite;

/** The Duplicates perspective: burst posters, the scan's pairs, and the way on to a campaign. */
public final class DuplicatesScreen extends Screen {
  @Override
  protected void build(Composite parent, Workspace workspace, Project project) {
    var corpus = new Corpus(project);
    followCorpus(
        parent, workspace, corpus, version -> new ScanView(parent, workspace, corpus).start());
  }
}
