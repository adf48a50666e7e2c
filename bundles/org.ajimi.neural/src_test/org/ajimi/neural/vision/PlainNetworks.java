package org.ajimi.neural.vision;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ajimi.neural.files.Safetensors;

/**
 * Narrow networks computed in loops, on maps of [channel][row][column]. Weights are drawn on first
 * use and can then be saved under timm's names.
 */
final class PlainNetworks {
  private final Map<String, long[]> shapes = new LinkedHashMap<>();
  private final Map<String, float[]> weights = new HashMap<>();
  private final Random random;
  private double epsilon;

  PlainNetworks(long seed) {
    random = new Random(seed);
  }

  double[] resNet(double[][][] picture, boolean bottleneck) {
    epsilon = 1e-5;
    double[][][] x = pool(relu(convolve(picture, "conv1", "bn1", 6, 7, 7, 2, true)), 2, 1, true);
    for (int block = 0; block < 8; block++) {
      String at = "layer" + (block / 2 + 1) + "." + block % 2 + ".";
      int stride = block > 0 && block % 2 == 0 ? 2 : 1;
      int width = (bottleneck ? 8 : 6) + block / 2 * 2;
      double[][][] y;
      if (bottleneck) {
        y = relu(convolve(x, at + "conv1", at + "bn1", 5, 1, 1, 1, true));
        y = relu(convolve(y, at + "conv2", at + "bn2", 5, 3, 3, stride, true));
        y = convolve(y, at + "conv3", at + "bn3", width, 1, 1, 1, true);
      } else {
        y = relu(convolve(x, at + "conv1", at + "bn1", width, 3, 3, stride, true));
        y = convolve(y, at + "conv2", at + "bn2", width, 3, 3, 1, true);
      }
      double[][][] shortcut =
          width == x.length
              ? x
              : convolve(x, at + "downsample.0", at + "downsample.1", width, 1, 1, stride, true);
      double[][][] branch = y;
      x =
          relu(
              maps(
                  width,
                  y[0].length,
                  (c, row, column) -> branch[c][row][column] + shortcut[c][row][column]));
    }
    return means(x);
  }

  double[] inception(double[][][] picture) {
    epsilon = 1e-3;
    double[][][] x = path(picture, "Conv2d_", "1a_3x3 33/2", "2a_3x3 33/1", "2b_3x3 33");
    x = pool(path(pool(x, 2, 0, true), "Conv2d_", "3b_1x1 11", "4a_3x3 33/1"), 2, 0, true);
    for (String block : "5b 5c 5d 6a 6b 6c 6d 6e 7a 7b 7c".split(" ")) {
      x = mixed(x, block).stream().flatMap(Stream::of).toArray(double[][][]::new);
    }
    return means(x);
  }

  private List<double[][][]> mixed(double[][][] x, String block) {
    String at = "Mixed_" + block + ".branch";
    return switch (block) {
      case "5b", "5c", "5d" ->
          List.of(
              path(x, at, "1x1 11"),
              path(x, at + "5x5_", "1 11", "2 55"),
              path(x, at + "3x3dbl_", "1 11", "2 33", "3 33"),
              path(pool(x, 1, 1, false), at, "_pool 11"));
      case "6a" ->
          List.of(
              path(x, at, "3x3 33/2"),
              path(x, at + "3x3dbl_", "1 11", "2 33", "3 33/2"),
              pool(x, 2, 0, true));
      case "7a" ->
          List.of(
              path(x, at + "3x3_", "1 11", "2 33/2"),
              path(x, at + "7x7x3_", "1 11", "2 17", "3 71", "4 33/2"),
              pool(x, 2, 0, true));
      case "7b", "7c" ->
          List.of(
              path(x, at, "1x1 11"),
              path(x, at + "3x3_", "1 11", "2a 13"),
              path(x, at + "3x3_", "1 11", "2b 31"),
              path(x, at + "3x3dbl_", "1 11", "2 33", "3a 13"),
              path(x, at + "3x3dbl_", "1 11", "2 33", "3b 31"),
              path(pool(x, 1, 1, false), at, "_pool 11"));
      default ->
          List.of(
              path(x, at, "1x1 11"),
              path(x, at + "7x7_", "1 11", "2 17", "3 71"),
              path(x, at + "7x7dbl_", "1 11", "2 71", "3 17", "4 71", "5 17"),
              path(pool(x, 1, 1, false), at, "_pool 11"));
    };
  }

  /** Each unit is a name and a kernel's height and width. One with a stride is not padded. */
  private double[][][] path(double[][][] input, String prefix, String... units) {
    double[][][] x = input;
    for (String unit : units) {
      String[] words = unit.split("[ /]");
      String name = prefix + words[0];
      int kernel = Integer.parseInt(words[1]);
      int stride = words.length > 2 ? Integer.parseInt(words[2]) : 1;
      x =
          relu(
              convolve(
                  x,
                  name + ".conv",
                  name + ".bn",
                  5,
                  kernel / 10,
                  kernel % 10,
                  stride,
                  words.length == 2));
    }
    return x;
  }

  private double[][][] convolve(
      double[][][] x,
      String name,
      String norm,
      int width,
      int high,
      int wide,
      int stride,
      boolean padded) {
    double reach = Math.sqrt(6.0 / (x.length * high * wide));
    float[] kernels = drawn(name + ".weight", -reach, reach, width, x.length, high, wide);
    float[] gain = drawn(norm + ".weight", 0.05, 0.15, width);
    float[] bias = drawn(norm + ".bias", 0, 0.3, width);
    float[] mean = drawn(norm + ".running_mean", -0.2, 0.2, width);
    float[] variance = drawn(norm + ".running_var", 0.005, 0.015, width);
    int top = padded ? high / 2 : 0;
    int left = padded ? wide / 2 : 0;
    int size = x.length * high * wide;
    return maps(
        width,
        (x[0].length + 2 * top - high) / stride + 1,
        (c, row, column) -> {
          double sum = 0;
          for (int k = 0; k < size; k++) {
            sum +=
                kernels[c * size + k]
                    * at(
                        x[k / (high * wide)],
                        row * stride - top + k / wide % high,
                        column * stride - left + k % wide);
          }
          return (sum - mean[c]) / Math.sqrt(variance[c] + epsilon) * gain[c] + bias[c];
        });
  }

  /** No input is negative, so padding with zeros does for the largest too. */
  private static double[][][] pool(double[][][] x, int stride, int padding, boolean largest) {
    return maps(
        x.length,
        (x[0].length + 2 * padding - 3) / stride + 1,
        (c, row, column) -> {
          var window =
              IntStream.range(0, 9)
                  .mapToDouble(
                      k ->
                          at(
                              x[c],
                              row * stride - padding + k / 3,
                              column * stride - padding + k % 3))
                  .summaryStatistics();
          return largest ? window.getMax() : window.getAverage();
        });
  }

  private static double at(double[][] map, int row, int column) {
    return Math.min(row, column) < 0 || Math.max(row, column) >= map.length ? 0 : map[row][column];
  }

  private static double[][][] relu(double[][][] x) {
    return maps(x.length, x[0].length, (c, row, column) -> Math.max(0, x[c][row][column]));
  }

  private static double[] means(double[][][] x) {
    return Stream.of(x)
        .mapToDouble(
            map -> Stream.of(map).flatMapToDouble(DoubleStream::of).average().orElseThrow())
        .toArray();
  }

  interface Cell {
    double at(int channel, int row, int column);
  }

  static double[][][] maps(int channels, int side, Cell cell) {
    double[][][] maps = new double[channels][side][side];
    for (int i = 0; i < channels * side * side; i++) {
      maps[i / side / side][i / side % side][i % side] =
          cell.at(i / side / side, i / side % side, i % side);
    }
    return maps;
  }

  private float[] drawn(String name, double from, double to, long... shape) {
    shapes.put(name, shape);
    return weights.computeIfAbsent(
        name,
        key -> {
          float[] values = new float[(int) LongStream.of(shape).reduce(1, Math::multiplyExact)];
          for (int i = 0; i < values.length; i++) {
            values[i] = (float) random.nextDouble(from, to);
          }
          return values;
        });
  }

  void forget(String name) {
    shapes.remove(name);
  }

  void save(Path folder) {
    Safetensors.write(
        folder.resolve("model.safetensors"),
        shapes,
        name -> {
          var bytes =
              ByteBuffer.allocate(4 * weights.get(name).length).order(ByteOrder.LITTLE_ENDIAN);
          bytes.asFloatBuffer().put(weights.get(name));
          return bytes;
        });
  }
}
