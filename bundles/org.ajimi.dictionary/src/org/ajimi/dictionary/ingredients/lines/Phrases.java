package org.ajimi.dictionary.ingredients.lines;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Fixed strings to look for at a place in a text. It is many times faster than a pattern. */
final class Phrases {
  private static final int BUCKETS = 256;

  /** By the low bits of the first character and of the last, the longest phrase first. */
  private final String[][] byFirst;

  private final String[][] byLast;

  Phrases(Collection<String> phrases) {
    byFirst = buckets(phrases, phrase -> phrase.charAt(0));
    byLast = buckets(phrases, phrase -> phrase.charAt(phrase.length() - 1));
  }

  /** From phrases between white space. */
  static Phrases of(String phrases) {
    return new Phrases(List.of(phrases.strip().split("\\s+")));
  }

  private static String[][] buckets(Collection<String> phrases, ToIntFunction<String> character) {
    String[][] buckets = new String[BUCKETS][];
    Arrays.fill(buckets, new String[0]);
    for (String phrase : phrases.stream().sorted(Comparator.comparing(p -> -p.length())).toList()) {
      int at = character.applyAsInt(phrase) % BUCKETS;
      buckets[at] = Arrays.copyOf(buckets[at], buckets[at].length + 1);
      buckets[at][buckets[at].length - 1] = phrase;
    }
    return buckets;
  }

  /** The longest that starts here, or "". */
  String at(String text, int start) {
    if (start < text.length()) {
      for (String phrase : byFirst[text.charAt(start) % BUCKETS]) {
        if (text.startsWith(phrase, start)) {
          return phrase;
        }
      }
    }
    return "";
  }

  /** The longest that ends here, or "". */
  String before(String text, int end) {
    if (end > 0) {
      for (String phrase : byLast[text.charAt(end - 1) % BUCKETS]) {
        if (text.startsWith(phrase, end - phrase.length())) {
          return phrase;
        }
      }
    }
    return "";
  }

  boolean isAt(String text, int start) {
    return !at(text, start).isEmpty();
  }

  boolean ends(String text) {
    return !before(text, text.length()).isEmpty();
  }

  boolean contains(String text) {
    return !text.isEmpty() && at(text, 0).length() == text.length();
  }

  /** Whether one starts in this part of the text. */
  boolean occursIn(String text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (isAt(text, at)) {
        return true;
      }
    }
    return false;
  }
}
