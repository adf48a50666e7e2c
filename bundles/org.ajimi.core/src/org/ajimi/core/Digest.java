package org.ajimi.core;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256, for ids and orders that must come out the same on every machine. */
public final class Digest {
  private Digest() {}

  public static MessageDigest start() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  /** The first bytes of the text's digest, in hexadecimal. */
  public static String hex(String text, int bytes) {
    return HexFormat.of()
        .formatHex(start().digest(text.getBytes(StandardCharsets.UTF_8)), 0, bytes);
  }
}
