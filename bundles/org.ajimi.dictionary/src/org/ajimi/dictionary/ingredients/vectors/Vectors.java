package org.ajimi.dictionary.ingredients.vectors;

import java.util.Arrays;
import java.util.OptionalDouble;

/** The vectors of the commonest names, by number. Any thread may call. */
public final class Vectors {
  private final float[][] rows;
  private final double[] lengths;

  /** Takes the rows over. Each has {@link Training#DIMENSIONS} values, not all 0. */
  public Vectors(float[][] rows) {
    this.rows = rows;
    lengths = new double[rows.length];
    Arrays.setAll(lengths, i -> Math.sqrt(Rows.dot(rows[i], rows[i], Rows.scratch())));
  }

  /** Names from this number on are too rare to have a vector. */
  public int size() {
    return rows.length;
  }

  public float[] row(int name) {
    return rows[name].clone();
  }

  public OptionalDouble cosine(int a, int b) {
    return Math.max(a, b) < rows.length
        ? OptionalDouble.of(Rows.dot(rows[a], rows[b], Rows.scratch()) / (lengths[a] * lengths[b]))
        : OptionalDouble.empty();
  }
}
