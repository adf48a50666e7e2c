package org.ajimi.dictionary.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.text.CharacterClasses;

/**
 * A name as a morphological analyser's dictionary needs it.
 *
 * @param reading in katakana
 */
record AnalyserWord(String name, String canonical, Optional<String> reading) {
  /** Every spelling of every canonical form. */
  static List<AnalyserWord> allOf(DictionarySnapshot dictionary) {
    List<AnalyserWord> words = new ArrayList<>();
    dictionary
        .groups()
        .forEach(
            (canonical, names) ->
                names.forEach(
                    name ->
                        words.add(new AnalyserWord(name, canonical, dictionary.reading(name)))));
    return words;
  }

  int length() {
    return name.codePointCount(0, name.length());
  }

  boolean isHiragana() {
    return name.chars().allMatch(c -> CharacterClasses.isHiragana((char) c));
  }

  /**
   * For MeCab and Sudachi, whose own nouns mostly cost 3,000 to 8,000. The likelier a name is to be
   * there by chance, as いか is in いかが, the more it costs. No cost is below zero, or two names would
   * beat the one that they make up.
   */
  int cost() {
    if (isHiragana() && length() <= 3) {
      return length() == 3 ? 4500 : 8500;
    }
    return length() == 1 ? 6000 : Math.max(0, 3600 - 700 * length());
  }

  /** A field of RFC 4180. */
  static String csv(String text) {
    return text.contains(",") || text.contains("\"")
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }
}
