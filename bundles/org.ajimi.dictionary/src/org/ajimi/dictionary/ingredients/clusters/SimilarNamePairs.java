package org.ajimi.dictionary.ingredients.clusters;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.ingredients.vectors.NameVectors;

/**
 * Every pair of names that passes both thresholds, exactly. Matched characters are common
 * characters, so lengths and a bitmap of each text's characters rule most pairs out at once.
 */
final class SimilarNamePairs {
  private final NameVectors vectors;
  private final LinkThresholds thresholds;

  /** The names' numbers, shortest text first. The other arrays are in this order. */
  private final int[] names;

  private final int[][] texts;
  private final int[] lengths;
  private final long[] low;
  private final long[] high;

  private SimilarNamePairs(List<String> byName, NameVectors vectors, LinkThresholds thresholds) {
    this.vectors = vectors;
    this.thresholds = thresholds;
    List<int[]> points = byName.stream().map(text -> text.codePoints().toArray()).toList();
    names =
        IntStream.range(0, points.size())
            .boxed()
            .filter(name -> points.get(name).length > 0)
            .sorted(Comparator.comparingInt(name -> points.get(name).length))
            .mapToInt(Integer::intValue)
            .toArray();
    texts = Arrays.stream(names).mapToObj(points::get).toArray(int[][]::new);
    lengths = Arrays.stream(texts).mapToInt(text -> text.length).toArray();
    low = Arrays.stream(texts).mapToLong(text -> bitmap(text, 0)).toArray();
    high = Arrays.stream(texts).mapToLong(text -> bitmap(text, 1)).toArray();
  }

  /** The texts are those of the names from number 0; each must have a vector. */
  static List<NameLink> among(
      List<String> texts, NameVectors vectors, LinkThresholds thresholds, Progress progress) {
    var search = new SimilarNamePairs(texts, vectors, thresholds);
    progress.begin(say("Comparing names", "名前を比較中"), search.names.length);
    return IntStream.range(0, search.names.length)
        .parallel()
        .mapToObj(first -> search.after(first, progress))
        .flatMap(List::stream)
        .toList();
  }

  /** Half of 128 bits, in which the second "a" of a text has another bit than the first. */
  private static long bitmap(int[] text, int half) {
    int[] sorted = text.clone();
    Arrays.sort(sorted);
    long bits = 0;
    int repeat = 0;
    for (int i = 0; i < sorted.length; i++) {
      repeat = i > 0 && sorted[i] == sorted[i - 1] ? repeat + 1 : 0;
      int bit = sorted[i] + 27 * repeat & 127;
      bits |= bit >> 6 == half ? 1L << bit : 0;
    }
    return bits;
  }

  private List<NameLink> after(int first, Progress progress) {
    List<NameLink> links = new ArrayList<>();
    int length = lengths[first];
    for (int second = first + 1; second < names.length; second++) {
      int total = length + lengths[second];
      // The margin leaves a pair at the threshold to the exact test, whatever the rounding.
      double needed = thresholds.ratio() * total / 2 - 1e-9;
      if (length < needed) {
        break;
      }
      if (length - lacking(first, second) >= needed
          && lengths[second] - lacking(second, first) >= needed) {
        test(first, second, links);
      }
    }
    progress.advance(1);
    return links;
  }

  /** At least this many characters of the one text are not in the other. */
  private int lacking(int one, int other) {
    return Long.bitCount(low[one] & ~low[other]) + Long.bitCount(high[one] & ~high[other]);
  }

  private void test(int first, int second, List<NameLink> links) {
    int a = Math.min(names[first], names[second]);
    int b = Math.max(names[first], names[second]);
    OptionalDouble cosine = vectors.cosine(a, b);
    if (cosine.orElseThrow() > thresholds.cosine()) {
      double ratio =
          Math.max(
              RatcliffObershelp.ratio(texts[first], texts[second]),
              RatcliffObershelp.ratio(texts[second], texts[first]));
      if (ratio > thresholds.ratio()) {
        links.add(new NameLink(a, b, new PairEvidence(LinkReason.SIMILAR, cosine, ratio)));
      }
    }
  }
}
