package org.ajimi.dictionary.ingredients.lines;

import java.util.regex.Pattern;

/** Takes off an English line what is only typography: Markdown, and a sign for "about". */
final class EnglishMarkup {
  private static final Pattern EMPHASIS =
      Pattern.compile("(?<![\\p{L}\\d*_])([*_]{1,3})([^*_ ](?:.*?[^* ])??)\\1(?![\\p{L}\\d*])");
  private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]+)]\\([^ ()]*[/.#][^ ()]*\\)");
  private static final Pattern LEADING_SIGN = Pattern.compile("^[~≈<>*+•-] ?(?=\\d)");

  private EnglishMarkup() {}

  static String removed(String line) {
    String text = line.contains("](") ? LINK.matcher(line).replaceAll("$1") : line;
    // Emphasis may lie within emphasis.
    for (int depth = 0; depth < 2 && (text.contains("*") || text.contains("_")); depth++) {
      text = EMPHASIS.matcher(text).replaceAll("$2");
    }
    return text.isEmpty() || Character.isLetterOrDigit(text.charAt(0))
        ? text
        : LEADING_SIGN.matcher(text).replaceFirst("");
  }
}
