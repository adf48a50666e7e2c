package org.ajimi.dictionary.ingredients;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Tally;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.ingredients.clusters.Method;
import org.ajimi.dictionary.ingredients.vectors.Training;
import org.ajimi.dictionary.ingredients.vectors.Vectors;

/** Each method's latest survey, kept in the cache for as long as the corpus stays the same. */
final class SavedSurvey {
  /** Raise the number whenever the format, the reduction of lines or the training changes. */
  private static final String FILE = "ingredients-%s-v1.bin";

  private static final int ROW_BYTES = Training.DIMENSIONS * Float.BYTES;

  private SavedSurvey() {}

  /** Empty if there is none, or it is out of date or damaged. */
  static Optional<Survey> read(Corpus corpus, Method method) {
    String version = corpus.version().name();
    var checksum = new CRC32();
    try (var file = new BufferedInputStream(Files.newInputStream(path(corpus, method)));
        var in = new DataInputStream(new CheckedInputStream(file, checksum))) {
      if (!in.readUTF().equals(version)) {
        return Optional.empty();
      }
      Survey survey = read(in, version);
      return checksum.getValue() == in.readLong() ? Optional.of(survey) : Optional.empty();
    } catch (IOException | Problem missingOrDamaged) {
      return Optional.empty();
    }
  }

  private static Survey read(DataInputStream in, String version) throws IOException {
    var training = new Training(in.readInt(), in.readInt(), in.readLong());
    Duration time = Duration.ofNanos(in.readLong());
    List<Tally> names = new ArrayList<>();
    List<int[]> examples = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      names.add(new Tally(in.readUTF(), in.readInt()));
      int[] recipes = new int[in.readUnsignedByte()];
      for (int i = 0; i < recipes.length; i++) {
        recipes[i] = in.readInt();
      }
      examples.add(recipes);
    }
    List<float[]> rows = new ArrayList<>();
    byte[] bytes = new byte[ROW_BYTES];
    for (int left = in.readInt(); left > 0; left--) {
      in.readFully(bytes);
      float[] row = new float[Training.DIMENSIONS];
      ByteBuffer.wrap(bytes).asFloatBuffer().get(row);
      rows.add(row);
    }
    var vectors = new Vectors(rows.toArray(new float[0][]));
    return new Survey(version, names, examples, training, time, vectors);
  }

  static void write(Corpus corpus, Method method, Survey survey) {
    AtomicFile.write(
        path(corpus, method),
        file -> {
          var checksum = new CRC32();
          var out = new DataOutputStream(new CheckedOutputStream(file, checksum));
          write(out, survey);
          out.writeLong(checksum.getValue());
        });
  }

  private static void write(DataOutputStream out, Survey survey) throws IOException {
    out.writeUTF(survey.corpusVersion());
    out.writeInt(survey.training().passes());
    out.writeInt(survey.training().threads());
    out.writeLong(survey.training().seed());
    out.writeLong(survey.trainingTime().toNanos());
    out.writeInt(survey.names().size());
    for (int name = 0; name < survey.names().size(); name++) {
      out.writeUTF(survey.names().get(name).name());
      out.writeInt(survey.names().get(name).count());
      out.writeByte(survey.examples().get(name).length);
      for (int recipe : survey.examples().get(name)) {
        out.writeInt(recipe);
      }
    }
    out.writeInt(survey.vectors().size());
    var bytes = ByteBuffer.allocate(ROW_BYTES);
    for (int name = 0; name < survey.vectors().size(); name++) {
      bytes.asFloatBuffer().put(survey.vectors().row(name));
      out.write(bytes.array());
    }
  }

  private static Path path(Corpus corpus, Method method) {
    return corpus.project().cache(FILE.formatted(method.key()));
  }
}
