package org.ajimi.detector.judging;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;
import org.ajimi.detector.Detector;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** The verdicts of a detection, and what follows from them. It holds numbers, and no recipes. */
public final class DetectionResult {

  private static final int MOST_REASONS = 3;
  private static final int ROWS_PER_TASK = 256;

  /**
   * One feature's part in a probability.
   *
   * @param weight how much it adds to the log-odds, against a typical value
   */
  public record FeatureContribution(FeatureColumn feature, OptionalDouble value, double weight) {}

  private final Detector detector;
  private final RecipeIds ids;
  private final FeatureTable features;
  private final List<PairVerdict> verdicts;
  private final CopyProposals proposals;
  private final List<String> notes;
  private final List<List<CopyProposal>> groups;
  private final long duplicates;
  private final Map<CopyProposal.Action, Long> proposed = new EnumMap<>(CopyProposal.Action.class);

  DetectionResult(
      Detector detector,
      RecipeIds ids,
      FeatureTable features,
      List<PairVerdict> verdicts,
      CopyProposals proposals,
      List<String> notes) {
    this.detector = detector;
    this.ids = ids;
    this.features = features;
    this.verdicts = verdicts;
    this.proposals = proposals;
    this.notes = notes;
    groups = proposals.groups();
    duplicates = verdicts.stream().filter(verdict -> verdict.label().isDuplicate()).count();
    for (CopyProposal.Action action : CopyProposal.Action.values()) {
      proposed.put(action, proposing(action).count());
    }
  }

  public List<PairVerdict> verdicts() {
    return verdicts;
  }

  public RecipeIds ids() {
    return ids;
  }

  public List<String> notes() {
    return notes;
  }

  public Optional<CopyProposal> proposal(int verdict) {
    return proposals.restingOn(verdict);
  }

  /** Each group's copies, the earliest first, and the largest group first. */
  public List<List<CopyProposal>> groups() {
    return groups;
  }

  /** Every feature of a verdict, the weightiest first. */
  public List<FeatureContribution> contributions(int verdict) {
    double[] weights = detector.model().contributions(detector.values(features, verdict));
    List<FeatureContribution> evidence = new ArrayList<>();
    for (FeatureColumn column : features.columns()) {
      int index = detector.features().indexOf(column.name());
      if (index >= 0) {
        evidence.add(
            new FeatureContribution(
                column, features.value(verdict, column.name()), weights[index]));
      }
    }
    evidence.sort(Comparator.comparingDouble(each -> -Math.abs(each.weight)));
    return evidence;
  }

  public String summary() {

    return say(
        "%,d pairs, %,d of them duplicates. Recipes to remove: %,d; to rank lower: %,d; to review: %,d.",
        "%,d 組のうち重複は %,d 組です。削除 %,d 件、順位を下げる %,d 件、要確認 %,d 件。",
        verdicts.size(),
        duplicates,
        proposed.get(CopyProposal.Action.REMOVE),
        proposed.get(CopyProposal.Action.LOWER),
        proposed.get(CopyProposal.Action.REVIEW));
  }

  /** A row for each candidate. The rows are worked out as they are taken. */
  public Sheet table(Progress progress) {
    List<String> columns =
        new ArrayList<>(
            List.of(
                "recipe original label probability decided_by order_known action first because"
                    .split(" ")));
    columns.addAll(detector.features());
    return new Sheet(
        "detection",
        columns,
        out -> {
          progress.begin(say("Explaining", "根拠を計算中"), verdicts.size());
          try (var chunks = new OrderedParallelTasks<List<ObjectNode>>(rows -> rows.forEach(out))) {
            for (int from = 0; from < verdicts.size(); from += ROWS_PER_TASK) {
              int start = from;
              int end = Math.min(verdicts.size(), from + ROWS_PER_TASK);
              chunks.submit(
                  () ->
                      IntStream.range(start, end).mapToObj(index -> row(index, columns)).toList());
              progress.advance(end - start);
            }
            chunks.finish();
          }
        });
  }

  /** A row for each recipe with this proposal, group by group. */
  public Sheet recipesTo(CopyProposal.Action action) {
    List<String> columns =
        new ArrayList<>(List.of("recipe original first label probability decided_by".split(" ")));
    if (action == CopyProposal.Action.REMOVE) {
      columns.add("kept");
    }
    return Sheet.of(
        action.key(), columns, proposing(action).toList(), each -> row(each).retain(columns));
  }

  private Stream<CopyProposal> proposing(CopyProposal.Action action) {
    return groups.stream().flatMap(List::stream).filter(proposal -> proposal.action() == action);
  }

  private ObjectNode row(CopyProposal proposal) {
    return cells(
            verdicts.get(proposal.verdict()),
            new RecipePair(proposal.recipe(), proposal.original()))
        .put("first", id(proposal.first()))
        .put("kept", id(proposal.kept()));
  }

  private ObjectNode row(int index, List<String> columns) {
    PairVerdict verdict = verdicts.get(index);
    ObjectNode row = cells(verdict, verdict.pair()).put("order_known", verdict.orderKnown());
    row.putNull("action").putNull("first");
    proposal(index)
        .ifPresent(each -> row.put("action", each.action().key()).put("first", id(each.first())));
    ObjectNode because = row.putObject("because");
    contributions(index).stream()
        .limit(MOST_REASONS)
        .forEach(each -> because.put(each.feature.name(), Math.round(100 * each.weight) / 100.0));
    return features.fill(index, row).retain(columns);
  }

  private ObjectNode cells(PairVerdict verdict, RecipePair pair) {
    return Json.object()
        .put("recipe", id(pair.recipe()))
        .put("original", id(pair.original()))
        .put("label", verdict.label().key())
        .put("probability", verdict.probability())
        .put("decided_by", verdict.basis().key());
  }

  private String id(int recipe) {
    return ids.posting(recipe).id();
  }
}
