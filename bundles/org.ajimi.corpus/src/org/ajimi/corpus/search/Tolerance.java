package org.ajimi.corpus.search;

import java.util.List;

/** Which other characters a search accepts for one that was typed. Width and case never matter. */
enum Tolerance {
  NONE,
  /** Any form of a dash, wave, apostrophe or middle dot. */
  MARKS,
  /** Those, and the other kind of kana. */
  MARKS_AND_KANA;

  private static final String DASHES = "-‐‒–—―−─";
  private static final String WAVES = "~〜∼⁓〰";
  private static final List<String> ALIKE = List.of(DASHES + WAVES, "'’‘", "・·•");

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
    for (String marks : ALIKE) {
      if (marks.indexOf(c) >= 0) {
        return marks;
      }
    }
    return String.valueOf(c);
  }

  private static boolean hasOtherKana(char c) {
    return c >= 'ぁ' && c <= 'ゖ' || c >= 'ァ' && c <= 'ヶ';
  }
}
