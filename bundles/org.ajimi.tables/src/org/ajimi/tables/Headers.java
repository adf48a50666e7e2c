package org.ajimi.tables;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Header names as people type them. */
public final class Headers {
  private static final String UNNAMED = "column ";
  private static final Pattern PLACEHOLDER = Pattern.compile(UNNAMED + "\\d+|Unnamed: \\d+");

  private Headers() {}

  /**
   * A form in which spellings of one name are equal: width, case, spaces, _ and - are ignored, but
   * not the sign of a number.
   */
  public static String key(String header) {
    var key = new StringBuilder();
    String folded = Normalizer.normalize(header, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    for (int at = 0; at < folded.length(); at++) {
      char c = folded.charAt(at);
      if ((c == '-' || c == '−') && key.isEmpty() && isDigit(folded, at + 1)) {
        key.append('-');
      } else if (c != '_'
          && c != '-'
          && !Character.isWhitespace(c)
          && Character.getType(c) != Character.FORMAT) {
        key.append(c);
      }
    }
    return key.toString();
  }

  private static boolean isDigit(String text, int at) {
    return at < text.length() && Character.isDigit(text.charAt(at));
  }

  /** Whether this is the name that a reader, or pandas, gave to a column with a blank header. */
  public static boolean isUnnamed(String header) {
    return PLACEHOLDER.matcher(header).matches();
  }

  /** The name of a column without a header. The first has index 0. */
  public static String unnamed(int index) {
    return UNNAMED + (index + 1);
  }

  /** Distinct names: a blank third header is "column 3", and a second "title" is "title (2)". */
  static List<String> distinct(List<String> cells) {
    Set<String> names = new LinkedHashSet<>();
    Map<String, Integer> copies = new HashMap<>();
    for (String cell : cells) {
      String base = cell.isBlank() ? unnamed(names.size()) : cell.strip();
      String name = base;
      while (!names.add(name)) {
        name = base + " (" + (copies.merge(base, 1, Integer::sum) + 1) + ")";
      }
    }
    return List.copyOf(names);
  }
}
