package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.report.Cell;
import org.ajimi.charts.Chart;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.model.form.QuestionKind;

/** The ranking, the win rates and the tests of a study's preferences. */
record PreferenceBoards(Duels duels, Question question, long seed, boolean oneOfSeveral) {
  static List<Board> of(Judgements said) {
    List<Question> questions =
        said.form().getQuestions().stream()
            .filter(it -> it.getKind() == QuestionKind.PREFERENCE)
            .toList();
    List<Board> boards = new ArrayList<>();
    var tests = new PairedTests(said.seed());
    for (Question question : questions) {
      var one =
          new PreferenceBoards(
              new Duels(said, question), question, said.seed(), questions.size() > 1);
      boards.addAll(List.of(one.ranking(), one.wins()));
      tests.add(
          Finding.name(question.getName(), Forms.topic(question) + " (%)"),
          Finding::percent,
          said.systems(),
          one::contrast);
    }
    boards.add(tests.board());
    return boards;
  }

  private Board board(String key, String tab, String title) {
    String topic = Forms.topic(question);
    return oneOfSeveral
        ? new Board(
            key + "-" + (((Form) question.eContainer()).getQuestions().indexOf(question) + 1),
            tab + ": " + topic,
            title + ": " + topic)
        : new Board(key, tab, title);
  }

  private Board ranking() {
    Board board = board("ranking", say("Ranking", "順位"), say("Ranking by preference", "比較による順位"));
    List<Estimate> strengths = duels.strengths();
    List<Chart.Dot> rateDots = new ArrayList<>();
    List<Chart.Dot> strengthDots = new ArrayList<>();
    for (int i :
        IntStream.range(0, strengths.size())
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -strengths.get(i).value()))
            .toList()) {
      String system = duels.systems().get(i);
      Collection<Double> won = duels.againstAll(system).values();
      if (!won.isEmpty()) {
        Estimate rate = Estimate.share(won, seed);
        rateDots.add(rate.dot(system, 100));
        strengthDots.add(strengths.get(i).dot(system, 1));
        board.row(
            () -> duels.titles(system, duels.systems()),
            List.of(
                Finding.name(system),
                Finding.count(won.size()),
                Finding.of(rate, Finding::percent).heated(rate.value()),
                Finding.of(strengths.get(i), value -> Cell.decimal(value, 2))));
      }
    }
    double reach =
        strengthDots.stream()
            .mapToDouble(it -> Math.max(-it.low(), it.high()))
            .reduce(1, Math::max);
    board.column("system", say("System", "システム")).column("recipes", say("Recipes", "レシピ数"));
    board.column("win_rate", say("Win rate (%%)", "勝率 (%%)"));
    board.chart(say("Win rate", "勝率"), new Chart.Estimates(rateDots, "%", 0, 100));
    board.column("strength", "Bradley-Terry");
    board.chart(
        say("Bradley-Terry strength", "Bradley-Terry の強さ"),
        new Chart.Estimates(strengthDots, say("Log odds", "対数オッズ"), -reach, reach));
    return board.note(
        say(
            "A tie is half a win, and systems that wrote the same text tie. Strengths are log odds with a mean of 0, fitted with one tie added between every two systems. 95%% intervals resample recipes.",
            "引き分けは 0.5 勝とし、同じ文章を書いたシステム同士は引き分けです。強さは平均 0 の対数オッズで、全システム間に引き分けを 1 つ加えて推定します。95%% 信頼区間はレシピの再標本化によります。"));
  }

  private Board wins() {
    Board board =
        board(
            "wins",
            say("Win rates", "勝率"),
            say("How often the row beat the column (%%)", "行が列に勝った割合 (%%)"));
    board.column("system", say("System", "システム"));
    duels.systems().forEach(system -> board.column(system, system));
    for (String system : duels.systems()) {
      List<Finding> cells = new ArrayList<>(List.of(Finding.name(system)));
      duels.systems().forEach(other -> cells.add(rate(system, other)));
      board.row(() -> duels.titles(system, duels.systems()), cells);
    }
    return board.note(
        say(
            "A tie is half a win. In brackets is the 95%% interval.",
            "引き分けは 0.5 勝です。括弧内は 95%% 信頼区間です。"));
  }

  private Finding rate(String system, String other) {
    Collection<Double> won = duels.against(system, other).values();
    if (won.isEmpty()) {
      return Finding.NONE;
    }
    Estimate rate = Estimate.share(won, seed);
    return Finding.of(rate, Finding::percent)
        .heated(rate.value())
        .over(() -> duels.titles(system, List.of(other)));
  }

  private PairedTests.Contrast contrast(String first, String second) {
    double[] margins =
        duels.against(first, second).values().stream()
            .mapToDouble(won -> won - (1 - won))
            .toArray();
    return new PairedTests.Contrast(
        first, second, margins, () -> duels.titles(first, List.of(second)));
  }
}
