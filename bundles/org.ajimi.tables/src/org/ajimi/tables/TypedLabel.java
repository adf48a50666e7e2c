package org.ajimi.tables;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** A label as people type it and as programs save it. */
public final class TypedLabel {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][+-]\\d\\d)?");
  private static final Pattern NEEDLESS = Pattern.compile("(?<=\\p{L})[.。]$|(?<=\\d),00?$");

  private TypedLabel() {}

  /** In NFKC, with no spaces around it and no full stop, and a number in its shortest form. */
  public static String plain(String typed) {
    String normal = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip().replace('−', '-');
    String text = NEEDLESS.matcher(normal).replaceFirst("");
    return isNumber(text) ? new BigDecimal(text).stripTrailingZeros().toPlainString() : text;
  }

  /** Equal for the spellings of one label: {@link Headers#key} of its plain form. */
  public static String key(String typed) {
    return Headers.key(plain(typed));
  }

  public static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }
}
