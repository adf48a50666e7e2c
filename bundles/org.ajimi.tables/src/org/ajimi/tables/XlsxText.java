package org.ajimi.tables;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The _xHHHH_ escapes by which .xlsx holds what XML cannot (ST_Xstring in ECMA-376). */
final class XlsxText {
  private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");

  /** The underscore needs no closing one to be unsafe, as the next escape would supply it. */
  private static final Pattern UNSAFE =
      Pattern.compile(
          "_(?=x[0-9A-Fa-f]{4})|[\\x00-\\x08\\x0B-\\x1F\\x{D800}-\\x{DFFF}\\x{FFFE}\\x{FFFF}]");

  private XlsxText() {}

  static String escape(String text) {
    if (text.chars().allMatch(c -> c >= ' ' && c != '_' && c < Character.MIN_SURROGATE)) {
      return text;
    }
    return UNSAFE
        .matcher(text)
        .replaceAll(
            match ->
                "_x" + HexFormat.of().withUpperCase().toHexDigits(match.group().charAt(0)) + "_");
  }

  static String unescape(String text) {
    if (!text.contains("_x")) {
      return text;
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    Character.toString(HexFormat.fromHexDigits(match.group(1)))));
  }
}
