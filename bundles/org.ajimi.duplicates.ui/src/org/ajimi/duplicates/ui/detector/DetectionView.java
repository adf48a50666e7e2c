package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.judging.Findings;
import org.ajimi.detector.judging.Proposal;
import org.ajimi.ui.Exports;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The Verdicts tab: applies a saved detector, and exports what follows. */
public final class DetectionView {
  private final Workspace workspace;
  private final Corpus corpus;
  private final Requests requests;
  private final Label summary;
  private final Button export;
  private final Composite body;
  private Optional<Findings> shown = Optional.empty();

  public DetectionView(Composite parent, Workspace workspace, Corpus corpus) {
    this.workspace = workspace;
    this.corpus = corpus;
    requests = new Requests(workspace, corpus);
    Kit kit = workspace.kit();
    Composite page = kit.page(parent);
    Composite bar = Kit.wide(kit.row(page, 4));
    kit.button(bar, say("Judge the candidates…", "候補を判定…"), this::detect);
    kit.button(bar, say("Order a campaign…", "キャンペーンを並べ替え…"), requests::order);
    summary = Kit.wide(kit.note(bar, ""));
    Map<String, Runnable> exports = new LinkedHashMap<>();
    exports.put(say("Recipes to remove…", "削除するレシピ…"), () -> export(Proposal.Action.REMOVE));
    exports.put(say("Recipes to rank lower…", "順位を下げるレシピ…"), () -> export(Proposal.Action.LOWER));
    exports.put(
        say("Every verdict…", "すべての判定…"),
        () -> Exports.sheet(workspace, "verdicts", shown.orElseThrow()::table));
    export = kit.menu(bar, say("Export", "書き出す"), exports);
    export.setEnabled(false);
    body = Kit.full(kit.sheet(page));
    new EmptyState(
            Kit.full(kit.sheet(kit.card(body, ""))),
            kit,
            say("Judge the whole corpus", "コーパス全体を判定する"),
            say(
                "A trained detector gives each candidate a probability, groups the copies under their originals, and proposes what to remove or rank lower. It deletes nothing.",
                "学習した検出器が各候補に確率を付け、重複をオリジナルごとにまとめて、削除や順位を下げる対象を提案します。レシピは削除しません。"))
        .offer(say("Train a detector…", "検出器を学習…"), requests::train)
        .offer(say("Judge the candidates…", "候補を判定…"), this::detect);
  }

  private void detect() {
    requests.detect(
        findings -> {
          if (!body.isDisposed()) {
            shown = Optional.of(findings);
            Kit.setText(summary, findings.summary());
            export.setEnabled(true);
            Kit.refill(body, () -> new VerdictTables(body, workspace.kit(), corpus, findings));
            workspace.tell(String.join(" ", findings.notes()));
          }
        });
  }

  private void export(Proposal.Action action) {
    Findings findings = shown.orElseThrow();
    Exports.sheet(workspace, action.key(), progress -> findings.recipesTo(action));
  }
}
