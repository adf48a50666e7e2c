package org.ajimi.agreement;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ajimi.tables.TypedLabel;
import org.ajimi.tables.TypedName;

/** When two things that people typed are the same label or name. */
final class LabelSpelling {

  private LabelSpelling() {}

  /** An id in half-width letters and digits, without spaces around it. Leading zeros count. */
  static String id(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
      }
    }
    return text.strip();
  }

  /** As {@link TypedName#key}, and equal for 3 and 3.0, and with or without a full stop. */
  static String labelKey(String label) {
    return TypedLabel.plain(TypedName.key(label));
  }

  /** As {@link TypedName#key}, and with or without a full stop. Questions 1.1 and 1.10 differ. */
  static String questionKey(String question) {
    return TypedName.key(question).replaceFirst("(?<=.)[.。]$", "");
  }

  /** Gives for each name the first spelling that it has met with the same key. */
  static UnaryOperator<String> firstSpellings(UnaryOperator<String> key) {
    Map<String, String> bySpelling = new HashMap<>();
    Map<String, String> byKey = new HashMap<>();
    return typed ->
        bySpelling.computeIfAbsent(
            typed, first -> byKey.computeIfAbsent(key.apply(first), same -> id(first)));
  }

  /** A label as a report shows it: a number in its shortest form, and anything else as typed. */
  static String shown(String label, String key) {
    return TypedLabel.isNumber(key)
        ? key
        : Normalizer.normalize(label.strip(), Normalizer.Form.NFC);
  }
}
