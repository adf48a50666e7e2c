package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Problem;

/**
 * What to scan for.
 *
 * @param minSimilarity inclusive; 0 pairs every recipe that shares a 3-gram with an earlier one
 * @param bursts if present, originals are sought only for the burst posters of this window
 * @param sources the names of the ways in which originals are sought
 * @param limit if present, only one imported source is scanned, against another
 */
public record ScanRequest(
    double minSimilarity,
    Optional<BurstWindow> bursts,
    List<String> sources,
    Optional<SourceLimit> limit) {
  /** The name of the source that compares the steps as written. */
  public static final String TEXT = "text";

  /** The name of the source that compares ingredients, proportions, dish and actions. */
  public static final String COOKING = "cooking";

  static final List<String> TEXT_ONLY = List.of(TEXT);

  /** The paper's exact scan of the text. */
  public static final ScanRequest PUBLISHED = new ScanRequest(0.5, Optional.empty());

  /** For whatever is meant to find the copies, reworded ones included. */
  public static final ScanRequest DEFAULT =
      new ScanRequest(0.5, Optional.empty(), List.of(TEXT, COOKING));

  public ScanRequest {
    if (!(minSimilarity >= 0 && minSimilarity <= 1)) {
      throw Problem.of("The similarity must be from 0 to 1.", "類似度は 0 から 1 の範囲で指定してください。");
    }
    if (sources.isEmpty()) {
      throw Problem.of("Choose at least one source of candidates.", "候補の探し方を 1 つ以上選んでください。");
    }
    sources =
        sources.stream()
            .distinct()
            .sorted(Comparator.comparing(name -> !name.equals(TEXT)))
            .toList();
  }

  public ScanRequest(double minSimilarity, Optional<BurstWindow> bursts, List<String> sources) {
    this(minSimilarity, bursts, sources, Optional.empty());
  }

  public ScanRequest(double minSimilarity, Optional<BurstWindow> bursts) {
    this(minSimilarity, bursts, TEXT_ONLY);
  }

  public ScanRequest limitedTo(Optional<SourceLimit> other) {
    return new ScanRequest(minSimilarity, bursts, sources, other);
  }

  /** Whether it is the published scan, whose pairs need not name their source. */
  public boolean isTextOnly() {
    return sources.equals(TEXT_ONLY);
  }

  public String describe() {
    String threshold =
        minSimilarity == 0
            ? say("no threshold", "しきい値なし")
            : say("similarity %s or more", "類似度 %s 以上", minSimilarity);
    String asked =
        bursts.isEmpty()
            ? threshold
            : say("%s, burst posters (%s)", "%s、連続投稿者（%s）", threshold, bursts.get());
    asked = limit.isEmpty() ? asked : say("%s, %s", "%s、%s", limit.get().describe(), asked);
    return isTextOnly() ? asked : say("%s, by %s", "%s、探し方 %s", asked, String.join(", ", sources));
  }
}
