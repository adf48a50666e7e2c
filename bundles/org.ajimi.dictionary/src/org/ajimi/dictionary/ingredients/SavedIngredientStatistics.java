package org.ajimi.dictionary.ingredients;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.NamedCount;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.ingredients.clusters.ClusteringMethod;
import org.ajimi.dictionary.ingredients.vectors.NameVectors;
import org.ajimi.dictionary.ingredients.vectors.Word2VecSettings;
import org.ajimi.project.CacheFile;
import org.ajimi.project.CacheInput;
import org.ajimi.project.CacheOutput;

/** Each method's latest statistics, kept in the cache for as long as the corpus stays the same. */
final class SavedIngredientStatistics {
  /** Raise the number whenever the fields, the reduction of lines or the training change. */
  private static final String FILE = "ingredients-%s-v2.bin";

  private SavedIngredientStatistics() {}

  /** Empty if there is none, or it is out of date or damaged. */
  static Optional<IngredientStatistics> read(Corpus corpus, ClusteringMethod method) {
    String version = corpus.version().name();
    return file(corpus, method).read(version, in -> read(in, version));
  }

  private static IngredientStatistics read(CacheInput in, String version) throws IOException {
    var training = new Word2VecSettings(in.nextInt(), in.nextInt(), in.nextLong());
    Duration time = Duration.ofNanos(in.nextLong());
    List<NamedCount> names = new ArrayList<>();
    for (int left = in.nextInt(); left > 0; left--) {
      names.add(new NamedCount(in.text(), in.nextInt()));
    }
    List<int[]> examples = in.arrays();
    float[][] rows = new float[in.nextInt()][Word2VecSettings.DIMENSIONS];
    for (float[] row : rows) {
      int[] bits = in.ints();
      for (int i = 0; i < row.length; i++) {
        row[i] = Float.intBitsToFloat(bits[i]);
      }
    }
    return new IngredientStatistics(
        version, names, examples, training, time, new NameVectors(rows));
  }

  static void write(Corpus corpus, ClusteringMethod method, IngredientStatistics statistics) {
    file(corpus, method).write(statistics.corpusVersion(), out -> write(out, statistics));
  }

  private static void write(CacheOutput out, IngredientStatistics statistics) throws IOException {
    out.putInt(statistics.settings().passes());
    out.putInt(statistics.settings().threads());
    out.putLong(statistics.settings().seed());
    out.putLong(statistics.trainingTime().toNanos());
    out.putInt(statistics.names().size());
    for (NamedCount name : statistics.names()) {
      out.putText(name.name());
      out.putInt(name.count());
    }
    out.putArrays(statistics.examples());
    out.putInt(statistics.vectors().size());
    int[] bits = new int[Word2VecSettings.DIMENSIONS];
    for (int name = 0; name < statistics.vectors().size(); name++) {
      float[] row = statistics.vectors().row(name);
      Arrays.setAll(bits, i -> Float.floatToRawIntBits(row[i]));
      out.putInts(bits);
    }
  }

  private static CacheFile file(Corpus corpus, ClusteringMethod method) {
    return new CacheFile(corpus.project().cache(FILE.formatted(method.key())));
  }
}
