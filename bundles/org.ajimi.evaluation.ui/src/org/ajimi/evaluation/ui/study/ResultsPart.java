package org.ajimi.evaluation.ui.study;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.List;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.ui.EvaluationPart;
import org.ajimi.evaluation.ui.results.ResultsPanel;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.ItemView;
import org.eclipse.swt.widgets.Combo;

/** The Results view: a closed study's results, and the way to its report. */
public final class ResultsPart extends EvaluationPart {
  private TokenKind tokens = TokenKind.WORDS;

  @Override
  protected void build(PartSite site, List<Campaign> studies) {
    site.reloadWhenChosen();
    StudyPart.choose(site, studies).ifPresent(study -> open(site, study));
  }

  private void open(PartSite site, Campaign study) {
    if (!study.closed()) {
      site.emptyState(
              say("The systems are still hidden", "システム名はまだ伏せられています"),
              say(
                  "Results appear once the study is closed, so that nobody's answers can follow them.",
                  "回答が結果に影響されないよう、結果は調査を終了してから表示します。"))
          .addButton(
              say("See how far it has come", "進み具合を見る"),
              () -> site.workspace().showView(Workspace.STUDY_VIEW))
          .addButton(say("Close the study…", "調査を終了…"), () -> StudyDialogs.close(site, study));
      return;
    }
    List<TokenKind> kinds = List.of(TokenKind.values());
    TokenKind counted = tokens;
    Combo choice =
        site.widgets()
            .choice(
                site.toolbarSlot(),
                kinds.stream().map(TokenKind::title).toList(),
                i -> {
                  tokens = kinds.get(i);
                  site.reload();
                });
    choice.select(kinds.indexOf(tokens));
    choice.setToolTipText(say("What ROUGE and BLEU count", "ROUGE と BLEU で数える単位"));
    site.load(
        say("Comparing systems", "システムを比較中"),
        progress ->
            ResultTables.ofStudy(
                site.project(),
                study,
                counted,
                site.workspace().services(),
                Clock.systemUTC(),
                progress),
        results ->
            ResultsPanel.open(
                site,
                results,
                title ->
                    ItemView.of(study.form(), site.workspace().services())
                        .page(DisplayedItem.read(study, title.item()))));
  }
}
