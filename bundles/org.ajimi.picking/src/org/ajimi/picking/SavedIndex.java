package org.ajimi.picking;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.ingredients.IngredientLists;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Pronunciation;
import org.ajimi.picking.IngredientNames.Spelling;
import org.ajimi.project.CacheFile;

/** All that picking needs, kept in the cache while the corpus and the dictionary stay the same. */
record SavedIndex(IngredientIndex ingredients, PickClassifier classifier, FoodIndex foods) {
  /**
   * Raise the number whenever the format, the reduction of lines, readings, features or roles
   * change.
   */
  static final String FILE = "picking-v10.bin";

  static SavedIndex build(PickingSource source, Progress progress) {
    IngredientLists lists = source.lists(progress);
    List<Cluster> clusters = IngredientIndex.clusters(lists, source.dictionary(), progress);
    var index = IngredientIndex.of(lists, clusters, progress);
    return new SavedIndex(
        index,
        PickClassifier.learn(index.bags(), index.similarNames(), progress),
        FoodIndex.of(source, lists, clusters, progress));
  }

  /** Empty if the file is missing, damaged or has another stamp. */
  static Optional<SavedIndex> read(Path file, String stamp) {
    return new CacheFile(file).read(stamp, in -> of(in.arrays().iterator()));
  }

  private static SavedIndex of(Iterator<int[]> arrays) {
    List<String> names = texts(arrays.next());
    Iterator<String> spelt = texts(arrays.next()).iterator();
    List<Spelling> spellings = new ArrayList<>();
    for (int name : arrays.next()) {
      spellings.add(
          new Spelling(spelt.next(), new Pronunciation(spelt.next(), spelt.next()), name));
    }
    var similarNames = new SimilarNames(arrays.next());
    var bags = new IngredientBags(arrays.next(), arrays.next(), names.size());
    double[] weights = texts(arrays.next()).stream().mapToDouble(Double::parseDouble).toArray();
    var tree =
        new FoodTree(
            texts(arrays.next()),
            arrays.next(),
            arrays.next(),
            bits(arrays.next()),
            texts(arrays.next()),
            arrays.next());
    var foodBags = new IngredientBags(arrays.next(), arrays.next(), tree.size());
    return new SavedIndex(
        new IngredientIndex(new IngredientNames(names, spellings), similarNames, bags),
        new PickClassifier(new LogisticRegression(weights)),
        new FoodIndex(
            tree,
            foodBags,
            new ListedLines(arrays.next(), bits(arrays.next()), bits(arrays.next()))));
  }

  void write(Path file, String stamp) {
    List<Spelling> spellings = ingredients.names().spellings;
    Stream<String> spelt =
        spellings.stream()
            .flatMap(it -> Stream.of(it.text(), it.said().reading(), it.said().sound()));
    List<int[]> arrays =
        List.of(
            packed(ingredients.names().names.stream()),
            packed(spelt),
            spellings.stream().mapToInt(Spelling::name).toArray(),
            ingredients.similarNames().entries(),
            ingredients.bags().names,
            ingredients.bags().starts,
            packed(Arrays.stream(classifier.regression().weights()).mapToObj(Double::toString)),
            packed(foods.tree.names.stream()),
            foods.tree.parents,
            foods.tree.roles,
            foods.tree.guessed.stream().toArray(),
            packed(foods.tree.spellings.stream()),
            foods.tree.spellingStarts,
            foods.bags.names,
            foods.bags.starts,
            foods.lines.percents(),
            foods.lines.ready().stream().toArray(),
            foods.lines.optional().stream().toArray());
    new CacheFile(file).write(stamp, out -> out.putArrays(arrays));
  }

  private static BitSet bits(int[] places) {
    var bits = new BitSet();
    Arrays.stream(places).forEach(bits::set);
    return bits;
  }

  /** Each text's length, and then its characters. */
  private static int[] packed(Stream<String> texts) {
    return texts
        .flatMapToInt(text -> IntStream.concat(IntStream.of(text.length()), text.chars()))
        .toArray();
  }

  private static List<String> texts(int[] packed) {
    List<String> texts = new ArrayList<>();
    for (int at = 0; at < packed.length; at += 1 + packed[at]) {
      texts.add(new String(packed, at + 1, packed[at]));
    }
    return texts;
  }
}
