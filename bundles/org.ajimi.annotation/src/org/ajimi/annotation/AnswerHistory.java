package org.ajimi.annotation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Every answer ever given for one {@link AnswerKey}, oldest first. The current one follows from the
 * answers alone, not from the order in which they reached the database, so merging in any order
 * gives the same result.
 */
public record AnswerHistory(List<Answer> answers) {
  public static final AnswerHistory EMPTY = new AnswerHistory(List.of());

  private static final Comparator<Answer> BY_TIME =
      Comparator.comparingLong(Answer::given).thenComparing(Answer::id);

  public AnswerHistory {
    answers = answers.size() < 2 ? answers : answers.stream().sorted(BY_TIME).toList();
  }

  public static Map<AnswerKey, AnswerHistory> byKey(List<Answer> answers) {
    Map<AnswerKey, List<Answer>> lists = new LinkedHashMap<>();
    answers.forEach(
        a -> lists.computeIfAbsent(a.answerKey(), answerKey -> new ArrayList<>(1)).add(a));
    Map<AnswerKey, AnswerHistory> histories = new LinkedHashMap<>();
    lists.forEach((answerKey, list) -> histories.put(answerKey, new AnswerHistory(list)));
    return histories;
  }

  /** The answers that nothing replaces. There are several if one person used two copies. */
  public List<Answer> heads() {
    if (answers.size() < 2) {
      return answers;
    }
    Set<String> replaced = new HashSet<>();
    answers.forEach(answer -> replaced.addAll(answer.replaces()));
    return answers.stream().filter(answer -> !replaced.contains(answer.id())).toList();
  }

  /** Of several heads: one that counts, then one with a label, then the latest. */
  public Optional<Answer> current(Campaign campaign) {
    return heads().stream()
        .max(
            Comparator.comparing(campaign::counts)
                .thenComparing(answer -> answer.response().isLabelled())
                .thenComparing(BY_TIME));
  }

  /** What the annotator says now. A requeued answer keeps only its note and flag. */
  public Response response(Campaign campaign) {
    return current(campaign)
        .map(a -> campaign.counts(a) ? a.response() : a.response().withoutLabel())
        .orElse(Response.NONE);
  }

  /** Whether two copies gave different labels, and no later answer has settled it. */
  public boolean isConflicted(Campaign campaign) {
    return answers.size() > 1 && headLabels(campaign).size() > 1;
  }

  /** The distinct labels of the heads that count. */
  public List<String> headLabels(Campaign campaign) {
    return heads().stream()
        .filter(answer -> campaign.counts(answer) && answer.response().isLabelled())
        .map(answer -> answer.response().label())
        .distinct()
        .toList();
  }
}
