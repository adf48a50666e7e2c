package org.ajimi.stats;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalDouble;
import org.eclipse.jdt.annotation.Nullable;

/** How often one annotator gave a row's category where the other gave a column's. Immutable. */
public final class ConfusionMatrix {
  private final int categories;
  private final int[] cells;
  private final long total;

  private ConfusionMatrix(int categories, int[] cells) {
    this.categories = categories;
    this.cells = cells;
    long sum = 0;
    for (int count : cells) {
      if (count < 0) {
        throw new IllegalArgumentException("A negative count: " + count);
      }
      sum += count;
    }
    total = sum;
  }

  /** From counts laid out row after row. */
  public static ConfusionMatrix ofCounts(int categories, int... cells) {
    if (cells.length != categories * categories) {
      throw new IllegalArgumentException(cells.length + " cells for " + categories + " categories");
    }
    return new ConfusionMatrix(categories, cells.clone());
  }

  public int categories() {
    return categories;
  }

  public int count(int row, int column) {
    return cells[row * categories + Objects.checkIndex(column, categories)];
  }

  public long total() {
    return total;
  }

  public long rowTotal(int row) {
    long sum = 0;
    for (int column = 0; column < categories; column++) {
      sum += count(row, column);
    }
    return sum;
  }

  public long columnTotal(int column) {
    long sum = 0;
    for (int row = 0; row < categories; row++) {
      sum += count(row, column);
    }
    return sum;
  }

  /** The share of items on the diagonal, if there are any items. */
  public OptionalDouble observed() {
    long same = 0;
    for (int i = 0; i < categories; i++) {
      same += count(i, i);
    }
    return total == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) same / total);
  }

  /** Merges categories: category {@code c} becomes {@code groups[c]}. */
  public ConfusionMatrix collapse(int... groups) {
    int merged = Arrays.stream(groups).max().orElse(-1) + 1;
    int[] sums = new int[merged * merged];
    for (int row = 0; row < categories; row++) {
      for (int column = 0; column < categories; column++) {
        sums[groups[row] * merged + groups[column]] += count(row, column);
      }
    }
    return new ConfusionMatrix(merged, sums);
  }

  /** Cohen's kappa. */
  public Coefficient kappa() {
    return kappa(AgreementWeights.NOMINAL);
  }

  public Coefficient kappa(AgreementWeights weights) {
    return CohenKappa.of(this, weights);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConfusionMatrix matrix && Arrays.equals(cells, matrix.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  @Override
  public String toString() {
    return Arrays.toString(cells);
  }
}
