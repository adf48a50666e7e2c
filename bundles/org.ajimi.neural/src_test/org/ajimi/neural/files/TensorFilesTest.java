package org.ajimi.neural.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.neural.files.StoredTensor.Type;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * PyTorch 2.7 and safetensors wrote the samples from one dictionary. With {@code b} as {@code
 * arange(24).reshape(2, 3, 4)}, its first five tensors are views of the storage of {@code b}.
 */
class TensorFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"zip.bin", "stream.bin", "checkpoint.pth", "python.safetensors"})
  void readsWhatPythonWrote(String name) throws IOException {
    var tensors = TensorFiles.read(Files.write(folder.resolve(name), sample(name)));
    assertEquals(11, tensors.size());
    assertFloats(
        tensors.get("whole"), "[2, 3, 4]", IntStream.range(0, 24).asDoubleStream().toArray());
    assertFloats(
        tensors.get("turned"),
        "[4, 2, 3]",
        IntStream.range(0, 24).mapToDouble(i -> i % 6 * 4 + i / 6).toArray());
    assertFloats(tensors.get("slice"), "[2, 2]", 16, 18, 20, 22);
    assertFloats(tensors.get("row"), "[4]", 20, 21, 22, 23);
    assertFloats(tensors.get("repeated"), "[2, 2]", 1, 2, 1, 2);
    assertFloats(tensors.get("norm.weight"), "[2]", 1.5, -2);
    assertFloats(tensors.get("norm.bias"), "[]", 7);
    assertFloats(tensors.get("empty"), "[0, 3]");
    assertEquals(Type.F16, tensors.get("half").type());
    assertEquals(0x3c00, tensors.get("half").data().getShort(0));
    assertEquals(Type.BF16, tensors.get("brain").type());
    assertEquals(0x3f80, tensors.get("brain").data().getShort(0));
    assertEquals(1L << 40, tensors.get("ids").data().getLong(8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip.bin", "stream.bin", "checkpoint.pth", "python.safetensors"})
  void aFileThatIsCutShortIsRefused(String name) throws IOException {
    byte[] whole = sample(name);
    for (int length = 0; length < whole.length; length += 7) {
      Path cut = Files.write(folder.resolve("cut" + length), Arrays.copyOf(whole, length));
      assertThrows(Problem.class, () -> TensorFiles.read(cut), "length " + length);
    }
  }

  @Test
  void aFlippedBitInAZipIsNoticed() throws IOException {
    byte[] bytes = sample("zip.bin");
    byte[] norm = floats(1.5f, -2).array();
    bytes[latin(bytes).indexOf(latin(norm))] ^= 1;
    assertRefused(bytes, "damaged");
  }

  @Test
  void codeIsRefusedByName() throws IOException {
    String pickle =
        latin(sample("stream.bin")).replace("collections\nOrderedDict", "builtins\nprint");
    assertRefused(pickle.getBytes(StandardCharsets.ISO_8859_1), "builtins.print");
  }

  @Test
  void aViewMayNotLeaveItsStorageOrSwell() throws IOException {
    String pickle = latin(sample("stream.bin"));
    // The shape (2, 3, 4) with a larger last extent; then (2, 2) as (2^28, 1) with a stride of 0.
    String beyond = pickle.replace("K\2K\3K\4\u0087", "K\2K\3K\5\u0087");
    assertRefused(beyond.getBytes(StandardCharsets.ISO_8859_1), "damaged");
    String swollen = pickle.replaceFirst("(?s)K\2K\2(\u0086q.K\0K\1)", "J\0\0\0\u0010K\1$1");
    assertRefused(swollen.getBytes(StandardCharsets.ISO_8859_1), "damaged");
  }

  @Test
  void explainsWhatIsNoFileOfWeights() throws IOException {
    assertThrows(Problem.class, () -> TensorFiles.read(folder));
    assertRefused(
        "version https://git-lfs.github.com/spec/v1\noid sha256:0\n".getBytes(), "git lfs pull");
    assertRefused("<!DOCTYPE html><title>Sign in</title>".getBytes(), "another kind");
    assertRefused(new byte[0], "cut short");
  }

  @Test
  void writesAlignedTensorsWithTheMetadataOfTransformers() throws IOException {
    Path file = folder.resolve("model.safetensors");
    Safetensors.write(file, Map.of("肉", new long[] {1, 2}), name -> floats(1, 2));
    String written = latin(Files.readAllBytes(file));
    assertTrue(written.startsWith("{\"__metadata__\":{\"format\":\"pt\"}", 8));
    assertEquals(0, written.charAt(0) % 8);
    assertThrows(
        IllegalArgumentException.class,
        () -> Safetensors.write(file, Map.of("a", new long[] {3}), name -> floats(1)));
    assertEquals(List.of(file), Folders.list(folder));
    assertFloats(TensorFiles.read(folder).get("肉"), "[1, 2]", 1, 2);
  }

  @Test
  void readsShardsFromItsOwnFolderOnly() throws IOException {
    Safetensors.write(folder.resolve("1.safetensors"), Map.of("a", new long[0]), name -> floats(1));
    Safetensors.write(folder.resolve("2.safetensors"), Map.of("b", new long[0]), name -> floats(2));
    Path index = folder.resolve("model.safetensors.index.json");
    Files.writeString(
        index, "{\"weight_map\": {\"a\": \"1.safetensors\", \"b\": \"2.safetensors\"}}");
    assertFloats(TensorFiles.read(folder).get("b"), "[]", 2);
    for (String shard :
        List.of("2.safetensors", "3.safetensors", folder.resolve("1.safetensors").toString())) {
      Files.writeString(
          index, Json.text(Json.object().set("weight_map", Json.object().put("a", shard))));
      assertThrows(Problem.class, () -> TensorFiles.read(folder), shard);
    }
  }

  @Test
  void readsBeyondFourGigabytes() throws IOException {
    ObjectNode header = Json.object();
    long bytes = 3L << 29;
    for (int i = 0; i < 3; i++) {
      ObjectNode tensor = header.putObject("t" + i).put("dtype", "F32");
      tensor.putArray("shape").add(bytes / 4);
      tensor.putArray("data_offsets").add(i * bytes).add((i + 1) * bytes);
    }
    byte[] json = Json.bytes(header);
    Path file = folder.resolve("sparse");
    try (var out =
        Files.newByteChannel(
            file,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.WRITE,
            StandardOpenOption.SPARSE)) {
      out.write(
          ByteBuffer.allocate(8 + json.length)
              .order(ByteOrder.LITTLE_ENDIAN)
              .putLong(json.length)
              .put(json)
              .flip());
      out.position(out.position() + 3 * bytes - 4).write(floats(5));
    }
    assertEquals(5, TensorFiles.read(file).get("t2").data().getFloat((int) bytes - 4));
  }

  private void assertRefused(byte[] content, String cause) throws IOException {
    Path file = Files.write(Files.createTempFile(folder, "", ".bin"), content);
    String message = assertThrows(Problem.class, () -> TensorFiles.read(file)).getMessage();
    assertTrue(message.startsWith(file + ": ") && message.contains(cause), message);
  }

  private static void assertFloats(StoredTensor tensor, String shape, double... values) {
    assertEquals(shape, Arrays.toString(tensor.shape()));
    assertEquals(Type.F32, tensor.type());
    assertTrue(tensor.data().isDirect());
    var floats = tensor.data().asFloatBuffer();
    assertArrayEquals(
        values, IntStream.range(0, floats.limit()).mapToDouble(floats::get).toArray());
  }

  private static ByteBuffer floats(float... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    return bytes;
  }

  private static String latin(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private static byte[] sample(String name) throws IOException {
    return Files.readAllBytes(Path.of("src_test/org/ajimi/neural/files", name));
  }
}
