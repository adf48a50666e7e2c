package org.ajimi.detector.families;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.judging.Detection;
import org.ajimi.detector.judging.DetectionResult;
import org.ajimi.detector.judging.DropGuard;
import org.ajimi.detector.judging.HoldReason;
import org.ajimi.detector.judging.NamedDish;
import org.ajimi.detector.judging.PairLikeness;
import org.ajimi.detector.judging.PairVerdict;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.features.RecipePair;

/** A corpus's {@link CopyGraph}, which grows as pairs are judged. It holds no recipes. */
final class JudgedGraph implements CopyGraph {
  private static final int PAGE = 512;

  private record Known(KeepRank rank, NamedDish dish) {}

  private final Detection detection;
  private final RecipeIds ids;
  private final DropGuard guard;
  private final Predicate<RecipePair> disputed;
  private final int[] contents;
  private final Map<Integer, Known> known = new HashMap<>();
  private final Map<Integer, List<CopyLink>> links = new HashMap<>();

  /** By {@link #key}: every link, and the verdicts that were asked for. */
  private final Map<RecipePair, CopyLink> verdicts = new HashMap<>();

  private List<Integer> bestFirst = List.of();

  JudgedGraph(Detection detection, DetectionResult scanned, Progress progress) {
    this.detection = detection;
    ids = scanned.ids();
    int size = ids.size();
    guard = new DropGuard(detection.corpus().project());
    disputed = detection.objections(ids);
    contents = ContentTwins.of(detection.corpus(), size, progress);
    learn(
        IntStream.range(0, size)
            .filter(recipe -> contents[recipe] != recipe)
            .flatMap(recipe -> IntStream.of(recipe, contents[recipe])),
        progress);
    take(scanned, verdict -> verdict.label().isDuplicate(), true, progress);
  }

  RecipeIds ids() {
    return ids;
  }

  /** Every link once, and each twin with the first of its content. */
  List<LikelyCopies.Link> duplicates() {
    List<LikelyCopies.Link> all = new ArrayList<>();
    for (int recipe : bestFirst) {
      Stream.concat(
              twinLink(recipe, contents[recipe]).stream(),
              links(recipe).stream().filter(link -> contents[link.other()] != contents[recipe]))
          .filter(link -> link.other() < recipe)
          .map(
              link ->
                  new LikelyCopies.Link(
                      ids.posting(recipe).id(),
                      ids.posting(link.other()).id(),
                      link.other() == contents[recipe],
                      link.label(),
                      link.probability()))
          .forEach(all::add);
    }
    return all;
  }

  /**
   * Judges those of the pairs that have no verdict yet, and says whether there were any.
   *
   * @param linking whether a verdict of duplicate may bring a recipe into a family
   */
  boolean judge(List<RecipePair> pairs, boolean linking, Progress progress) {
    learn(
        pairs.stream().flatMapToInt(pair -> IntStream.of(pair.recipe(), pair.original())),
        progress);
    List<RecipePair> open =
        pairs.stream()
            .filter(it -> verdict(it.recipe(), it.original()).isEmpty())
            .distinct()
            .toList();
    if (!open.isEmpty()) {
      take(detection.ofPairs(open, ids, progress), verdict -> true, linking, progress);
    }
    return !open.isEmpty();
  }

  private void take(
      DetectionResult result, Predicate<PairVerdict> wanted, boolean linking, Progress progress) {
    List<PairVerdict> all = result.verdicts().stream().filter(wanted).toList();
    List<PairLikeness> likeness = detection.likeness(all, progress);
    learn(
        all.stream().flatMapToInt(it -> IntStream.of(it.pair().recipe(), it.pair().original())),
        progress);
    for (int row = 0; row < all.size(); row++) {
      PairVerdict verdict = all.get(row);
      int recipe = verdict.pair().recipe();
      int original = verdict.pair().original();
      if (recipe != original && !verdicts.containsKey(key(recipe, original))) {
        CopyLink link = link(verdict, likeness.get(row));
        verdicts.put(key(recipe, original), link);
        if (linking && isWorthALook(verdict)) {
          links.computeIfAbsent(recipe, any -> new ArrayList<>(2)).add(link);
          links.computeIfAbsent(original, any -> new ArrayList<>(2)).add(link.to(recipe));
        }
      }
    }
  }

  private boolean isWorthALook(PairVerdict verdict) {
    return verdict.label().isDuplicate()
        && (verdict.basis() == PairVerdict.Basis.ANNOTATOR
            || !guard.areUnrelated(dish(verdict.pair().recipe()), dish(verdict.pair().original())));
  }

  private CopyLink link(PairVerdict verdict, PairLikeness measured) {
    RecipePair pair = verdict.pair();
    boolean twins = contents[pair.recipe()] == contents[pair.original()];
    PairLikeness likeness = twins ? PairLikeness.SAME : measured;
    Optional<HoldReason> hold =
        switch (verdict.basis()) {
          case ANNOTATOR -> Optional.empty();
          case UNSETTLED -> Optional.of(HoldReason.UNSETTLED);
          case CONTENT, MODEL -> guard.hold(dish(pair.recipe()), dish(pair.original()), likeness);
        };
    return new CopyLink(
        pair.original(),
        verdict.label(),
        twins ? 1 : verdict.probability(),
        verdict.basis(),
        likeness.ingredients(),
        verdict.label().isDuplicate() ? hold : Optional.of(HoldReason.NOT_ALIKE));
  }

  /** Reads the recipes that are not known yet. */
  private void learn(IntStream recipes, Progress progress) {
    var unknown = new BitSet();
    recipes.filter(recipe -> !known.containsKey(recipe)).forEach(unknown::set);
    if (unknown.isEmpty()) {
      return;
    }
    int[] numbers = unknown.stream().toArray();
    progress.begin(say("Comparing titles", "タイトルを比較中"), numbers.length);
    try (var pages =
        new OrderedParallelTasks<List<Known>>(
            page -> page.forEach(each -> known.put(each.rank.number(), each)))) {
      for (int from = 0; from < numbers.length; from += PAGE) {
        int[] page = Arrays.copyOfRange(numbers, from, Math.min(numbers.length, from + PAGE));
        List<StoredRecipe> stored = detection.corpus().get(page);
        pages.submit(
            () ->
                IntStream.range(0, page.length)
                    .mapToObj(i -> describe(stored.get(i).recipe(), page[i]))
                    .toList());
        progress.advance(page.length);
      }
      pages.finish();
    } finally {
      bestFirst = known.values().stream().map(Known::rank).sorted().map(KeepRank::number).toList();
    }
  }

  private Known describe(Recipe recipe, int number) {
    return new Known(KeepRank.of(recipe, number), guard.read(recipe));
  }

  private NamedDish dish(int recipe) {
    return Objects.requireNonNull(known.get(recipe)).dish;
  }

  private static RecipePair key(int one, int other) {
    return new RecipePair(Math.max(one, other), Math.min(one, other));
  }

  @Override
  public List<Integer> bestFirst() {
    return bestFirst;
  }

  @Override
  public List<CopyLink> links(int recipe) {
    return links.getOrDefault(recipe, List.of());
  }

  @Override
  public int content(int recipe) {
    return contents[recipe];
  }

  @Override
  public Object title(int recipe) {
    return dish(recipe).key();
  }

  @Override
  public Optional<CopyLink> twinLink(int recipe, int other) {
    if (contents[recipe] != contents[other] || disputed.test(new RecipePair(recipe, other))) {
      return Optional.empty();
    }
    Optional<HoldReason> hold = guard.hold(dish(recipe), dish(other));
    return Optional.of(new CopyLink(other, PairLabel.EXACT, 1, PairVerdict.Basis.CONTENT, 1, hold));
  }

  @Override
  public Optional<CopyLink> verdict(int recipe, int other) {
    return Optional.ofNullable(verdicts.get(key(recipe, other)))
        .map(link -> link.to(other))
        .or(() -> twinLink(recipe, other));
  }
}
