package org.ajimi.duplicates.scan;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;
import org.ajimi.project.CacheInput;
import org.ajimi.project.CacheOutput;

/** The set of character 3-grams of each recipe's text, by storage position. */
public final class GramSets {
  /** The keys of new grams, and the sets of new recipes. Stored behind the number of arrays. */
  public record Addition(int[] keys, List<int[]> sets) {
    public static Addition read(CacheInput in) throws IOException {
      int recipes = in.nextInt() - 1;
      return new Addition(in.ints(), in.arrays(recipes));
    }

    public void write(CacheOutput out) throws IOException {
      out.putInt(1 + sets.size());
      out.putInts(keys);
      for (int[] set : sets) {
        out.putInts(set);
      }
    }
  }

  private final int[][] sets;
  private final int[] frequencies;

  /** Each gram's code points, in two halves. */
  private final int[] keys;

  private final int firstShared;
  private final long uses;

  private GramSets(int[][] sets, int[] frequencies, int[] keys) {
    this(sets, frequencies, keys, SortedArrays.countBelow(frequencies, 2));
  }

  private GramSets(int[][] sets, int[] frequencies, int[] keys, int firstShared) {
    this.sets = sets;
    this.frequencies = frequencies;
    this.keys = keys;
    this.firstShared = firstShared;
    uses = Arrays.stream(frequencies).asLongStream().sum();
  }

  /** The Jaccard similarity of two recipes, as a scan reports it; 0 if either has no 3-gram. */
  public double similarity(int a, int b) {
    int shared = 0;
    for (int gram : sets[a]) {
      shared += Arrays.binarySearch(sets[b], gram) >= 0 ? 1 : 0;
    }
    return shared == 0 ? 0 : (double) shared / (sets[a].length + sets[b].length - shared);
  }

  /** Stores the frequencies, the keys and each set. Only for sets straight from a builder. */
  public void write(CacheOutput out) throws IOException {
    out.putInts(frequencies);
    out.putInts(keys);
    for (int[] set : sets) {
      out.putInts(set);
    }
  }

  public static GramSets read(CacheInput in, int recipes) throws IOException {
    int[] frequencies = in.ints();
    int[] keys = in.ints();
    return new GramSets(in.arrays(recipes).toArray(new int[0][]), frequencies, keys);
  }

  /**
   * These recipes and then the others. No gram changes its number, so no set is redone, and grams
   * not seen before come last. Searches stay exact in any order of the grams.
   */
  public GramSets followedBy(GramSets others) {
    Map<Long, Integer> theirs = new HashMap<>();
    for (int gram = 0; gram < others.distinctGrams(); gram++) {
      theirs.put(others.key(gram), gram);
    }
    int[] numbers = new int[others.distinctGrams()];
    Arrays.fill(numbers, -1);
    for (int gram = 0; gram < distinctGrams(); gram++) {
      Integer their = theirs.get(key(gram));
      if (their != null) {
        numbers[their] = gram;
      }
    }
    int[] newKeys = new int[others.keys.length];
    int added = 0;
    for (int gram = 0; gram < numbers.length; gram++) {
      if (numbers[gram] < 0) {
        System.arraycopy(others.keys, 2 * gram, newKeys, 2 * added, 2);
        numbers[gram] = distinctGrams() + added++;
      }
    }
    var addition = new Addition(Arrays.copyOf(newKeys, 2 * added), new ArrayList<>());
    for (int[] set : others.sets) {
      int[] renumbered = new int[set.length];
      Arrays.setAll(renumbered, i -> numbers[set[i]]);
      Arrays.sort(renumbered);
      addition.sets.add(renumbered);
    }
    return with(addition);
  }

  /** What these have beyond the sets that they grew from. */
  public Addition additionTo(GramSets base) {
    return new Addition(
        Arrays.copyOfRange(keys, base.keys.length, keys.length),
        Arrays.asList(sets).subList(base.size(), size()));
  }

  /** Undoes {@link #additionTo}. */
  public GramSets with(Addition addition) {
    int[] allKeys = Arrays.copyOf(keys, keys.length + addition.keys.length);
    System.arraycopy(addition.keys, 0, allKeys, keys.length, addition.keys.length);
    int[] counts = Arrays.copyOf(frequencies, allKeys.length / 2);
    int[][] all = Arrays.copyOf(sets, size() + addition.sets.size());
    for (int position = size(); position < all.length; position++) {
      all[position] = addition.sets.get(position - size());
      for (int gram : all[position]) {
        counts[gram]++;
      }
    }
    return new GramSets(all, counts, allKeys, 0);
  }

  private long key(int gram) {
    return (long) keys[2 * gram] << Integer.SIZE | Integer.toUnsignedLong(keys[2 * gram + 1]);
  }

  /** The number of recipes. */
  public int size() {
    return sets.length;
  }

  /** A recipe's grams in rising order. They are numbered from 0, the rarest first. */
  int[] grams(int position) {
    return sets[position];
  }

  /** The sizes of all the sets, added up. */
  long uses() {
    return uses;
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
    return firstShared;
  }

  /** Takes texts from one thread and works on them in others. */
  public static final class Builder implements AutoCloseable {
    private static final int BATCH_CHARS = 200_000;

    private final Function<List<String>, String> comparedText;
    private final GramDictionary dictionary = new GramDictionary();
    private final List<int[]> sets = new ArrayList<>();
    private final OrderedParallelTasks<int[][]> parallel =
        new OrderedParallelTasks<>(batch -> Collections.addAll(sets, batch));
    private final List<List<String>> waiting = new ArrayList<>();
    private long waitingChars;

    /**
     * @param comparedText turns a recipe's steps into the text to compare, on any thread
     */
    public Builder(Function<List<String>, String> comparedText) {
      this.comparedText = comparedText;
    }

    /** Adds the recipe at the next storage position. */
    public void add(List<String> steps) {
      waiting.add(steps);
      waitingChars++;
      for (String step : steps) {
        waitingChars += step.length();
      }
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
      var rarity = new GramRarityOrder(all, dictionary.size(), progress);
      ParallelLoop.loop(0, all.length, progress, rarity::sorter);
      return new GramSets(all, rarity.frequencies(), rarity.renumbered(dictionary.keys()));
    }

    @Override
    public void close() {
      parallel.close();
    }

    private void submit() {
      List<List<String>> recipes = List.copyOf(waiting);
      waiting.clear();
      waitingChars = 0;
      parallel.submit(() -> gramsOf(recipes));
    }

    private int[][] gramsOf(List<List<String>> recipes) {
      String[] texts = new String[recipes.size()];
      for (int i = 0; i < texts.length; i++) {
        texts[i] = comparedText.apply(recipes.get(i));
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
