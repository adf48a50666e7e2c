package org.ajimi.dictionary.ingredients.clusters;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.core.Tally;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.dictionary.ingredients.vectors.Training;
import org.ajimi.dictionary.ingredients.vectors.Vectors;

/** Names for tests, the first the commonest, with made-up vectors. */
record Pantry(List<String> names, Vectors vectors) {
  /** Every cosine is 1, so that only the written forms can keep names apart. */
  static Pantry alike(String... names) {
    float[][] rows = new float[names.length][Training.DIMENSIONS];
    Stream.of(rows).forEach(row -> row[0] = 1);
    return new Pantry(List.of(names), new Vectors(rows));
  }

  /** About half of the cosines pass 0.6. The last tenth of the names have no vector. */
  static Pantry random(List<String> names, Random random) {
    float[][] rows = new float[names.size() * 9 / 10][Training.DIMENSIONS];
    for (float[] row : rows) {
      double angle = random.nextDouble() * Math.PI;
      row[random.nextInt(2)] = 0.1f;
      row[Training.DIMENSIONS - 1] = (float) Math.cos(angle);
      row[Training.DIMENSIONS / 2] = (float) Math.sin(angle);
    }
    return new Pantry(names, new Vectors(rows));
  }

  Clusters cluster(Method method, Edit... edits) {
    Vocabulary dictionary = Vocabulary.EMPTY;
    for (Edit edit : edits) {
      dictionary = edit.appliedTo(dictionary);
    }
    List<Tally> tallies =
        IntStream.range(0, names.size())
            .mapToObj(i -> new Tally(names.get(i), names.size() + 1 - i))
            .toList();
    return new Clustering(tallies, vectors, method, Thresholds.PUBLISHED, Progress.NONE)
        .under(dictionary);
  }

  /** The cosine by the textbook. */
  double cosine(int a, int b) {
    return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  }

  private double dot(int a, int b) {
    float[] x = vectors.row(a);
    float[] y = vectors.row(b);
    return IntStream.range(0, x.length).mapToDouble(i -> (double) x[i] * y[i]).sum();
  }
}
