package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ajimi.charts.Chart;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.TitleCheck;
import org.ajimi.evaluation.metrics.FMeasure;
import org.ajimi.evaluation.metrics.MetricColumn;
import org.ajimi.evaluation.metrics.TextDiversity;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TextPair;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.study.StepsText;
import org.ajimi.evaluation.study.SystemOutput;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.report.ReportCell;

/** The metrics, checks and diversity of each system's texts, which need no evaluators. */
record AutomaticScoreTables(
    Map<String, List<CheckedText>> bySystem, TextKind textKind, TokenKind tokens) {
  static List<ResultTable> of(
      List<CheckedText> titles,
      TextKind textKind,
      TokenKind tokens,
      List<TextMetric> metrics,
      List<TitleCheck> checks,
      Progress progress) {
    var builder =
        new AutomaticScoreTables(
            titles.stream()
                .collect(
                    Collectors.groupingBy(
                        CheckedText::system,
                        () -> new TreeMap<>(StudyJudgements.SYSTEM_ORDER),
                        Collectors.toList())),
            textKind,
            textKind.splitting(tokens));
    return List.of(builder.metrics(metrics, progress), builder.checks(checks), builder.diversity());
  }

  private ResultTable bySystem(String key, String tab, String title) {
    return new ResultTable(key, tab, title)
        .column("system", say("System", "システム"))
        .column(textKind.key(), textKind.counted());
  }

  private static List<ResultCell> rowOf(List<CheckedText> titles) {
    return new ArrayList<>(
        List.of(ResultCell.name(titles.get(0).system()), ResultCell.count(titles.size())));
  }

  private List<String> scored(List<CheckedText> all, Function<CheckedText, String> text) {
    return all.stream().map(text).map(textKind::scored).toList();
  }

  private MetricColumn column(TextMetric metric) {
    return textKind == TextKind.TITLES
            && metric instanceof FMeasure parts
            && parts.recallForTitles()
        ? MetricColumn.recallOf(parts, "R")
        : MetricColumn.of(metric);
  }

  private ResultTable metrics(List<TextMetric> metrics, Progress progress) {
    boolean steps = textKind == TextKind.STEPS;
    List<MetricColumn> columns = metrics.stream().map(this::column).toList();
    MetricColumn.refuseRepeated(columns.stream().map(MetricColumn::key), "system", textKind.key());
    ResultTable table =
        bySystem(
            "metrics",
            say("Metrics", "自動評価"),
            steps
                ? say("Overlap with the real steps (%%)", "実際の手順との重なり (%%)")
                : say("Overlap with the real title (%%)", "実際のタイトルとの重なり (%%)"));
    Map<MetricColumn, List<Chart.Dot>> dots = new LinkedHashMap<>();
    columns.forEach(column -> dots.put(column, new ArrayList<>()));
    bySystem.forEach(
        (system, all) -> {
          List<CheckedText> titles = all.stream().filter(it -> !it.real().isEmpty()).toList();
          if (!system.equals(SystemOutput.ORIGINAL) && !titles.isEmpty()) {
            List<TextPair> pairs =
                TextPair.of(
                    scored(titles, CheckedText::text),
                    scored(titles, CheckedText::real),
                    tokens,
                    progress);
            List<ResultCell> cells = rowOf(titles);
            for (MetricColumn column : columns) {
              double score = column.score(pairs);
              dots.get(column)
                  .add(
                      new IntervalEstimate(score, Optional.empty(), pairs.size()).dot(system, 100));
              cells.add(
                  ResultCell.number(score, ResultCell::percent)
                      .withTexts(() -> lowestFirst(titles, pairs, column)));
            }
            table.row(() -> lowestFirst(titles, pairs, columns.get(0)), cells);
          }
        });
    dots.forEach(
        (column, own) ->
            table
                .column(column.key(), column.heading())
                .chart(column.heading(), new Chart.Estimates(own, "%", 0, 100)));
    return table.note(
        steps
            ? say(
                "Scored on cleaned text: lower case, without digits or punctuation, and Japanese split by kuromoji. F is the F-measure. Signature: clean:letters|%s",
                "小文字にそろえて数字と記号を除き、日本語は kuromoji で分かち書きしてから採点しています。F は F 値です。署名: clean:letters|%s",
                tokens.signature())
            : say(
                "R is recall and F is the F-measure, as in the paper. Signature: %s",
                "論文と同じく、R は再現率、F は F 値です。署名: %s", tokens.signature()));
  }

  private static List<CellText> lowestFirst(
      List<CheckedText> titles, List<TextPair> pairs, MetricColumn column) {
    return CellText.lowestFirst(
        pairs,
        column.figure(),
        (i, score) ->
            titles
                .get(i)
                .cellText(ResultCell.percent(score).text() + " · " + titles.get(i).real()));
  }

  /** Without checks it has no rows. */
  private ResultTable checks(List<TitleCheck> checks) {
    MetricColumn.refuseRepeated(checks.stream().map(TitleCheck::key), "system", textKind.key());
    ResultTable table =
        bySystem(
            "checks",
            say("Checks", "自動チェック"),
            say("Titles that pass each automatic check (%%)", "自動チェックに合格したタイトル (%%)"));
    Map<String, List<ResultCell>> rows = new LinkedHashMap<>();

    for (TitleCheck check : checks) {
      List<Chart.Dot> dots = new ArrayList<>();
      bySystem.forEach(
          (system, titles) -> {
            List<Double> passes =
                titles.stream()
                    .flatMap(it -> it.results().get(check).passed().stream())
                    .map(yes -> yes ? 1.0 : 0.0)
                    .toList();
            Optional<IntervalEstimate> rate =
                passes.isEmpty()
                    ? Optional.empty()
                    : Optional.of(IntervalEstimate.share(passes, 0));
            rate.ifPresent(it -> dots.add(it.dot(system, 100)));
            rows.computeIfAbsent(system, first -> rowOf(titles))
                .add(
                    rate.map(it -> ResultCell.of(it, ResultCell::percent).heated(it.value()))
                        .orElse(ResultCell.NONE)
                        .withTexts(() -> failuresFirst(titles, check)));
          });
      table
          .column(check.key(), check.title())
          .chart(check.title(), new Chart.Estimates(dots, "%", 0, 100));
    }
    rows.forEach(
        (system, cells) ->
            table.row(() -> failuresFirst(bySystem.get(system), checks.get(0)), cells));
    return table.note(
        say(
            "Of the titles that a check could decide, with Wilson's 95%% interval. The real title says what the dish is, and the corpus says which words are ingredients.",
            "判定できたタイトルに占める割合と、Wilson 法の 95%% 信頼区間です。料理名は実際のタイトルから、どの語が材料かはコーパスから判断します。"));
  }

  private static List<CellText> failuresFirst(List<CheckedText> titles, TitleCheck check) {
    return titles.stream()
        .sorted(
            Comparator.comparingInt(
                it -> it.results().get(check).passed().map(yes -> yes ? 2 : 0).orElse(1)))
        .map(it -> it.cellText(it.results().get(check).wording()))
        .toList();
  }

  private ResultTable diversity() {
    boolean steps = textKind == TextKind.STEPS;
    ResultTable table =
        bySystem(
            "diversity",
            say("Diversity", "多様性"),
            steps
                ? say("Diversity of each system's cleaned steps", "システムごとの手順（整形後）の多様性")
                : say("Diversity of each system's titles", "システムごとのタイトルの多様性"));
    for (List<CheckedText> titles : bySystem.values()) {
      TextDiversity it = TextDiversity.of(scored(titles, CheckedText::text), tokens);
      List<ResultCell> cells = rowOf(titles);
      cells.addAll(
          List.of(
              ResultCell.number(it.texts(), ResultCell::percent),
              ResultCell.number(it.unigrams(), ResultCell::percent),
              ResultCell.number(it.bigrams(), ResultCell::percent),
              ResultCell.number(
                  steps ? meanWords(titles) : it.length(),
                  length -> ReportCell.decimal(length, 1))));
      table.row(() -> commonestFirst(titles), cells);
    }
    return table
        .column(
            "distinct_" + textKind.key(),
            steps
                ? say("Distinct texts (%%)", "異なり文章 (%%)")
                : say("Distinct titles (%%)", "異なりタイトル (%%)"))
        .column("distinct1", "Distinct-1 (%)")
        .column("distinct2", "Distinct-2 (%)")
        .column(
            steps ? "words" : "length", steps ? say("Words", "平均語数") : say("Characters", "平均文字数"))
        .note(
            say(
                "Distinct-n is distinct n-grams over all n-grams. It falls as texts are added, so compare equal numbers of them.",
                "Distinct-n は、全 n-gram に占める異なり n-gram の割合です。件数が多いほど下がるので、同じ件数で比べてください。"));
  }

  private static double meanWords(List<CheckedText> texts) {
    return texts.stream().mapToInt(it -> StepsText.words(it.text()).size()).average().orElseThrow();
  }

  private static List<CellText> commonestFirst(List<CheckedText> titles) {
    Map<String, Long> counts =
        titles.stream().collect(Collectors.groupingBy(CheckedText::text, Collectors.counting()));
    return titles.stream()
        .sorted(
            Comparator.<CheckedText>comparingLong(it -> -counts.get(it.text()))
                .thenComparing(CheckedText::text))
        .map(it -> it.cellText("× " + counts.get(it.text())))
        .toList();
  }
}
