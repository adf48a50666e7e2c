package org.ajimi.corpus.ui;

import org.ajimi.ui.Workspace;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.wizard.WizardDialog;

/** The command that opens the import wizard. */
public final class ImportHandler {
  @Execute
  void run(Workspace workspace) {
    var dialog = new WizardDialog(workspace.shell(), new ImportWizard(workspace));
    dialog.setHelpAvailable(false);
    dialog.setPageSize(960, 480);
    dialog.setBlockOnOpen(false);
    dialog.open();
  }
}
