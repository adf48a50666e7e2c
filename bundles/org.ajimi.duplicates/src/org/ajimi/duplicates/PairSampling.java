package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.annotation.UsedItems;
import org.ajimi.annotation.types.PairItemType;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.core.Shuffle;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.duplicates.Bursts.Poster;

/**
 * Chooses the pairs that are worth labelling.
 *
 * @param scan what the top and bands plans draw from; the paper's plan makes its own
 * @param size how many pairs those two plans take
 * @param window for the burst groups
 * @param includeUsed whether pairs that a campaign already has are drawn too
 */
public record PairSampling(
    Plan plan, ScanRequest scan, int size, BurstWindow window, long seed, boolean includeUsed) {
  private static final int BANDS = 10;
  private static final int AUTHORS_OF_GROUP_A = 40;

  /** A way to choose. */
  public enum Plan {
    /**
     * Oguni et al. (2018): each burst poster's 10, 20 or 30 most similar pairs, with no threshold;
     * of group A, only the 40 authors with the fewest recipes.
     */
    PAPER,
    /** The most similar pairs. */
    TOP,
    /** At random, and as evenly as their sizes allow, from the bands of width 0.1. */
    BANDS;

    /** The scan whose sources it draws from unless others are named. */
    public ScanRequest usualScan() {
      return this == PAPER ? ScanRequest.PUBLISHED : ScanRequest.DEFAULT;
    }
  }

  public PairSampling {
    if (size < 1) {
      throw Problem.of("Sample at least one pair.", "1 組以上を指定してください。");
    }
    scan =
        plan == Plan.PAPER
            ? new ScanRequest(0, Optional.of(window), scan.sources(), scan.limit())
            : scan;
  }

  /** For a scan that names none but Ajimi's own sources. */
  public DrawnPairs run(Corpus corpus, Progress progress) {
    return run(corpus, Services.NONE, progress);
  }

  /**
   * Top and bands take other pairs in the place of used ones. The paper's plan is a fixed set of
   * pairs, so it gives the rest of that set.
   */
  public DrawnPairs run(Corpus corpus, Services services, Progress progress) {
    UsedItems used =
        includeUsed
            ? UsedItems.NONE
            : UsedItems.of(
                corpus.project(), it -> PairItemType.NAME.equals(it.form().getSubject()), progress);
    List<RecipePosting> postings = RecipePostings.of(corpus, progress);
    Optional<Bursts> bursts =
        plan == Plan.PAPER
            ? Optional.of(Bursts.among(postings, window))
            : Bursts.ifPossible(postings, window);
    List<CandidatePair> ranked = SavedScan.readOrRun(corpus, scan, services, progress).candidates();
    List<CandidatePair> offered =
        plan == Plan.PAPER ? asPublished(ranked, bursts.orElseThrow(), postings) : ranked;
    List<CandidatePair> unused =
        offered.stream()
            .filter(
                it ->
                    !used.hasPair(postings.get(it.recipe()).id(), postings.get(it.original()).id()))
            .toList();
    if (unused.isEmpty() && !offered.isEmpty()) {
      throw Problem.of(
          "A campaign already has each of the %,d pairs. %s",
          "%,d 組すべてがキャンペーンで使用済みです。%s", offered.size(), DrawnPairs.howToInclude());
    }
    List<CandidatePair> chosen =
        switch (plan) {
          case PAPER -> unused;
          case TOP -> unused.subList(0, Math.min(size, unused.size()));
          case BANDS -> acrossBands(unused);
        };
    return new DrawnPairs(
        new CandidatePairRows(scan, chosen, postings, bursts),
        plan == Plan.PAPER ? offered.size() : size,
        offered.size() - unused.size());
  }

  public String describe() {
    return switch (plan) {
      case PAPER -> say("the paper's plan (%s)", "論文の抽出計画（%s）", scan.describe());
      case TOP -> say("the top %,d pairs (%s)", "上位 %,d 組（%s）", size, scan.describe());
      case BANDS -> say("%,d pairs across bands (%s)", "類似度帯ごとに計 %,d 組（%s）", size, scan.describe());
    };
  }

  private static List<CandidatePair> asPublished(
      List<CandidatePair> ranked, Bursts bursts, List<RecipePosting> postings) {
    Map<String, Integer> quota = new HashMap<>();
    Stream.concat(
            bursts.posters().stream()
                .filter(poster -> poster.group() == BurstGroup.A)
                .sorted(
                    Comparator.comparingInt((Poster poster) -> poster.recipes().size())
                        .thenComparing(Poster::author))
                .limit(AUTHORS_OF_GROUP_A),
            bursts.posters().stream().filter(poster -> poster.group() != BurstGroup.A))
        .forEach(poster -> quota.put(poster.author(), poster.group().least()));
    List<CandidatePair> chosen = new ArrayList<>();
    for (CandidatePair pair : ranked) {
      if (quota.merge(postings.get(pair.recipe()).author(), -1, Integer::sum) >= 0) {
        chosen.add(pair);
      }
    }
    return chosen;
  }

  private List<CandidatePair> acrossBands(List<CandidatePair> ranked) {
    List<List<CandidatePair>> bands = new ArrayList<>();
    for (int band = BANDS - 1; band >= 0; band--) {
      int wanted = band;
      List<CandidatePair> members =
          ranked.stream().filter(p -> ScanResult.band(p.similarity(), BANDS) == wanted).toList();
      bands.add(Shuffle.of(members, seed, "band " + band));
    }
    Set<CandidatePair> chosen = new HashSet<>();
    for (int round = 0; chosen.size() < Math.min(size, ranked.size()); round++) {
      for (List<CandidatePair> band : bands) {
        if (round < band.size() && chosen.size() < size) {
          chosen.add(band.get(round));
        }
      }
    }
    return ranked.stream().filter(chosen::contains).toList();
  }
}
