package org.ajimi.generation.picking;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.dictionary.ingredients.IngredientLists;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clustering;
import org.ajimi.dictionary.ingredients.clusters.Method;
import org.ajimi.dictionary.ingredients.clusters.Thresholds;
import org.ajimi.dictionary.ingredients.vectors.Lists;
import org.ajimi.dictionary.ingredients.vectors.Vectors;

/** A corpus's ingredients: what they are called, which are called alike, and what lists each. */
record Pantry(Names names, Kin kin, Bags bags) {
  /**
   * Merges what the dictionary does, and also names that are only written differently, unless the
   * dictionary keeps them apart.
   */
  static Pantry merged(IngredientLists lists, Vocabulary dictionary, Progress progress) {
    var noVectors = new Vectors(new float[0][]);
    var clustering =
        new Clustering(lists.names(), noVectors, Method.GUARDED, Thresholds.PUBLISHED, progress);
    List<List<String>> groups =
        clustering.under(dictionary).all().stream()
            .filter(cluster -> cluster.count() >= Bags.LEAST_SEEN)
            .sorted(Comparator.comparingInt(Cluster::count).reversed())
            .map(Cluster::names)
            .toList();
    return of(lists, groups, progress);
  }

  /** Merges nothing. */
  static Pantry asWritten(IngredientLists lists, Progress progress) {
    List<List<String>> groups =
        lists.names().stream()
            .filter(name -> name.count() >= Bags.LEAST_SEEN)
            .map(name -> List.of(name.name()))
            .toList();
    return of(lists, groups, progress);
  }

  private static Pantry of(IngredientLists read, List<List<String>> groups, Progress progress) {
    Map<String, Integer> numbers = new HashMap<>();
    for (int number = 0; number < groups.size(); number++) {
      for (String spelling : groups.get(number)) {
        numbers.put(spelling, number);
      }
    }
    int[] merged =
        read.names().stream().mapToInt(n -> numbers.getOrDefault(n.name(), -1)).toArray();
    Lists lists = read.lists();
    Bags bags = Bags.cleaned(lists.size(), r -> renumbered(lists, r, merged), groups.size());
    Names names = Names.of(groups);
    return new Pantry(names, Kin.of(names.names, progress), bags);
  }

  private static int[] renumbered(Lists lists, int recipe, int[] merged) {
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
