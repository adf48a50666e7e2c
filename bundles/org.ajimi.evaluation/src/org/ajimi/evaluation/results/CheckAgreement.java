package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ajimi.agreement.AgreementMeasure;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.QuestionType;
import org.ajimi.evaluation.checks.CheckResult;
import org.ajimi.evaluation.checks.TitleCheck;
import org.ajimi.evaluation.study.SystemOutput;
import org.ajimi.model.form.Question;
import org.ajimi.stats.ConfusionMatrix;

/** How well each automatic check agrees with the majority of the evaluators. */
final class CheckAgreement {
  private static final int OUTCOMES = 4;

  private CheckAgreement() {}

  static ResultTable of(
      StudyJudgements judgements, List<CheckedText> titles, List<TitleCheck> checks) {
    ResultTable table =
        new ResultTable(
            "check_agreement",
            say("Checks and people", "チェックと人の一致"),
            say("Automatic checks against the evaluators", "自動チェックと評価者の一致"));
    Map<String, CheckedText> byItem = new HashMap<>();
    titles.forEach(title -> byItem.put(title.item(), title));
    for (Question question : judgements.questions(QuestionType.Trait.PASS_OR_FAIL)) {
      for (TitleCheck check : checks) {
        if (question.getCheck().equals(check.key())) {
          row(table, check, question, outcomes(judgements, byItem, check, question));
        }
      }
    }
    return table
        .column("check", say("Check", "チェック"))
        .column("criterion", say("Criterion", "観点"))
        .column("observed", say("Agree (%%)", "一致率 (%%)"))
        .column("kappa", AgreementMeasure.COHEN_KAPPA.title())
        .column("both_yes", say("Both yes", "ともに可"))
        .column("only_check_yes", say("Only the check yes", "チェックのみ可"))
        .column("only_people_yes", say("Only people yes", "人のみ可"))
        .column("both_no", say("Both no", "ともに不可"))
        .note(
            say(
                "Against the majority's answer, over generated titles. Even splits and titles that a check could not decide are left out.",
                "生成されたタイトルについて、多数決の回答と比べています。票が同数のものと、判定できなかったものは除きます。"));
  }

  /** The cells of a confusion matrix with the check in its rows, and yes first. */
  private static List<List<CellText>> outcomes(
      StudyJudgements judgements,
      Map<String, CheckedText> byItem,
      TitleCheck check,
      Question question) {
    String passing = Forms.labels(question).get(0);
    List<List<CellText>> outcomes =
        Stream.<List<CellText>>generate(ArrayList::new).limit(OUTCOMES).toList();
    for (ItemFacts item : judgements.snapshot().data()) {
      double yes =
          judgements.score(item, question, label -> label.equals(passing) ? 1 : 0).orElse(0.5);
      if (yes != 0.5
          && byItem.containsKey(item.item())
          && !StudyJudgements.authors(item).contains(SystemOutput.ORIGINAL)) {
        CheckResult result = byItem.get(item.item()).results().get(check);
        result
            .passed()
            .ifPresent(
                passed ->
                    outcomes
                        .get((passed ? 0 : 2) + (yes > 0.5 ? 0 : 1))
                        .add(judgements.cellText(item, question).adding(result.wording())));
      }
    }
    return outcomes;
  }

  private static void row(
      ResultTable table, TitleCheck check, Question question, List<List<CellText>> outcomes) {
    var counts = ConfusionMatrix.ofCounts(2, outcomes.stream().mapToInt(List::size).toArray());
    List<ResultCell> cells =
        new ArrayList<>(
            List.of(
                ResultCell.name(check.key(), check.title()),
                ResultCell.name(question.getName(), Forms.topic(question)),
                ResultCell.number(counts.observed(), ResultCell::percent),
                ResultCell.of(counts.kappa(), (int) counts.total())));
    outcomes.forEach(titles -> cells.add(ResultCell.count(titles.size()).withTexts(() -> titles)));
    table.row(() -> Stream.of(1, 2, 3, 0).flatMap(i -> outcomes.get(i).stream()).toList(), cells);
  }
}
