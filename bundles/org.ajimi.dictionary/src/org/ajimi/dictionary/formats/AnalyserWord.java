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

  /** Whether ordinary sentences have these characters by chance, as いか is in いかが. */
  boolean isAmbiguous() {
    return length() == 1 || length() == 2 && isHiragana();
  }

  /** A field of RFC 4180. */
  static String csv(String text) {
    return text.contains(",") || text.contains("\"")
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }
}
