package org.ajimi.annotation.report;

import static org.ajimi.core.Language.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.charts.Chart;
import org.ajimi.core.Tally;

/**
 * How a campaign is going.
 *
 * @param annotators in the campaign's order, retired ones too
 * @param questions in the form's order
 */
public record Dashboard(List<Workload> annotators, List<QuestionBoard> questions) {
  public static Dashboard of(Ledger ledger) {
    return new Dashboard(
        ledger.campaign().annotators().stream().map(who -> Workload.of(ledger, who)).toList(),
        ledger.campaign().form().getQuestions().stream()
            .map(question -> QuestionBoard.of(ledger, question))
            .toList());
  }

  /** Each annotator's items: those labelled, and the rest. */
  public Chart.Shares progressChart() {
    Map<String, List<Tally>> parts = new LinkedHashMap<>();
    for (Workload work : annotators) {
      parts.put(
          work.annotator(),
          List.of(
              new Tally(say("Labelled", "完了"), work.labelled()),
              new Tally(say("Open or skipped", "未回答・スキップ"), work.assigned() - work.labelled())));
    }
    return new Chart.Shares(parts);
  }
}
