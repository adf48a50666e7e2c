package org.ajimi.detector.judging;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.duplicates.features.RecipePair;

/**
 * Gives each copy one proposal. Copies are taken from the earliest on and only ever point to an
 * earlier recipe, so there is no cycle, and the first of a group is never touched.
 */
final class CopyProposals {
  private final List<PairVerdict> verdicts;
  private final PairJudge judge;
  private final Predicate<RecipePair> doubtful;
  private final Comparator<Integer> earlierFirst;
  private final Map<Integer, CopyProposal> byRecipe = new LinkedHashMap<>();

  /**
   * @param earlierFirst must be total, and agree with every order that is known
   * @param doubtful whether two recipes of the same content may yet be different dishes
   */
  CopyProposals(
      List<PairVerdict> verdicts,
      PairJudge judge,
      Comparator<Integer> earlierFirst,
      Predicate<RecipePair> doubtful) {
    this.doubtful = doubtful;
    this.verdicts = verdicts;
    this.judge = judge;
    this.earlierFirst = earlierFirst;
    record Link(int verdict, RecipePair pair) {}
    List<Link> links =
        IntStream.range(0, verdicts.size())
            .filter(index -> verdicts.get(index).label().isDuplicate())
            .mapToObj(index -> new Link(index, laterFirst(verdicts.get(index).pair())))
            .filter(link -> link.pair.recipe() != link.pair.original())
            .sorted(Comparator.comparing(link -> link.pair.recipe(), earlierFirst))
            .toList();
    for (Link link : links) {
      byRecipe.merge(link.pair.recipe(), propose(link.verdict, link.pair), this::stronger);
    }
  }

  Optional<CopyProposal> of(int recipe) {
    return Optional.ofNullable(byRecipe.get(recipe));
  }

  /** The proposal that rests on this verdict. */
  Optional<CopyProposal> restingOn(int verdict) {
    return of(laterFirst(verdicts.get(verdict).pair()).recipe())
        .filter(each -> each.verdict() == verdict);
  }

  List<List<CopyProposal>> groups() {
    Map<Integer, List<CopyProposal>> groups = new LinkedHashMap<>();
    for (CopyProposal each : byRecipe.values()) {
      groups.computeIfAbsent(each.first(), first -> new ArrayList<>()).add(each);
    }
    return groups.values().stream()
        .sorted(Comparator.comparingInt(group -> -group.size()))
        .toList();
  }

  private RecipePair laterFirst(RecipePair pair) {
    return earlierFirst.compare(pair.original(), pair.recipe()) < 0
        ? pair
        : new RecipePair(pair.original(), pair.recipe());
  }

  private CopyProposal propose(int index, RecipePair pair) {
    Optional<CopyProposal> above = of(pair.original());
    int survivor = above.map(CopyProposal::kept).orElse(pair.original());
    CopyProposal.Action action =
        action(verdicts.get(index), new RecipePair(pair.recipe(), survivor));
    return new CopyProposal(
        pair.recipe(),
        index,
        pair.original(),
        above.map(CopyProposal::first).orElse(pair.original()),
        action == CopyProposal.Action.REMOVE ? survivor : pair.recipe(),
        action);
  }

  /** An original may itself be removed, so a removal must also hold against what is left of it. */
  private CopyProposal.Action action(PairVerdict verdict, RecipePair withSurvivor) {
    if (!verdict.orderKnown() || verdict.basis() == PairVerdict.Basis.UNSETTLED) {
      return CopyProposal.Action.REVIEW;
    }
    if (verdict.label() != PairLabel.EXACT) {
      return CopyProposal.Action.LOWER;
    }
    boolean labelled = verdict.basis() == PairVerdict.Basis.ANNOTATOR;
    return judge.objectsTo(withSurvivor) || !labelled && doubtful.test(withSurvivor)
        ? CopyProposal.Action.REVIEW
        : CopyProposal.Action.REMOVE;
  }

  private CopyProposal stronger(CopyProposal one, CopyProposal other) {
    var strongestFirst =
        Comparator.comparing(CopyProposal::action)
            .thenComparing(each -> verdicts.get(each.verdict()).basis())
            .thenComparingDouble(each -> -verdicts.get(each.verdict()).probability())
            .thenComparing(CopyProposal::original, earlierFirst);
    return strongestFirst.compare(one, other) <= 0 ? one : other;
  }
}
