package org.ajimi.evaluation.ui;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.List;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Exhibit;
import org.ajimi.evaluation.metrics.Tokens;
import org.ajimi.evaluation.results.Results;
import org.ajimi.evaluation.ui.results.ResultsView;
import org.ajimi.evaluation.ui.study.StudyDialogs;
import org.ajimi.ui.recipes.Page;
import org.ajimi.ui.widgets.EmptyState;
import org.eclipse.swt.widgets.Combo;

/** A closed study's results, and the way to its report. */
final class ResultsTab {
  private ResultsTab() {}

  static void open(Pane pane, Campaign study) {
    if (!study.closed()) {
      new EmptyState(
              pane.body(),
              pane.kit(),
              say("The systems are still hidden", "システム名はまだ伏せられています"),
              say(
                  "Results appear once the study is closed, so that nobody's answers can follow them.",
                  "回答が結果に影響されないよう、結果は調査を終了してから表示します。"))
          .offer(say("See how far it has come", "進み具合を見る"), () -> pane.turnTo(Bench.Tab.STUDY))
          .offer(say("Close the study…", "調査を終了…"), () -> StudyDialogs.close(pane, study));
      return;
    }
    List<Tokens> kinds = List.of(Tokens.values());
    Tokens tokens = pane.bench().tokens;
    Combo choice =
        pane.kit()
            .choice(
                pane.tool(),
                kinds.stream().map(Tokens::title).toList(),
                i -> {
                  pane.bench().tokens = kinds.get(i);
                  pane.reload().run();
                });
    choice.select(kinds.indexOf(tokens));
    choice.setToolTipText(say("What ROUGE and BLEU count", "ROUGE と BLEU で数える単位"));
    pane.load(
        say("Comparing systems", "システムを比較中"),
        progress -> Results.ofStudy(pane.project(), study, tokens, Clock.systemUTC(), progress),
        results ->
            ResultsView.open(
                pane, results, title -> Page.of(Exhibit.read(study, title.item()), study.form())));
  }
}
