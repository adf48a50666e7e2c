package org.ajimi.picking;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientLists;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clustering;
import org.ajimi.dictionary.ingredients.clusters.ClusteringMethod;
import org.ajimi.dictionary.ingredients.clusters.LinkThresholds;
import org.ajimi.dictionary.ingredients.vectors.NameVectors;
import org.ajimi.dictionary.ingredients.vectors.NumberedNameLists;

/** A corpus's ingredients: what they are called, which are called alike, and what lists each. */
record IngredientIndex(IngredientNames names, SimilarNames similarNames, IngredientBags bags) {
  /**
   * Merges what the dictionary does, and also names that are only written differently, unless the
   * dictionary keeps them apart.
   */
  static IngredientIndex merged(
      IngredientLists lists, DictionarySnapshot dictionary, Progress progress) {
    return of(lists, clusters(lists, dictionary, progress), progress);
  }

  /** Every name's cluster, the commonest first. The dictionary's own names are among them. */
  static List<Cluster> clusters(
      IngredientLists lists, DictionarySnapshot dictionary, Progress progress) {
    var noVectors = new NameVectors(new float[0][]);
    var clustering =
        new Clustering(
            lists.names(), noVectors, ClusteringMethod.GUARDED, LinkThresholds.PUBLISHED, progress);
    return clustering.under(dictionary).all().stream()
        .sorted(Comparator.comparingInt(Cluster::count).reversed())
        .toList();
  }

  /** A name's number is the place of its cluster. */
  static IngredientIndex of(IngredientLists lists, List<Cluster> clusters, Progress progress) {
    List<List<String>> groups =
        clusters.stream()
            .takeWhile(cluster -> cluster.count() >= IngredientBags.LEAST_SEEN)
            .map(Cluster::names)
            .toList();
    return ofGroups(lists, groups, progress);
  }

  /** Merges nothing. */
  static IngredientIndex asWritten(IngredientLists lists, Progress progress) {
    List<List<String>> groups =
        lists.names().stream()
            .filter(name -> name.count() >= IngredientBags.LEAST_SEEN)
            .map(name -> List.of(name.name()))
            .toList();
    return ofGroups(lists, groups, progress);
  }

  private static IngredientIndex ofGroups(
      IngredientLists read, List<List<String>> groups, Progress progress) {
    IngredientBags bags =
        IngredientBags.cleaned(read.lists().size(), numbered(read, groups), groups.size());
    IngredientNames names = IngredientNames.of(groups);
    return new IngredientIndex(names, SimilarNames.of(names.names, progress), bags);
  }

  /** The place of each spelling's group. */
  static Map<String, Integer> numbers(List<List<String>> groups) {
    Map<String, Integer> numbers = new HashMap<>();
    for (int number = 0; number < groups.size(); number++) {
      for (String spelling : groups.get(number)) {
        numbers.put(spelling, number);
      }
    }
    return numbers;
  }

  /**
   * Gives a recipe's names as the ascending places of their groups, without those that have none.
   */
  static IntFunction<int[]> numbered(IngredientLists read, List<List<String>> groups) {
    Map<String, Integer> numbers = numbers(groups);
    int[] merged =
        read.names().stream().mapToInt(n -> numbers.getOrDefault(n.name(), -1)).toArray();
    return recipe -> renumbered(read.lists(), recipe, merged);
  }

  private static int[] renumbered(NumberedNameLists lists, int recipe, int[] merged) {
    int[] names =
        Arrays.copyOfRange(lists.names(), lists.starts()[recipe], lists.starts()[recipe + 1]);
    Arrays.setAll(names, i -> merged[names[i]]);
    Arrays.sort(names);
    int size = 0;
    for (int name : names) {
      if (name >= 0 && (size == 0 || names[size - 1] != name)) {
        names[size++] = name;
      }
    }
    return Arrays.copyOf(names, size);
  }
}
