package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A bar of buttons above a result, which an invitation stands in for at first. */
final class ResultPane {
  private final Workspace workspace;
  private final Composite buttons;
  private final Label summary;
  private final Button export;
  private final Composite body;

  /** The exports can be chosen once there is a result. */
  ResultPane(Composite parent, Workspace workspace, Map<String, Runnable> exports) {
    this.workspace = workspace;
    Kit kit = workspace.kit();
    Composite page = kit.page(parent);
    Composite bar = Kit.wide(kit.row(page, 3));
    buttons = kit.row(bar, 2);
    summary = Kit.wide(kit.note(bar, ""));
    export = kit.menu(bar, say("Export", "書き出す"), exports);
    export.setEnabled(false);
    body = Kit.full(kit.sheet(page));
  }

  void button(String text, Runnable action) {
    workspace.kit().button(buttons, text, action);
  }

  EmptyState invite(String heading, String explanation) {
    Kit kit = workspace.kit();
    return new EmptyState(Kit.full(kit.sheet(kit.card(body, ""))), kit, heading, explanation);
  }

  /** Does nothing if the corpus, and with it this pane, was replaced while the work ran. */
  void show(String text, List<String> notes, Consumer<Composite> fill) {
    if (!body.isDisposed()) {
      Kit.setText(summary, text);
      export.setEnabled(true);
      Kit.refill(body, () -> fill.accept(body));
      workspace.tell(String.join(" ", notes));
    }
  }
}
