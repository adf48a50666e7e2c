package org.ajimi.duplicates.cooking;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.project.CacheFile;
import org.ajimi.project.CacheInput;

/**
 * Weighs a term by how rare it is in the corpus, so that boilerplate counts for nothing, and by
 * where a recipe has it. Whatever is common enough to matter shows in a sample.
 */
public final class TermWeights {
  private static final int SAMPLE = 20_000;
  private static final int BATCH = 500;

  /** Taken to exist and to share no term, so that in a tiny corpus nothing is boilerplate. */
  private static final int UNSEEN_RECIPES = 100;

  /** By the places of a {@link TermEntry}: none, ingredient, title, both, and those with a step. */
  private static final float[] OF_PLACES = {0, 1, 0.7f, 1.6f, 0.7f, 1.2f, 1.3f, 1.8f};

  private final char[] counts;
  private final float[] rarities;

  private TermWeights(char[] counts, int corpusSize) {
    this.counts = counts;
    int recipes = Math.min(SAMPLE, corpusSize);
    rarities = new float[recipes + 1];
    for (int count = 0; count <= recipes; count++) {
      // Flatter than the usual inverse document frequency, under which a copy's one new word
      // outweighs all the staples that it shares.
      double inverseFrequency = Math.log((recipes + UNSEEN_RECIPES) / (count + 1.0));
      rarities[count] = (float) Math.sqrt(Math.log1p(inverseFrequency));
    }
  }

  /** Of a corpus whose profiles are at hand. */
  public static TermWeights of(List<int[]> profiles) {
    char[] counts = new char[TermEntry.TERMS];
    Arrays.stream(sample(profiles.size())).forEach(number -> count(profiles.get(number), counts));
    return new TermWeights(counts, profiles.size());
  }

  /** The same weights, from the cache or else from the sample alone. */
  public static TermWeights of(Corpus corpus, CookingProfiler profiler, Progress progress) {
    CorpusVersion version = corpus.version();
    String label = profiler.edition() + " " + version.name();
    Optional<char[]> cached = file(corpus).read(label, CacheInput::chars);
    if (cached.isPresent()) {
      return new TermWeights(cached.get(), version.size());
    }
    char[] counts = new char[TermEntry.TERMS];
    int[] sample = sample(version.size());
    progress.begin(say("Counting common terms", "頻出する材料と語を集計中"), sample.length);
    for (int from = 0; from < sample.length; from += BATCH) {
      int[] batch = Arrays.copyOfRange(sample, from, Math.min(sample.length, from + BATCH));
      corpus.get(batch).parallelStream()
          .map(stored -> profiler.profile(stored.recipe()))
          .forEachOrdered(profile -> count(profile, counts));
      progress.advance(batch.length);
    }
    var weights = new TermWeights(counts, version.size());
    weights.save(corpus, profiler, version);
    return weights;
  }

  public void save(Corpus corpus, CookingProfiler profiler, CorpusVersion version) {
    file(corpus).write(profiler.edition() + " " + version.name(), out -> out.putChars(counts));
  }

  private static CacheFile file(Corpus corpus) {
    return new CacheFile(corpus.project().cache("cooking-terms-v1.bin"));
  }

  /** Spread evenly over the corpus. */
  private static int[] sample(int size) {
    int taken = Math.min(SAMPLE, size);
    return IntStream.range(0, taken).map(i -> (int) ((long) i * size / taken)).toArray();
  }

  private static void count(int[] profile, char[] counts) {
    for (int entry : profile) {
      counts[TermEntry.term(entry)]++;
    }
  }

  /** A key that recipes of one dish tend to share: the rarest term of the title, or else 0. */
  public int rarestInTitle(int[] profile) {
    int rarest = 0;
    float highest = 0;
    for (int entry : profile) {
      if ((TermEntry.places(entry) & TermEntry.TITLE) != 0 && rarity(entry) > highest) {
        highest = rarity(entry);
        rarest = TermEntry.term(entry);
      }
    }
    return rarest;
  }

  float rarity(int entry) {
    return rarities[counts[TermEntry.term(entry)]];
  }

  static float ofPlaces(int entry) {
    return OF_PLACES[TermEntry.places(entry)];
  }

  float of(int entry) {
    return rarity(entry) * ofPlaces(entry);
  }

  /** The length of a profile as a vector. */
  float norm(int[] profile) {
    float sum = 0;
    for (int entry : profile) {
      float weight = of(entry);
      sum += weight * weight;
    }
    return (float) Math.sqrt(sum);
  }
}
