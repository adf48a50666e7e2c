package org.ajimi.generation.picking;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.ajimi.core.AtomicFile;
import org.ajimi.dictionary.ingredients.clusters.Pronunciation;
import org.ajimi.generation.picking.Names.Spelling;

/** All that picking needs, kept in the cache while the corpus and the dictionary stay the same. */
record SavedIndex(Pantry pantry, Judge judge) {
  /** Raise the number whenever the format, the reduction of lines or the clues change. */
  static final String FILE = "picking-v1.bin";

  private static final int CHUNK = 1 << 14;

  /** Empty if the file is missing, damaged or has another stamp. */
  static Optional<SavedIndex> read(Path file, String stamp) {
    try {
      byte[] bytes = Files.readAllBytes(file);
      int length = bytes.length - Long.BYTES;
      var checksum = new CRC32C();
      checksum.update(bytes, 0, Math.max(0, length));
      var in = ByteBuffer.wrap(bytes);
      return length > 0 && in.getLong(length) == checksum.getValue() && text(in).equals(stamp)
          ? Optional.of(read(in))
          : Optional.empty();
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  private static SavedIndex read(ByteBuffer in) {
    List<String> names = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      names.add(text(in));
    }
    List<Spelling> spellings = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      spellings.add(new Spelling(text(in), new Pronunciation(text(in), text(in)), in.getInt()));
    }
    var kin = new Kin(numbers(in));
    var bags = new Bags(numbers(in), numbers(in), names.size());
    double[] weights = new double[in.getInt()];
    in.asDoubleBuffer().get(weights);
    return new SavedIndex(
        new Pantry(new Names(names, spellings), kin, bags), new Judge(new Logistic(weights)));
  }

  private static String text(ByteBuffer in) {
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  private static int[] numbers(ByteBuffer in) {
    int[] numbers = new int[in.getInt()];
    in.asIntBuffer().get(numbers);
    in.position(in.position() + numbers.length * Integer.BYTES);
    return numbers;
  }

  void write(Path file, String stamp) {
    AtomicFile.write(
        file,
        stream -> {
          var checksum = new CRC32C();
          var out = new DataOutputStream(new CheckedOutputStream(stream, checksum));
          put(out, stamp);
          write(out);
          out.writeLong(checksum.getValue());
        });
  }

  private void write(DataOutputStream out) throws IOException {
    out.writeInt(pantry.names().names.size());
    for (String name : pantry.names().names) {
      put(out, name);
    }
    out.writeInt(pantry.names().spellings.size());
    for (Spelling spelling : pantry.names().spellings) {
      put(out, spelling.text());
      put(out, spelling.said().reading());
      put(out, spelling.said().sound());
      out.writeInt(spelling.name());
    }
    put(out, pantry.kin().entries());
    put(out, pantry.bags().names);
    put(out, pantry.bags().starts);
    out.writeInt(judge.regression().weights().length);
    for (double weight : judge.regression().weights()) {
      out.writeDouble(weight);
    }
  }

  private static void put(DataOutputStream out, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static void put(DataOutputStream out, int[] numbers) throws IOException {
    out.writeInt(numbers.length);
    var chunk = ByteBuffer.allocate(CHUNK * Integer.BYTES);
    for (int from = 0; from < numbers.length; from += CHUNK) {
      int length = Math.min(CHUNK, numbers.length - from);
      chunk.asIntBuffer().put(numbers, from, length);
      out.write(chunk.array(), 0, length * Integer.BYTES);
    }
  }
}
