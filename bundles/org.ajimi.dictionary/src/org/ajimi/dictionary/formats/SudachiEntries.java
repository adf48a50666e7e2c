package org.ajimi.dictionary.formats;

import static org.ajimi.core.Language.say;

import java.util.stream.Stream;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;

/**
 * Writes a user dictionary for Sudachi, in its 18 columns. The normalised form is the canonical
 * form. There is no column for a broader term.
 */
final class SudachiEntries {
  /** 名詞,普通名詞,一般, as Sudachi's manual advises. */
  private static final String NOUN = "5146";

  private static final int MAX_LENGTH = 255;

  private SudachiEntries() {}

  static void write(DictionarySnapshot dictionary, FormattedDictionary out) {
    for (AnalyserWord word : AnalyserWord.allOf(dictionary)) {
      // Sudachi looks words up after it has put the text in NFKC and lower case.
      String key = DictionaryLine.key(word.name());
      String reading = word.reading().orElse("");
      if (Stream.of(key, word.name(), word.canonical(), reading)
          .anyMatch(text -> text.length() > MAX_LENGTH)) {
        out.omit(word.name(), say("too long for Sudachi", "Sudachi には長すぎます"));
        continue;
      }
      out.entry(
          String.join(
              ",",
              field(key),
              NOUN,
              NOUN,
              Integer.toString(word.cost()),
              field(word.name()),
              "名詞,普通名詞,一般,*,*,*",
              reading,
              field(word.canonical()),
              "*,*,*,*,*"));
    }
  }

  /** Sudachi reads Java's escapes of code points, which a backslash and a lone asterisk need. */
  private static String field(String text) {
    return text.equals("*") ? "\\" + "u002a" : AnalyserWord.csv(text.replace("\\", "\\" + "u005c"));
  }
}
