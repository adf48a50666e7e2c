package org.ajimi.annotation;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.UUID;
import org.ajimi.core.Problem;

/** The names of campaigns and annotators, and the random ids beneath them. */
public final class Names {
  /** PostgreSQL cuts a role's name at this length. */
  private static final int MAX_BYTES = 63;

  private Names() {}

  /** One spelling for a name, whether or not it was typed with an IME on. */
  public static String normal(String typed) {
    return Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
  }

  public static String checked(String typed) {
    String name = normal(typed);
    if (name.isEmpty()
        || name.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES
        || name.chars().anyMatch(Character::isISOControl)) {
      throw Problem.of(
          "\"%s\" cannot be a name. Use 1 to 63 letters (21 Japanese ones) on one line.",
          "「%s」は名前に使えません。1 行で、半角 63 文字（全角 21 文字）以内にしてください。", typed);
    }
    return name;
  }

  /** "i" and 20 hexadecimal digits; the letter keeps a spreadsheet from reading it as a number. */
  public static String randomId() {
    return "i" + UUID.randomUUID().toString().replace("-", "").substring(12);
  }
}
