package org.ajimi.corpus.search;

import java.util.List;

/** Which other characters a search accepts for one that was typed. Width and case never matter. */
enum Tolerance {
  NONE,
  /** Any form of a dash, wave, apostrophe or middle dot, and an accent on a plain letter. */
  MARKS,
  /** Those, and the other kind of kana. */
  MARKS_AND_KANA;

  private static final String DASHES = "-‐‒–—―−─";
  private static final String WAVES = "~〜∼⁓〰";
  private static final List<String> ALIKE = List.of(DASHES + WAVES, "'’‘", "・·•");

  /** Each letter, and then its forms with an accent. */
  private static final List<String> ACCENTED =
      List.of("aàáâãäåā", "cçč", "eèéêëē", "iìíîïī", "nñ", "oòóôõöøō", "sšş", "uùúûüū");

  /** After kana, people type all of these for a long vowel. */
  private static final String LONG_VOWELS = "ー" + DASHES + WAVES;

  /** The characters that may stand at this place of a plain word. */
  String at(String word, int index) {
    char c = word.charAt(index);
    if (this == NONE) {
      return String.valueOf(c);
    }
    if (index > 0 && WordBounds.isKana(word.charAt(index - 1)) && LONG_VOWELS.indexOf(c) >= 0) {
      return LONG_VOWELS;
    }
    if (this == MARKS_AND_KANA && hasOtherKana(c)) {
      return "" + c + (char) (c <= 'ゖ' ? c + ('ァ' - 'ぁ') : c - ('ァ' - 'ぁ'));
    }
    for (String letters : ACCENTED) {
      if (letters.charAt(0) == c) {
        return letters;
      }
    }
    for (String marks : ALIKE) {
      if (marks.indexOf(c) >= 0) {
        return marks;
      }
    }
    return String.valueOf(c);
  }

  static String withoutAccents(String word) {
    String bare = word;
    for (String letters : ACCENTED) {
      for (int at = 1; at < letters.length(); at++) {
        bare = bare.replace(letters.charAt(at), letters.charAt(0));
      }
    }
    return bare;
  }

  private static boolean hasOtherKana(char c) {
    return c >= 'ぁ' && c <= 'ゖ' || c >= 'ァ' && c <= 'ヶ';
  }
}
