package org.ajimi.photos;

import java.nio.ByteBuffer;
import java.util.Random;
import org.ajimi.core.Problem;

/** The direction of a photo's vector, in 16 bits a number. That moves a cosine by under 0.0001. */
public final class PhotoVector {
  /** The length of a {@link #sketch}. */
  private static final int SKETCH = 512;

  /** Spreads the sketch of a unit vector over the range of a byte. */
  private static final double SKETCH_SCALE = 400;

  private final short[] values;
  private final double length;

  private PhotoVector(short[] values) {
    this.values = values;
    length = Math.sqrt(dot(values, values));
  }

  static PhotoVector of(float[] numbers) {
    float largest = 0;
    for (float number : numbers) {
      largest = Math.max(largest, Math.abs(number));
    }
    if (largest == 0 || !Float.isFinite(largest)) {
      throw Problem.of(
          "The photo model gives no usable vector, so its weights must be damaged. Choose another.",
          "写真のモデルから有効なベクトルが得られません。重みが壊れています。別のモデルを選んでください。");
    }
    short[] values = new short[numbers.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = (short) Math.round(numbers[i] / largest * Short.MAX_VALUE);
    }
    return new PhotoVector(values);
  }

  /** From what remains in the buffer. */
  static PhotoVector read(ByteBuffer bytes) {
    short[] values = new short[bytes.remaining() / Short.BYTES];
    bytes.asShortBuffer().get(values);
    return new PhotoVector(values);
  }

  public byte[] bytes() {
    var bytes = ByteBuffer.allocate(values.length * Short.BYTES);
    bytes.asShortBuffer().put(values);
    return bytes.array();
  }

  public double cosine(PhotoVector other) {
    return Math.min(1, dot(values, other.values) / (length * other.length));
  }

  private static long dot(short[] a, short[] b) {
    long sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /**
   * A short vector that keeps distances roughly (a count sketch): the numbers are added up in turn,
   * under signs that are random but the same for all.
   */
  byte[] sketch() {
    var signs = new Random(0);
    int[] sums = new int[Math.min(SKETCH, values.length)];
    for (int i = 0; i < values.length; i++) {
      sums[i % sums.length] += signs.nextBoolean() ? values[i] : -values[i];
    }
    byte[] sketch = new byte[sums.length];
    for (int i = 0; i < sums.length; i++) {
      long scaled = Math.round(sums[i] * SKETCH_SCALE / length);
      sketch[i] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, scaled));
    }
    return sketch;
  }
}
