package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.ImportedSources;

/**
 * Limits a scan to one imported source against another, each named as {@link ImportedSources} takes
 * it. The originals are sought among all of the other source, whatever their dates.
 */
public record SourceLimit(String from, String against) {
  /**
   * @param order every recipe, those of the source to search first and each part earliest first
   * @param queries the recipes that want an original
   * @param originals those among which it is sought
   */
  record Sides(int[] order, BitSet queries, BitSet originals) {}

  /** With the names that the project lists, as a path may depend on the working folder. */
  SourceLimit asListedIn(Corpus corpus) {
    var sources = new ImportedSources(corpus);
    return new SourceLimit(sources.nameOf(from), sources.nameOf(against));
  }

  Sides in(Corpus corpus, int[] earliestFirst) {
    var sources = new ImportedSources(corpus);
    BitSet queries = sources.recipesOf(from).get(0, earliestFirst.length);
    BitSet originals = sources.recipesOf(against).get(0, earliestFirst.length);
    if (queries.intersects(originals)) {
      throw Problem.of("Choose two different imported sources.", "異なる 2 つの取り込み元を選んでください。");
    }
    int[] order =
        IntStream.concat(
                Arrays.stream(earliestFirst).filter(originals::get),
                Arrays.stream(earliestFirst).filter(recipe -> !originals.get(recipe)))
            .toArray();
    return new Sides(order, queries, originals);
  }

  String describe() {
    return say("%s against %s", "%s を %s と照合", from, against);
  }
}
