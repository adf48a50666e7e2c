package org.ajimi.annotation.results;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.results.ItemOutcome.Status;
import org.ajimi.model.form.Question;

/**
 * How many items of each burst group have each label.
 *
 * @param rows one for each group, if there are groups, then one for all items
 */
public record GroupTable(List<String> labels, List<Row> rows) {
  public static final String ALL = "all";
  public static final String NO_GROUP = "none";

  /**
   * One group.
   *
   * @param counts by label
   * @param disputed items whose annotators differ and that await adjudication
   * @param pending items that some of their annotators have yet to label
   * @param duplicateRate exact and partial among the counted items; empty for other forms
   */
  public record Row(
      String group, List<Integer> counts, int disputed, int pending, OptionalDouble duplicateRate) {
    public String title() {
      return switch (group) {
        case ALL -> say("All", "全体");
        case NO_GROUP -> say("No burst", "連続投稿なし");
        default -> group;
      };
    }
  }

  /** Counts one annotator's labels as agreement does or, with none named, the final labels. */
  public static GroupTable of(
      CampaignSnapshot snapshot, Question question, Optional<String> annotator) {
    List<String> labels = Forms.labels(question);
    Map<String, List<ItemOutcome>> groups = new TreeMap<>();
    List<ItemOutcome> all = new ArrayList<>();
    for (ItemFacts item : snapshot.data()) {
      ItemOutcome outcome = snapshot.outcome(item, question.getName());
      if (annotator.isPresent() && outcome.status() != Status.EXCLUDED) {
        String label = snapshot.independentLabel(item, annotator.get(), question.getName());
        outcome = new ItemOutcome(label.isEmpty() ? Status.UNLABELLED : Status.AGREED, label);
      }
      String group = item.attributes().getOrDefault(ItemFacts.GROUP, NO_GROUP);
      groups.computeIfAbsent(group, name -> new ArrayList<>()).add(outcome);
      all.add(outcome);
    }
    List<Row> rows = new ArrayList<>();
    if (groups.size() > 1 || !groups.containsKey(NO_GROUP)) {
      groups.forEach((group, outcomes) -> rows.add(row(group, outcomes, labels)));
    }
    rows.add(row(ALL, all, labels));
    return new GroupTable(labels, rows);
  }

  private static int count(List<ItemOutcome> outcomes, Status status) {
    return (int) outcomes.stream().filter(outcome -> outcome.status() == status).count();
  }

  private static Row row(String group, List<ItemOutcome> outcomes, List<String> labels) {
    List<String> given = outcomes.stream().map(ItemOutcome::label).toList();
    List<Integer> counts = labels.stream().map(l -> Collections.frequency(given, l)).toList();
    int total = counts.stream().mapToInt(Integer::intValue).sum();
    return new Row(
        group,
        counts,
        count(outcomes, Status.DISPUTED),
        count(outcomes, Status.PENDING),
        total > 0 && labels.equals(AgreementReport.DUPLICATE_LABELS)
            ? OptionalDouble.of((double) (counts.get(0) + counts.get(1)) / total)
            : OptionalDouble.empty());
  }
}
