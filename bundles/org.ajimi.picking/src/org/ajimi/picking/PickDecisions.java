package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A rule's decisions on one query, and their reasons. */
final class PickDecisions {
  private static final int DEFAULT_VOTERS = 25;
  private static final int COMPANIONS_NAMED = 2;

  /** A lift within this of 0 is not worth a mention. */
  private static final double NOTABLE_LIFT = 0.2;

  private final PickQuery query;
  private final List<String> names;
  private final int voters;
  private final int[] votes;
  private final Optional<PickFeatures> features;
  private final double[] fits;
  private final PickRule rule;

  PickDecisions(PickQuery query, PickRule rule, SavedIndex index) {
    this.query = query;
    this.rule = rule;
    names = index.ingredients().names().names;
    features =
        rule instanceof PickRule.Learnt && query.size() > 1
            ? Optional.of(new PickFeatures(query, index.ingredients().similarNames()))
            : Optional.empty();
    fits = features.map(index.classifier()::fits).orElseGet(() -> new double[0]);
    var nearest = query.nearest(rule instanceof PickRule.Nearest by ? by.k() : DEFAULT_VOTERS);
    voters = nearest.size();
    votes = query.votes(query.matches(nearest));
  }

  /** A word that is {@code needed} by the first proposal is kept whatever the rule says. */
  PickVerdict.Known on(int i, String typed, boolean needed) {
    boolean judged = features.isPresent() && PickClassifier.canJudge(query.count(i));
    OptionalDouble fit = judged ? OptionalDouble.of(fits[i]) : OptionalDouble.empty();
    String reason = needed && !isKept(i) ? neededReason() : reason(i);
    return new PickVerdict.Known(
        typed, name(i), needed || isKept(i), reason, query.count(i), votes[i], fit);
  }

  /** For a food that fewer than two recipes list, which no rule can judge. */
  static PickVerdict.Known onRare(String typed, String name, int recipes, boolean needed) {
    String rare =
        recipes == 0
            ? say("No recipe lists it.", "使うレシピがありません。")
            : say("Only one recipe lists it.", "使うレシピが 1 件しかありません。");
    return new PickVerdict.Known(
        typed, name, needed, needed ? neededReason() : rare, recipes, 0, OptionalDouble.empty());
  }

  private static String neededReason() {
    return say("The first proposal uses it.", "最初の提案で使います。");
  }

  private boolean isKept(int i) {
    return rule instanceof PickRule.Learnt by
        ? features.isEmpty() || PickClassifier.keeps(query, fits, i, by.leastFit())
        : votes[i] > 0;
  }

  private String reason(int i) {
    String voted =
        say(
            "In %,d of the %,d nearest recipes.",
            "近いレシピ %2$,d 件のうち %1$,d 件で使われています。", votes[i], voters);
    if (rule instanceof PickRule.Nearest) {
      return voted;
    }
    if (features.isEmpty()) {
      return say("There is nothing to compare it with.", "比べる材料がありません。");
    }
    if (!PickClassifier.canJudge(query.count(i))) {
      return say(
          "Only %d recipes list it: too few to rule it out.",
          "使うレシピが %d 件しかなく、外す根拠がありません。", query.count(i));
    }
    return voted + companions(i, features.orElseThrow().cooccurrence);
  }

  /** Names the kept ingredients that most support the decision. */
  private String companions(int i, IngredientCooccurrence cooccurrence) {
    double sign = isKept(i) ? 1 : -1;
    int[] together = query.votes(cooccurrence.samples.get(i));
    String others =
        IntStream.range(0, query.size())
            .filter(j -> j != i && isKept(j) && sign * cooccurrence.lift[i][j] > NOTABLE_LIFT)
            .filter(j -> !isKept(i) || together[j] > 0)
            .boxed()
            .sorted(Comparator.comparingDouble(j -> -sign * cooccurrence.lift[i][j]))
            .limit(COMPANIONS_NAMED)
            .map(this::name)
            .collect(Collectors.joining(say(" and ", "や")));
    if (others.isEmpty()) {
      return isKept(i) ? "" : say(" Little ties it to the others.", "ほかの材料との結びつきが弱い材料です。");
    }
    return isKept(i)
        ? say(" Goes with %s.", "%sと合います。", others)
        : say(" Seldom used with %s.", "%sとはあまり一緒に使われません。", others);
  }

  private String name(int i) {
    return names.get(query.names[i]);
  }
}
