package org.ajimi.dictionary.ui.ingredients;

import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** A container that keeps the focus on its shortcuts, so that Enter presses no button by chance. */
final class FocusKeeper extends Composite {
  private final Runnable takeFocus;
  private boolean disposing;

  FocusKeeper(Composite parent, Runnable takeFocus) {
    super(parent, SWT.NONE);
    this.takeFocus = takeFocus;
    setBackground(parent.getBackground());
    setLayout(new FillLayout());
    addListener(SWT.Dispose, event -> disposing = true);
    // Turning to the perspective, or clicking Undo, leaves the focus on a button above the tab.
    addListener(SWT.Paint, event -> getDisplay().asyncExec(this::reclaim));
  }

  /** SWT also asks while it disposes of the children. */
  @Override
  public boolean setFocus() {
    if (!disposing) {
      takeFocus.run();
    }
    return !disposing;
  }

  private void reclaim() {
    if (!disposing && isVisible() && getDisplay().getFocusControl() instanceof Button button) {
      Composite around = button.getParent();
      while (around != this && !(around instanceof Shell)) {
        around = around.getParent();
      }
      if (around == getShell()) {
        takeFocus.run();
      }
    }
  }
}
