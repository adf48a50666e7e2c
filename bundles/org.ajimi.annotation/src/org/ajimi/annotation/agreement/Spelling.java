package org.ajimi.annotation.agreement;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** When two things that people typed are the same label or name. */
final class Spelling {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Cc}\\p{Cf}]+");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})");
  private static final Pattern FULL_STOP = Pattern.compile("(?<=\\p{L})[.。]$");

  private Spelling() {}

  /** An id in half-width letters and digits, without spaces around it. Leading zeros count. */
  static String id(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
      }
    }
    return text.strip();
  }

  /** Equal for names that differ only in case, width or spaces. */
  static String nameKey(String name) {
    return SPACES.matcher(id(name)).replaceAll("").toLowerCase(Locale.ROOT).replace('−', '-');
  }

  /** As {@link #nameKey}, and equal for 3 and 3.0, and with or without a full stop. */
  static String labelKey(String label) {
    String key = FULL_STOP.matcher(nameKey(label)).replaceFirst("");
    return isNumber(key) ? new BigDecimal(key).stripTrailingZeros().toPlainString() : key;
  }

  /** A label as a report shows it: a number in its shortest form, and anything else as typed. */
  static String shown(String label, String key) {
    return isNumber(key) ? key : Normalizer.normalize(label.strip(), Normalizer.Form.NFC);
  }

  static boolean isNumber(String key) {
    return NUMBER.matcher(key).matches();
  }
}
