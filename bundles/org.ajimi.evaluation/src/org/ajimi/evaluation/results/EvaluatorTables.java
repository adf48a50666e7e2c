package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.ajimi.agreement.AgreementMeasure;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.charts.Chart;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.model.form.Question;
import org.ajimi.stats.Coefficient;

/** How far the evaluators agree, and what they wrote. */
final class EvaluatorTables {
  private EvaluatorTables() {}

  static ResultTable agreement(StudyJudgements judgements) {
    ResultTable table =
        new ResultTable(
            "agreement", say("Agreement", "一致度"), say("Agreement by criterion", "観点ごとの一致度"));
    List<Chart.Dot> dots = new ArrayList<>();
    for (Question question : judgements.form().getQuestions()) {
      if (judgements.typeOf(question).has(QuestionType.Trait.COMMENT)) {
        continue;
      }
      AgreementReport report = CampaignAgreement.of(judgements.snapshot(), question);

      Coefficient alpha = report.get(Studies.alpha(judgements.typeOf(question)));
      alpha
          .measured()
          .ifPresent(
              it ->
                  dots.add(
                      new IntervalEstimate(it.value(), it.interval(), report.items())
                          .dot(Forms.topic(question), 1)));
      table.row(
          () -> mostDisputedFirst(judgements, question),
          List.of(
              ResultCell.name(question.getName(), Forms.topic(question)),
              ResultCell.count(report.items()),
              ResultCell.number(report.observed(), ResultCell::percent),
              ResultCell.of(alpha, report.items()),
              ResultCell.of(report.get(AgreementMeasure.FLEISS_KAPPA), report.items()),
              ResultCell.of(report.get(AgreementMeasure.GWET_AC1), report.items())));
    }
    table
        .column("criterion", say("Criterion", "観点"))
        .column("items", say("Items", "項目数"))
        .column("observed", say("Observed (%%)", "観測一致率 (%%)"));
    String alpha = say("Krippendorff's alpha", "Krippendorff の α");
    table
        .column("alpha", alpha)
        .chart(
            alpha,
            new Chart.Estimates(
                dots, "α", dots.stream().mapToDouble(Chart.Dot::low).reduce(0, Math::min), 1));
    return table
        .column("fleiss_kappa", AgreementMeasure.FLEISS_KAPPA.title())
        .column("gwet_ac1", AgreementMeasure.GWET_AC1.title())
        .note(
            say(
                "Before adjudication, over items with two answers or more. Alpha is ordinal for scales and preferences, and otherwise nominal. It is undefined where all answers are the same.",
                "裁定前の値で、2 人以上が回答した項目が対象です。α は尺度と比較では順序、それ以外では名義です。回答がすべて同じ場合は定義されません。"));
  }

  private static List<CellText> mostDisputedFirst(StudyJudgements judgements, Question question) {
    List<String> labels = Forms.labels(question);
    ToIntFunction<ItemFacts> spread =
        item -> {
          var places =
              judgements.snapshot().annotators().stream()
                  .mapToInt(
                      who ->
                          labels.indexOf(
                              judgements
                                  .snapshot()
                                  .independentLabel(item, who, question.getName())))
                  .filter(place -> place >= 0)
                  .summaryStatistics();
          return places.getCount() == 0 ? 0 : places.getMax() - places.getMin();
        };
    return judgements.snapshot().data().stream()
        .sorted(Comparator.comparingInt(spread).reversed())
        .map(item -> judgements.cellText(item, question))
        .toList();
  }

  /** The answers to comment questions. Notes on other questions were for the lead, and stay out. */
  static ResultTable comments(StudyJudgements judgements) {
    ResultTable table =
        new ResultTable("comments", say("Comments", "コメント"), say("Comments", "コメント"));
    for (Question question : judgements.questions(QuestionType.Trait.COMMENT)) {
      for (ItemFacts item : judgements.snapshot().data()) {
        CellText title = judgements.cellText(item, question);
        for (String who : judgements.snapshot().annotators()) {
          String words = judgements.snapshot().response(item, who, question.getName()).note();
          if (!words.isEmpty()) {
            table.row(
                () -> List.of(title),
                List.of(
                    ResultCell.name(question.getName(), Forms.topic(question)),
                    ResultCell.name(title.system()),
                    ResultCell.name(who),
                    ResultCell.name(words)));
          }
        }
      }
    }
    return table
        .column("question", say("Question", "質問"))
        .column("system", say("System", "システム"))
        .column("evaluator", say("Evaluator", "評価者"))
        .column("comment", say("Comment", "コメント"));
  }
}
