package org.ajimi.duplicates.scan;

import java.util.Arrays;
import org.ajimi.core.Progress;

/**
 * Recipes in order of size, each with the {@link GramRows} of its grams and its signature.
 * Neighbours lie side by side in memory. A list is filled up to a multiple of {@link
 * MissCounter#STEP} with the row after the last.
 */
final class RowLists {
  /** This many neighbours share an array. */
  private static final int CHUNK = 256;

  private final SizeOrder bySize;
  private final SetSignatures signatures;
  private final char[][] chunks;
  private final int[] starts;
  private final int[] lengths;

  /** The ranks must rise. Advances the progress by nothing, only so that it can cancel. */
  RowLists(SearchState scan, GramRows rows, int[] ranks, Progress progress) {
    bySize = new SizeOrder(scan, ranks);
    signatures = new SetSignatures(ranks.length);
    chunks = new char[(ranks.length + CHUNK - 1) / CHUNK][];
    starts = new int[ranks.length];
    lengths = new int[ranks.length];
    ParallelLoop.loop(0, chunks.length, progress, () -> chunk -> fill(scan, rows, chunk));
  }

  private int fill(SearchState scan, GramRows rows, int chunk) {
    int first = chunk * CHUNK;
    int[][] sets = new int[Math.min(CHUNK, starts.length - first)][];
    int length = 0;
    for (int i = 0; i < sets.length; i++) {
      sets[i] = scan.grams(bySize.rank(first + i));
      starts[first + i] = length;
      lengths[first + i] = sets[i].length - rows.firstWithRow(sets[i]);
      length += (lengths[first + i] + MissCounter.STEP - 1) / MissCounter.STEP * MissCounter.STEP;
    }
    chunks[chunk] = new char[length];
    Arrays.fill(chunks[chunk], (char) rows.count());
    for (int i = 0; i < sets.length; i++) {
      list(sets[i], rows, first + i);
      signatures.set(first + i, sets[i]);
    }
    return 0;
  }

  private void list(int[] grams, GramRows rows, int place) {
    char[] list = array(place);
    int at = starts[place];
    for (int i = grams.length - lengths[place]; i < grams.length; i++) {
      list[at++] = (char) rows.of(grams[i]);
    }
  }

  SizeOrder bySize() {
    return bySize;
  }

  SetSignatures signatures() {
    return signatures;
  }

  char[] array(int place) {
    return chunks[place / CHUNK];
  }

  int start(int place) {
    return starts[place];
  }

  /** How many of the recipe's grams have a row. */
  int length(int place) {
    return lengths[place];
  }
}
