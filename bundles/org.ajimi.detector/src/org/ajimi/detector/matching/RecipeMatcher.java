package org.ajimi.detector.matching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.Detector;
import org.ajimi.duplicates.CookingLookup;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.OpenFeatures;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.duplicates.features.SameContent;

/**
 * Finds a recipe's likeliest originals in the corpus: the cooking source offers a few, and a
 * detector ranks them. Photos are not compared. One thread may use it.
 */
public final class RecipeMatcher implements AutoCloseable {
  /**
   * A recipe of the corpus by its number, and the probability that the two are duplicates: 1 if
   * their content is the same.
   */
  public record Match(int original, double probability) {}

  /** How many more candidates the detector is shown than are wanted. */
  private static final int SPARE = 2;

  private final Corpus corpus;
  private final Detector detector;
  private final List<FeatureColumn> columns;
  private final CookingLookup lookup;
  private final OpenFeatures features;

  /** Never used twice, as a measure may still know a recipe of a cancelled call by its number. */
  private int nextNumber;

  public RecipeMatcher(
      Corpus corpus,
      Services services,
      Detector detector,
      Consumer<String> notes,
      Progress progress) {
    this.corpus = corpus;
    this.detector = detector;
    PairFeatures installed = PairFeatures.installed(services);
    columns = installed.named(detector.features());
    lookup = new CookingLookup(corpus, progress);
    nextNumber = lookup.size();
    List<FeatureColumn> measured =
        columns.stream().filter(column -> !column.name().equals(FeatureColumn.IMAGE)).toList();
    features = installed.open(corpus, measured, notes, progress);
  }

  /** For each recipe, at most so many matches, the likeliest first. */
  public List<List<Match>> match(List<StoredRecipe> recipes, int most, Progress progress) {
    int first = nextNumber;
    nextNumber += recipes.size();
    int offered = Math.min(most, lookup.size()) + SPARE;
    List<RecipePair> pairs = new ArrayList<>();
    List<List<Match>> matches = new ArrayList<>();
    for (StoredRecipe recipe : recipes) {
      for (int original : lookup.mostLike(recipe.recipe(), offered)) {
        pairs.add(new RecipePair(first + matches.size(), original));
      }
      matches.add(new ArrayList<>());
      progress.advance(1);
    }
    Progress quiet = Progress.quiet(progress);
    FeatureTable table =
        features.measure(pairs, columns, numbers -> read(numbers, first, recipes), quiet);
    double[] probabilities = detector.probabilities(table, quiet);
    List<StoredRecipe> originals =
        corpus.get(pairs.stream().mapToInt(RecipePair::original).toArray());
    for (int row = 0; row < pairs.size(); row++) {
      RecipePair pair = pairs.get(row);
      int given = pair.recipe() - first;
      boolean same = SameContent.of(recipes.get(given).recipe(), originals.get(row).recipe());
      matches.get(given).add(new Match(pair.original(), same ? 1 : probabilities[row]));
    }
    Comparator<Match> likeliestFirst = Comparator.comparingDouble(Match::probability).reversed();
    return matches.stream()
        .map(found -> found.stream().sorted(likeliestFirst).limit(most).toList())
        .toList();
  }

  /** The numbers rise, so the corpus's come first. */
  private List<StoredRecipe> read(int[] numbers, int first, List<StoredRecipe> given) {
    List<StoredRecipe> all =
        new ArrayList<>(corpus.get(Arrays.stream(numbers).filter(n -> n < first).toArray()));
    Arrays.stream(numbers).filter(n -> n >= first).forEach(n -> all.add(given.get(n - first)));
    return all;
  }

  @Override
  public void close() {
    features.close();
  }
}
