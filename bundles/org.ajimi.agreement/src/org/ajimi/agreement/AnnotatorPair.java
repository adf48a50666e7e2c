package org.ajimi.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ajimi.stats.AgreementWeights;
import org.ajimi.stats.Coefficient;
import org.ajimi.stats.ConfusionMatrix;

/** Two annotators who share items. The first one's labels are the rows of their matrix. */
public final class AnnotatorPair {
  /** With more cells than this in all the matrices together, pairs are not listed. */
  private static final long MOST_CELLS = 25_000_000;

  /** What a pair costs beyond its matrix, in cells. */
  private static final int OVERHEAD = 25;

  private final QuestionLabels ratings;
  private final LabelScale scale;
  private final int first;
  private final int second;
  private final ConfusionMatrix confusion;

  private AnnotatorPair(
      QuestionLabels ratings, LabelScale scale, int first, int second, int[] cells) {
    this.ratings = ratings;
    this.scale = scale;
    this.first = first;
    this.second = second;
    confusion = ConfusionMatrix.ofCounts(scale.labels().size(), cells);
  }

  static boolean canList(QuestionLabels ratings, LabelScale scale) {
    long annotators = ratings.annotators().size();
    long categories = scale.labels().size();
    return annotators * (annotators - 1) / 2 * (categories * categories + OVERHEAD) <= MOST_CELLS;
  }

  /** Every pair that shares an item, sorted by name, in one pass over the items. */
  static List<AnnotatorPair> all(QuestionLabels ratings, LabelScale scale) {
    int annotators = ratings.annotators().size();
    int size = scale.labels().size() * scale.labels().size();
    int[] cells = new int[Math.toIntExact(pairIndex(0, annotators) * (long) size)];
    for (int item = 0; item < ratings.items().size(); item++) {
      count(ratings, scale, item, cells);
    }
    List<AnnotatorPair> pairs = new ArrayList<>();
    int[] unshared = new int[size];
    for (int first = 0; first < annotators; first++) {
      for (int second = first + 1; second < annotators; second++) {
        int from = pairIndex(first, second) * size;
        if (!Arrays.equals(cells, from, from + size, unshared, 0, size)) {
          pairs.add(
              new AnnotatorPair(
                  ratings, scale, first, second, Arrays.copyOfRange(cells, from, from + size)));
        }
      }
    }
    return pairs;
  }

  private static void count(QuestionLabels ratings, LabelScale scale, int item, int[] cells) {
    int categories = scale.labels().size();
    int start = ratings.start(item);
    int[] labels = new int[ratings.end(item) - start];
    for (int i = 0; i < labels.length; i++) {
      labels[i] =
          ratings.annotatorAt(start + i) * categories
              + scale.categories()[ratings.labelAt(start + i)];
    }
    Arrays.sort(labels);
    int[] offsets = new int[labels.length];
    for (int i = 0; i < labels.length; i++) {
      int base =
          pairIndex(0, labels[i] / categories) * categories * categories + labels[i] % categories;
      for (int earlier = 0; earlier < i; earlier++) {
        cells[base + offsets[earlier]]++;
      }
      offsets[i] = labels[i] * categories;
    }
  }

  private static int pairIndex(int first, int second) {
    return second * (second - 1) / 2 + first;
  }

  public String first() {
    return ratings.annotators().get(first);
  }

  public String second() {
    return ratings.annotators().get(second);
  }

  /** Rows and columns follow the report's labels. Its total is the number of shared items. */
  public ConfusionMatrix confusion() {
    return confusion;
  }

  public Coefficient kappa() {
    return confusion.kappa();
  }

  public Coefficient linearKappa() {
    return scale.ordered()
        ? confusion.kappa(AgreementWeights.linear(scale.steps()))
        : Coefficient.Undefined.NO_ORDER;
  }

  public Coefficient quadraticKappa() {
    return scale.ordered()
        ? confusion.kappa(AgreementWeights.quadratic(scale.steps()))
        : Coefficient.Undefined.NO_ORDER;
  }

  /** The ids of the items behind one cell, found by a pass over all the labels. */
  public List<String> items(int row, int column) {
    List<String> items = new ArrayList<>();
    for (int item = 0; item < ratings.items().size(); item++) {
      if (gave(first, item, row) && gave(second, item, column)) {
        items.add(ratings.items().get(item));
      }
    }
    return items;
  }

  private boolean gave(int annotator, int item, int category) {
    for (int at = ratings.start(item); at < ratings.end(item); at++) {
      if (ratings.annotatorAt(at) == annotator) {
        return scale.categories()[ratings.labelAt(at)] == category;
      }
    }
    return false;
  }
}
