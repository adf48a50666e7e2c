package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.charts.Chart;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.study.TextKind;

/** Systems by criteria, as in the paper, and the tests between them. */
final class RatingTables {
  private final StudyJudgements judgements;
  private final List<String> systems;
  private final Map<String, List<ResultCell>> rows = new LinkedHashMap<>();
  private final PairedTests tests;
  private final ResultTable table =
      new ResultTable("systems", say("Systems", "システム"), say("Systems by criteria", "システム別・観点別の結果"))
          .column("system", say("System", "システム"))
          .note(
              say(
                  "Means over recipes, each being the mean of its evaluators or the lead's decision. 95%% intervals are Wilson's where every recipe is a plain yes or no, and otherwise from %,d bootstrap samples of recipes.",
                  "レシピごとに評価者の平均（裁定があればその値）を取り、さらに平均した値です。95%% 信頼区間は、全レシピが「はい」か「いいえ」に決まる場合は Wilson 法、それ以外はレシピのブートストラップ（%,d 回）によります。",
                  IntervalEstimate.RESAMPLES));

  private RatingTables(StudyJudgements judgements) {
    this.judgements = judgements;
    TextKind textKind = TextKind.of(judgements.form());
    table.column(textKind.key(), textKind.counted());
    systems = judgements.systems();
    tests = new PairedTests(judgements.seed());
    for (String system : systems) {
      rows.put(
          system,
          new ArrayList<>(
              List.of(
                  ResultCell.name(system), ResultCell.count(judgements.itemsOf(system).size()))));
    }
  }

  static List<ResultTable> of(StudyJudgements judgements, Progress progress) {
    var builder = new RatingTables(judgements);
    List<Criterion> criteria = Criterion.of(judgements);
    progress.begin(say("Comparing systems", "システムを比較中"), criteria.size());
    for (Criterion criterion : criteria) {
      builder.add(criterion);
      progress.advance(1);
    }
    if (!criteria.isEmpty()) {
      builder.rows.forEach(
          (system, cells) ->
              builder.table.row(() -> builder.worstFirst(system, criteria.get(0)), cells));
    }
    return List.of(builder.table, builder.tests.table());
  }

  private void add(Criterion criterion) {
    Map<String, SortedMap<String, Double>> scores = new HashMap<>();
    List<Chart.Dot> dots = new ArrayList<>();
    double factor = criterion.share() ? 100 : 1;
    for (String system : systems) {
      scores.put(system, judgements.scores(system, criterion));
      Collection<Double> values = scores.get(system).values();
      ResultCell cell = ResultCell.NONE;
      if (!values.isEmpty()) {
        IntervalEstimate estimate =
            criterion.share()
                ? IntervalEstimate.share(values, judgements.seed())
                : IntervalEstimate.mean(values, judgements.seed());
        dots.add(estimate.dot(system, factor));
        cell =
            ResultCell.of(estimate, criterion::cell)
                .heated(
                    (estimate.value() - criterion.least())
                        / (criterion.most() - criterion.least()));
      }
      rows.get(system).add(cell.withTexts(() -> worstFirst(system, criterion)));
    }
    table.column(criterion.key(), criterion.heading());
    table.chart(
        criterion.title(),
        new Chart.Estimates(
            dots,
            criterion.share() ? "%" : say("Mean rating", "評価の平均"),
            factor * criterion.least(),
            factor * criterion.most()));
    tests.add(
        ResultCell.name(criterion.key(), criterion.heading()),
        criterion::cell,
        systems,
        (first, second) -> contrast(criterion, first, second, scores));
  }

  private List<CellText> worstFirst(String system, Criterion criterion) {
    return judgements.itemsOf(system).stream()
        .sorted(
            Comparator.comparingDouble(
                item ->
                    judgements
                        .score(item, criterion.question(), criterion.labelValue())
                        .orElse(Double.MAX_VALUE)))
        .map(item -> judgements.cellText(item, criterion.question()))
        .toList();
  }

  private PairedTests.Contrast contrast(
      Criterion criterion,
      String first,
      String second,
      Map<String, SortedMap<String, Double>> scores) {
    Map<String, Double> ahead = new TreeMap<>(scores.get(first));
    ahead.keySet().retainAll(scores.get(second).keySet());
    ahead.replaceAll((recipe, score) -> score - scores.get(second).get(recipe));
    Comparator<ItemFacts> widestGapFirst =
        Comparator.comparingDouble(item -> -Math.abs(ahead.get(judgements.recipe(item))));
    return new PairedTests.Contrast(
        first,
        second,
        ahead.values().stream().mapToDouble(Double::doubleValue).toArray(),
        () ->
            Stream.concat(judgements.itemsOf(first).stream(), judgements.itemsOf(second).stream())
                .distinct()
                .filter(item -> ahead.containsKey(judgements.recipe(item)))
                .sorted(widestGapFirst.thenComparing(judgements::recipe))
                .map(item -> judgements.cellText(item, criterion.question()))
                .toList());
  }
}
