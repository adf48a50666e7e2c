package org.ajimi.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Damages a file in a few places, the same way for the same seed. */
final class Mutations {
  /** Marks of our formats, and numbers at the edges of their types. */
  private static final List<byte[]> TOKENS =
      Stream.concat(
              Stream.of(
                      ",",
                      "\"",
                      "\n",
                      "\r",
                      "\t",
                      "[",
                      "]",
                      "{",
                      "}",
                      "<",
                      "/>",
                      "(",
                      "（",
                      "・",
                      "🍳",
                      "null",
                      "\\ud800",
                      "-1",
                      "0",
                      "2147483648",
                      "1e999",
                      "NaN")
                  .map(text -> text.getBytes(UTF_8)),
              Stream.of(
                      "\0",
                      "\0\0\0\0",
                      "\u00FF\u00FF\u00FF\u00FF",
                      "\u00FF\u00FF\u00FF\u007F",
                      "\u007F\u00FF")
                  .map(bytes -> bytes.getBytes(ISO_8859_1)))
          .toList();

  private Mutations() {}

  static byte[] of(byte[] whole, long seed) {
    var random = new SplittableRandom(seed);
    byte[] bytes = whole;
    for (int left = random.nextInt(3); left >= 0 && bytes.length > 0; left--) {
      int at = random.nextInt(bytes.length);
      int span = random.nextInt(Math.min(16, bytes.length - at)) + 1;
      byte[] token = TOKENS.get(random.nextInt(TOKENS.size()));
      byte[] piece = Arrays.copyOfRange(bytes, at, at + span);
      bytes =
          switch (random.nextInt(12)) {
            case 0, 1, 2, 3 ->
                replaced(bytes, at, 1, new byte[] {(byte) (bytes[at] ^ 1 << random.nextInt(8))});
            case 4, 5 -> replaced(bytes, at, Math.min(token.length, bytes.length - at), token);
            case 6, 7 -> replaced(bytes, at, 0, token);
            case 8, 9 -> replaced(bytes, at, span, new byte[0]);
            case 10 -> replaced(bytes, random.nextInt(bytes.length), 0, piece);
            default -> Arrays.copyOf(bytes, at);
          };
    }
    return bytes;
  }

  private static byte[] replaced(byte[] bytes, int at, int length, byte[] with) {
    return ByteBuffer.allocate(bytes.length - length + with.length)
        .put(bytes, 0, at)
        .put(with)
        .put(bytes, at + length, bytes.length - at - length)
        .array();
  }
}
