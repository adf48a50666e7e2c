package org.ajimi.duplicates.features;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;

/** Turns pairs into a table of features: Ajimi's own, and those that other bundles contribute. */
public final class PairFeatures {
  /**
   * To be raised when a release changes the values of the features that {@link #readsDictionaries
   * read the dictionaries}, by its rules or its starters. A detector records it.
   */
  public static final int EDITION = 2;

  private static final List<FeatureColumn> BY_DICTIONARIES =
      Stream.of(new ContentFeatures(true), new FoodFeatures(), new CookingFeatures())
          .flatMap(feature -> feature.columns().stream())
          .toList();

  private final List<PairFeature> features;

  public PairFeatures(List<PairFeature> features) {
    this.features = List.copyOf(features);
  }

  public static PairFeatures installed(Services services) {
    List<PairFeature> all =
        new ArrayList<>(
            List.of(
                new PublishedFeatures(true),
                new ContentFeatures(true),
                new FoodFeatures(),
                new PostingFeatures(),
                new CookingFeatures()));
    all.addAll(services.all(PairFeature.class));
    return new PairFeatures(all);
  }

  public List<FeatureColumn> columns() {
    return features.stream().flatMap(feature -> feature.columns().stream()).toList();
  }

  /** What a detector learns from unless told otherwise. */
  public List<FeatureColumn> defaults() {
    return columns().stream().filter(FeatureColumn::byDefault).toList();
  }

  public static boolean readsDictionaries(String feature) {
    return BY_DICTIONARIES.stream().anyMatch(column -> column.name().equals(feature));
  }

  /** The columns of these names, in the same order. */
  public List<FeatureColumn> named(List<String> names) {
    Map<String, FeatureColumn> known = new LinkedHashMap<>();
    columns().forEach(column -> known.put(column.name(), column));
    List<FeatureColumn> found = new ArrayList<>();
    for (String name : new LinkedHashSet<>(names)) {
      FeatureColumn column = known.get(name);
      if (column == null) {
        throw Problem.of(
            "There is no feature \"%s\". This installation has %s.",
            "特徴量「%s」はありません。使えるのは %s です。", name, String.join(", ", known.keySet()));
      }
      found.add(column);
    }
    return found;
  }

  /** Reads the recipes a batch at a time, and opens only the features that are wanted. */
  public FeatureTable measure(
      Corpus corpus, List<RecipePair> pairs, List<FeatureColumn> wanted, Progress progress) {
    var table = new FeatureTable(wanted, pairs);
    try (var open = open(corpus, pairs.isEmpty() ? List.of() : wanted, table::note, progress)) {
      open.fill(table, corpus::get, progress);
    }
    return table;
  }

  /** Those that give any of the wanted columns, for a caller that measures again and again. */
  public OpenFeatures open(
      Corpus corpus, List<FeatureColumn> wanted, Consumer<String> notes, Progress progress) {
    List<PairFeature> needed =
        features.stream()
            .filter(each -> !Collections.disjoint(each.columns(), wanted))
            .map(each -> each.narrowedTo(wanted))
            .toList();
    return new OpenFeatures(corpus, needed, notes, progress);
  }
}
