package org.ajimi.photos;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.ajimi.core.Folders;
import org.ajimi.neural.files.Safetensors;

/**
 * A ResNet whose vector is a picture's hue: each channel answers to one hue, and the blocks pass
 * that on unchanged. The cosine of two hues is then Cho and Saul's arc-cosine kernel of degree 1.
 */
final class HueModel {
  private static final int WIDTH = 36;

  private final Map<String, long[]> shapes = new LinkedHashMap<>();
  private final Map<String, IntToDoubleFunction> values = new HashMap<>();

  private HueModel() {}

  static double cosine(int degrees) {
    double angle = Math.toRadians(degrees);
    return (Math.sin(angle) + (Math.PI - angle) * Math.cos(angle)) / Math.PI;
  }

  private static double part(double degrees, int colour) {
    return Math.cos(Math.toRadians(degrees - 120 * colour));
  }

  /** A PNG of one hue. Another size gives another file. */
  static void paint(Path file, int degrees, int size) throws IOException {
    var image = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
    int[] pixels = new int[3 * size * size];
    Arrays.setAll(pixels, at -> (int) Math.round(127.5 + 120 * part(degrees, at % 3)));
    image.getRaster().setPixels(0, 0, size, size, pixels);
    ImageIO.write(image, "png", file.toFile());
  }

  static Path save(Path folder) throws IOException {
    var model = new HueModel();
    model.layer("conv1", "bn1", 3, at -> part(at / 3 * 360.0 / WIDTH, at % 3));
    for (int stage = 1; stage <= 4; stage++) {
      String block = "layer" + stage + ".0.";
      model.layer(block + "conv1", block + "bn1", WIDTH, at -> 0);
      model.layer(block + "conv2", block + "bn2", WIDTH, at -> 0);
      model.layer(
          block + "downsample.0",
          block + "downsample.1",
          WIDTH,
          at -> at / WIDTH == at % WIDTH ? 1 : 0);
    }
    Safetensors.write(
        Folders.create(folder).resolve("model.safetensors"), model.shapes, model::bytes);
    Files.writeString(
        folder.resolve("config.json"),
        """
        {"architecture": "resnet18", "pretrained_cfg":
          {"input_size": [3, 16, 16], "mean": [0.5, 0.5, 0.5], "std": [0.5, 0.5, 0.5]}}
        """);
    return folder;
  }

  private void layer(String convolution, String norm, int inputs, IntToDoubleFunction kernel) {
    put(convolution + ".weight", kernel, WIDTH, inputs, 1, 1);
    Stream.of(".weight", ".running_var").forEach(part -> put(norm + part, at -> 1, WIDTH));
    Stream.of(".bias", ".running_mean").forEach(part -> put(norm + part, at -> 0, WIDTH));
  }

  private void put(String name, IntToDoubleFunction value, long... shape) {
    shapes.put(name, shape);
    values.put(name, value);
  }

  private ByteBuffer bytes(String name) {
    int count = (int) LongStream.of(shapes.get(name)).reduce(1, Math::multiplyExact);
    var bytes = ByteBuffer.allocate(Float.BYTES * count).order(ByteOrder.LITTLE_ENDIAN);
    IntStream.range(0, count)
        .forEach(at -> bytes.putFloat((float) values.get(name).applyAsDouble(at)));
    return bytes.flip();
  }
}
