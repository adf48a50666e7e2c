package org.ajimi.tables;

import java.util.Set;

/** What a cell holds when nobody filled it in. Texts are given in NFKC and lower case. */
public final class NoValue {
  private static final Set<String> BLANKS = Set.of("", "-", "‐", "–", "—", "―", "ー");
  private static final Set<String> WORDS = Set.of("na", "n/a", "#n/a", "nan", "null");

  private NoValue() {}

  public static boolean is(String text) {
    return BLANKS.contains(text) || isWord(text);
  }

  /** What R, pandas, Excel and databases write for no value. */
  public static boolean isWord(String text) {
    return WORDS.contains(text);
  }
}
