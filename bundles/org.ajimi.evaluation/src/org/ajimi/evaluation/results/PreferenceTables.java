package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.charts.Chart;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.report.ReportCell;

/** The ranking, the win rates and the tests of a study's preferences. */
record PreferenceTables(
    PairwisePreferences preferences, Question question, long seed, boolean oneOfSeveral) {
  static List<ResultTable> of(StudyJudgements judgements) {
    List<Question> questions = judgements.questions(QuestionType.Trait.PREFERENCE);
    List<ResultTable> tables = new ArrayList<>();
    var tests = new PairedTests(judgements.seed());
    for (Question question : questions) {
      var one =
          new PreferenceTables(
              new PairwisePreferences(judgements, question),
              question,
              judgements.seed(),
              questions.size() > 1);
      tables.addAll(List.of(one.ranking(), one.wins()));
      tests.add(
          ResultCell.name(question.getName(), Forms.topic(question) + " (%)"),
          ResultCell::percent,
          judgements.systems(),
          one::contrast);
    }
    tables.add(tests.table());
    return tables;
  }

  private ResultTable table(String key, String tab, String title) {
    String topic = Forms.topic(question);
    return oneOfSeveral
        ? new ResultTable(
            key + "-" + (((Form) question.eContainer()).getQuestions().indexOf(question) + 1),
            tab + ": " + topic,
            title + ": " + topic)
        : new ResultTable(key, tab, title);
  }

  private ResultTable ranking() {
    ResultTable table =
        table("ranking", say("Ranking", "順位"), say("Ranking by preference", "比較による順位"));
    List<IntervalEstimate> strengths = preferences.strengths();
    List<Chart.Dot> rateDots = new ArrayList<>();
    List<Chart.Dot> strengthDots = new ArrayList<>();
    for (int i :
        IntStream.range(0, strengths.size())
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -strengths.get(i).value()))
            .toList()) {
      String system = preferences.systems().get(i);
      Collection<Double> won = preferences.againstAll(system).values();
      if (!won.isEmpty()) {
        IntervalEstimate rate = IntervalEstimate.share(won, seed);
        rateDots.add(rate.dot(system, 100));
        strengthDots.add(strengths.get(i).dot(system, 1));
        table.row(
            () -> preferences.titles(system, preferences.systems()),
            List.of(
                ResultCell.name(system),
                ResultCell.count(won.size()),
                ResultCell.of(rate, ResultCell::percent).heated(rate.value()),
                ResultCell.of(strengths.get(i), value -> ReportCell.decimal(value, 2))));
      }
    }
    double reach =
        strengthDots.stream()
            .mapToDouble(it -> Math.max(-it.low(), it.high()))
            .reduce(1, Math::max);
    table.column("system", say("System", "システム")).column("recipes", say("Recipes", "レシピ数"));
    table.column("win_rate", say("Win rate (%%)", "勝率 (%%)"));
    table.chart(say("Win rate", "勝率"), new Chart.Estimates(rateDots, "%", 0, 100));
    table.column("strength", "Bradley-Terry");
    table.chart(
        say("Bradley-Terry strength", "Bradley-Terry の強さ"),
        new Chart.Estimates(strengthDots, say("Log odds", "対数オッズ"), -reach, reach));
    return table.note(
        say(
            "A tie is half a win, and systems that wrote the same text tie. Strengths are log odds with a mean of 0, fitted with one tie added between every two systems. 95%% intervals resample recipes.",
            "引き分けは 0.5 勝とし、同じ文章を書いたシステム同士は引き分けです。強さは平均 0 の対数オッズで、全システム間に引き分けを 1 つ加えて推定します。95%% 信頼区間はレシピの再標本化によります。"));
  }

  private ResultTable wins() {
    ResultTable table =
        table(
            "wins",
            say("Win rates", "勝率"),
            say("How often the row beat the column (%%)", "行が列に勝った割合 (%%)"));
    table.column("system", say("System", "システム"));
    preferences.systems().forEach(system -> table.column(system, system));
    for (String system : preferences.systems()) {
      List<ResultCell> cells = new ArrayList<>(List.of(ResultCell.name(system)));
      preferences.systems().forEach(other -> cells.add(rate(system, other)));
      table.row(() -> preferences.titles(system, preferences.systems()), cells);
    }
    return table.note(
        say(
            "A tie is half a win. In brackets is the 95%% interval.",
            "引き分けは 0.5 勝です。括弧内は 95%% 信頼区間です。"));
  }

  private ResultCell rate(String system, String other) {
    Collection<Double> won = preferences.against(system, other).values();
    if (won.isEmpty()) {
      return ResultCell.NONE;
    }
    IntervalEstimate rate = IntervalEstimate.share(won, seed);
    return ResultCell.of(rate, ResultCell::percent)
        .heated(rate.value())
        .withTexts(() -> preferences.titles(system, List.of(other)));
  }

  private PairedTests.Contrast contrast(String first, String second) {
    double[] margins =
        preferences.against(first, second).values().stream()
            .mapToDouble(won -> won - (1 - won))
            .toArray();
    return new PairedTests.Contrast(
        first, second, margins, () -> preferences.titles(first, List.of(second)));
  }
}
