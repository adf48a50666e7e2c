package org.ajimi.detector.judging;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Memoizer;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.Detector;
import org.ajimi.detector.labels.LabelledPair;
import org.ajimi.detector.labels.LabelledPairs;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.duplicates.CandidatePair;
import org.ajimi.duplicates.PairTable;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.SavedScan;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.ScanResult;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.project.Project;

/**
 * Judges candidate pairs with a detector.
 *
 * @param labels people's labels, which override it
 * @param threshold above which a probability means a duplicate
 */
public record Detection(
    Corpus corpus, Services services, Detector detector, LabelledPairs labels, double threshold) {
  private static final String SAME_CONTENT = "same_content";

  public Detection {
    if (!(threshold > 0 && threshold < 1)) {
      throw Problem.of("The threshold must lie between 0 and 1.", "しきい値は 0 より大きく 1 より小さい値にしてください。");
    }
    if (!labels.pairs().stream().allMatch(LabelledPair::namesRecipes)) {
      throw Problem.of(
          "The labels need the columns recipe and original.", "ラベルの表には recipe と original の列が必要です。");
    }
    // Refuses a feature that is not installed, before any long work.
    PairFeatures.installed(services).named(detector.features());
  }

  /** A scan's candidates, and after them any other pair that people have called a duplicate. */
  public DetectionResult ofScan(ScanRequest request, Progress progress) {
    ScanResult scan = SavedScan.readOrRun(corpus, request, services, progress);
    var ids = new RecipeIds(corpus, progress);
    Map<RecipePair, RecipePair> others = new LinkedHashMap<>();
    labels.pairs().stream()
        .filter(pair -> pair.label().filter(PairLabel::isDuplicate).isPresent())
        .map(pair -> pair.in(ids))
        .forEach(pair -> others.put(PairJudge.key(pair), pair));
    List<RecipePair> pairs = new ArrayList<>();
    for (CandidatePair candidate : scan.candidates()) {
      pairs.add(candidate.pair());
      others.remove(PairJudge.key(candidate.pair()));
    }
    pairs.addAll(others.values());
    return judge(pairs, ids, progress);
  }

  /** Exactly the pairs of a table, in its order. Any labels in it are not read. */
  public DetectionResult ofTable(Path file, Progress progress) {
    List<RecipePair> given = PairTable.read(file, corpus, progress).pairs();
    return ofPairs(given, new RecipeIds(corpus, progress), progress);
  }

  /** Exactly these pairs, in their order. */
  public DetectionResult ofPairs(List<RecipePair> given, RecipeIds ids, Progress progress) {
    return judge(
        given.stream().map(pair -> LabelledPair.inOrder(pair, ids)).toList(), ids, progress);
  }

  /** It takes longer than a verdict does, so it is for the few pairs that may join a family. */
  public List<PairLikeness> likeness(List<PairVerdict> verdicts, Progress progress) {
    List<RecipePair> pairs = verdicts.stream().map(PairVerdict::pair).toList();
    PairFeatures installed = PairFeatures.installed(services);
    FeatureTable table =
        installed.measure(corpus, pairs, installed.named(PairLikeness.FEATURES), progress);
    return IntStream.range(0, pairs.size())
        .mapToObj(row -> PairLikeness.in(table, row, verdicts.get(row).probability()))
        .toList();
  }

  /** Tells whether people have judged a pair and not settled on exact. */
  public Predicate<RecipePair> objections(RecipeIds ids) {
    return pairJudge(ids)::objectsTo;
  }

  /** Overrules the model where people have objected to a pair of the same two contents. */
  public UnaryOperator<PairVerdict> objectionsByContent(RecipeIds ids, IntUnaryOperator content) {
    return pairJudge(ids).byContent(content);
  }

  private PairJudge pairJudge(RecipeIds ids) {
    Map<RecipePair, Optional<PairLabel>> opinions = new HashMap<>();
    labels.pending().stream()
        .filter(pair -> ids.has(pair.recipe()) && ids.has(pair.original()))
        .forEach(pair -> opinions.put(PairJudge.key(pair.in(ids)), Optional.empty()));
    labels.pairs().forEach(pair -> opinions.put(PairJudge.key(pair.in(ids)), pair.label()));
    return new PairJudge(opinions, threshold);
  }

  private DetectionResult judge(List<RecipePair> pairs, RecipeIds ids, Progress progress) {
    PairJudge judge = pairJudge(ids);
    PairFeatures installed = PairFeatures.installed(services);
    List<String> wanted =
        Stream.concat(detector.features().stream(), Stream.of(SAME_CONTENT)).toList();
    FeatureTable table = installed.measure(corpus, pairs, installed.named(wanted), progress);
    double[] probabilities = detector.probabilities(table, progress);
    List<PairVerdict> verdicts = new ArrayList<>();
    for (int row = 0; row < pairs.size(); row++) {
      RecipePair pair = pairs.get(row);
      boolean known =
          PostingTime.inCertainOrder(
              ids.posting(pair.original()).posted(), ids.posting(pair.recipe()).posted());
      boolean same = table.value(row, SAME_CONTENT).equals(OptionalDouble.of(1));
      verdicts.add(judge.verdict(pair, known, same, probabilities[row]));
    }
    List<String> notes =
        Stream.of(detector.caveats(), labels.notes(), table.notes()).flatMap(List::stream).toList();
    return new DetectionResult(
        detector,
        ids,
        table,
        verdicts,
        new CopyProposals(verdicts, judge, earlierFirst(ids), doubts()),
        notes);
  }

  /** Tells whether the {@link DropGuard} holds back a pair of the same content. */
  private Predicate<RecipePair> doubts() {
    // Most detections have no such pair, and a guard reads both dictionaries.
    var guards = new Memoizer<Project, DropGuard>(DropGuard::new);
    return pair -> {
      DropGuard guard = guards.of(corpus.project());
      List<StoredRecipe> both = corpus.get(pair.recipe(), pair.original());
      return guard
          .hold(guard.read(both.get(0).recipe()), guard.read(both.get(1).recipe()))
          .isPresent();
    };
  }

  /** By time, undated ones last, and then by id. */
  private static Comparator<Integer> earlierFirst(RecipeIds ids) {
    return Comparator.comparing(
        ids::posting,
        Comparator.<RecipePosting>comparingLong(
                posting -> posting.posted().map(PostingTime::millis).orElse(Long.MAX_VALUE))
            .thenComparing(RecipePosting::id));
  }
}
