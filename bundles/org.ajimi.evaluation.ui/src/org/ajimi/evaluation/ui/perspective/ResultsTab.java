package org.ajimi.evaluation.ui.perspective;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.List;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.ui.EvaluationState;
import org.ajimi.evaluation.ui.EvaluationTabContext;
import org.ajimi.evaluation.ui.results.ResultsView;
import org.ajimi.evaluation.ui.study.StudyDialogs;
import org.ajimi.ui.items.ItemView;
import org.ajimi.ui.widgets.EmptyState;
import org.eclipse.swt.widgets.Combo;

/** A closed study's results, and the way to its report. */
final class ResultsTab {
  private ResultsTab() {}

  static void open(EvaluationTabContext context, Campaign study) {
    if (!study.closed()) {
      new EmptyState(
              context.body(),
              context.widgets(),
              say("The systems are still hidden", "システム名はまだ伏せられています"),
              say(
                  "Results appear once the study is closed, so that nobody's answers can follow them.",
                  "回答が結果に影響されないよう、結果は調査を終了してから表示します。"))
          .addButton(
              say("See how far it has come", "進み具合を見る"),
              () -> context.selectTab(EvaluationState.Tab.STUDY))
          .addButton(say("Close the study…", "調査を終了…"), () -> StudyDialogs.close(context, study));
      return;
    }
    List<TokenKind> kinds = List.of(TokenKind.values());
    TokenKind tokens = context.state().tokens;
    Combo choice =
        context
            .widgets()
            .choice(
                context.toolbarSlot(),
                kinds.stream().map(TokenKind::title).toList(),
                i -> {
                  context.state().tokens = kinds.get(i);
                  context.reload().run();
                });
    choice.select(kinds.indexOf(tokens));
    choice.setToolTipText(say("What ROUGE and BLEU count", "ROUGE と BLEU で数える単位"));
    context.load(
        say("Comparing systems", "システムを比較中"),
        progress ->
            ResultTables.ofStudy(
                context.project(),
                study,
                tokens,
                context.workspace().services(),
                Clock.systemUTC(),
                progress),
        results ->
            ResultsView.open(
                context,
                results,
                title ->
                    ItemView.of(study.form(), context.workspace().services())
                        .page(DisplayedItem.read(study, title.item()))));
  }
}
