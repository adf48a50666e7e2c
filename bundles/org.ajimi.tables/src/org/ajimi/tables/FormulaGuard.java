package org.ajimi.tables;

import java.util.regex.Pattern;

/**
 * Keeps a spreadsheet from running text in a CSV file as a formula, by an apostrophe in front. Text
 * that already has apostrophes before such a start gains one too, so removal is exact.
 */
final class FormulaGuard {
  private static final String STARTS = "=+-@\t\r\n＝＋－＠";
  private static final Pattern HARMLESS = Pattern.compile("-|-\\d+(\\.\\d+)?");

  private FormulaGuard() {}

  static String add(String text) {
    return isNeeded(text) ? "'" + text : text;
  }

  static String remove(String text) {
    return text.startsWith("'") && isNeeded(text.substring(1)) ? text.substring(1) : text;
  }

  private static boolean isNeeded(String text) {
    int start = 0;
    while (start < text.length() && (text.charAt(start) == '\'' || text.charAt(start) == ' ')) {
      start++;
    }
    return start < text.length()
        && STARTS.indexOf(text.charAt(start)) >= 0
        && !HARMLESS.matcher(text).matches();
  }
}
