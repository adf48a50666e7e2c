package org.ajimi.ui.widgets;

import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** A card that explains one matter and offers what can be done about it. */
public final class ActionCard {
  private final Kit kit;
  private final Composite buttons;

  public ActionCard(Composite parent, Kit kit, String heading, String state, String explanation) {
    this.kit = kit;
    Composite card = Kit.wide(kit.card(parent, heading));
    ((GridData) card.getLayoutData()).verticalAlignment = SWT.FILL;
    if (!state.isEmpty()) {
      kit.paragraph(card, state).setForeground(kit.theme().ink());
    }
    kit.paragraph(card, explanation);
    buttons = kit.row(card, 0);
    buttons.setLayoutData(new GridData(SWT.BEGINNING, SWT.END, true, true));
    ((GridLayout) buttons.getLayout()).marginTop = Kit.GAP / 2;
  }

  public ActionCard offer(String label, Runnable action) {
    ((GridLayout) buttons.getLayout()).numColumns++;
    kit.button(buttons, label, action);
    return this;
  }
}
