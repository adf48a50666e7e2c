package org.ajimi.duplicates.scan;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ajimi.core.Parallel;
import org.ajimi.core.Progress;
import org.ajimi.text.Folding;

/** The set of character 3-grams of each recipe's folded steps, by storage position. */
public final class GramSets {
  private final int[][] sets;
  private final int[] frequencies;

  private GramSets(int[][] sets, int[] frequencies) {
    this.sets = sets;
    this.frequencies = frequencies;
  }

  /** The Jaccard similarity of two texts, as a scan reports it; 0 if either has no 3-gram. */
  public static double similarity(String a, String b) {
    var dictionary = new GramDictionary();
    int first = dictionary.gramsOf(Folding.fold(a)).length;
    int second = dictionary.gramsOf(Folding.fold(b)).length;
    int union = dictionary.size();
    return union == 0 ? 0 : (double) (first + second - union) / union;
  }

  /** The arrays that {@link #fromArrays} takes. They are not copies. */
  public List<int[]> toArrays() {
    List<int[]> arrays = new ArrayList<>(List.of(frequencies));
    Collections.addAll(arrays, sets);
    return arrays;
  }

  public static GramSets fromArrays(List<int[]> arrays) {
    return new GramSets(arrays.subList(1, arrays.size()).toArray(new int[0][]), arrays.get(0));
  }

  /** The number of recipes. */
  public int size() {
    return sets.length;
  }

  /** A recipe's grams in rising order. They are numbered from 0, the rarest first. */
  int[] grams(int position) {
    return sets[position];
  }

  int distinctGrams() {
    return frequencies.length;
  }

  /** How many recipes have the gram. */
  int frequency(int gram) {
    return frequencies[gram];
  }

  /** The grams numbered below this are in one recipe each, so they can never be shared. */
  int firstShared() {
    return Sorted.countBelow(frequencies, 2);
  }

  /** Takes texts from one thread and works on them in others. */
  public static final class Builder implements AutoCloseable {
    private static final int BATCH_CHARS = 200_000;

    private final GramDictionary dictionary = new GramDictionary();
    private final List<int[]> sets = new ArrayList<>();
    private final Parallel<int[][]> parallel =
        new Parallel<>(batch -> Collections.addAll(sets, batch));
    private final List<String> waiting = new ArrayList<>();
    private long waitingChars;

    /** Adds the recipe at the next storage position. */
    public void add(String joinedSteps) {
      waiting.add(joinedSteps);
      waitingChars += joinedSteps.length() + 1;
      if (waitingChars >= BATCH_CHARS) {
        submit();
      }
    }

    /** Hands over the recipes added so far, leaving the builder empty. */
    public GramSets build(Progress progress) {
      submit();
      parallel.finish();
      int[][] all = sets.toArray(new int[0][]);
      sets.clear();
      long grams = 0;
      for (int[] set : all) {
        grams += set.length;
      }
      progress.begin(say("Indexing recipes", "レシピの索引を作成しています"), grams);
      var rarity = new Rarity(all, dictionary.size(), progress);
      Workers.loop(0, all.length, progress, rarity::sorter);
      return new GramSets(all, rarity.frequencies());
    }

    @Override
    public void close() {
      parallel.close();
    }

    private void submit() {
      String[] texts = waiting.toArray(new String[0]);
      waiting.clear();
      waitingChars = 0;
      parallel.submit(() -> gramsOf(texts));
    }

    private int[][] gramsOf(String[] texts) {
      for (int i = 0; i < texts.length; i++) {
        texts[i] = Folding.fold(texts[i]);
      }
      int[][] batch = new int[texts.length][];
      synchronized (dictionary) {
        for (int i = 0; i < texts.length; i++) {
          batch[i] = dictionary.gramsOf(texts[i]);
        }
      }
      return batch;
    }
  }
}
