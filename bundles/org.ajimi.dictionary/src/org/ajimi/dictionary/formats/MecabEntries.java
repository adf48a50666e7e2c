package org.ajimi.dictionary.formats;

import static org.ajimi.core.Language.say;

import java.nio.charset.StandardCharsets;
import org.ajimi.dictionary.DictionarySnapshot;

/**
 * Writes a user dictionary for MeCab with IPADIC. The base form is the canonical form, and a tenth
 * feature, after IPADIC's nine, is the broader term.
 */
final class MecabEntries {
  /** 名詞,一般 in IPADIC's left-id.def and right-id.def. */
  private static final String NOUN = "1285";

  /** MeCab reads a line into a buffer of 8,192 bytes. */
  private static final int MAX_LINE_BYTES = 8000;

  private MecabEntries() {}

  static void write(DictionarySnapshot dictionary, FormattedDictionary out) {
    for (AnalyserWord word : AnalyserWord.allOf(dictionary)) {
      String reading = word.reading().orElse("*");
      String line =
          String.join(
              ",",
              AnalyserWord.csv(word.name()),
              NOUN,
              NOUN,
              Integer.toString(word.cost()),
              "名詞,一般,*,*,*,*",
              AnalyserWord.csv(word.canonical()),
              reading,
              reading,
              AnalyserWord.csv(dictionary.hierarchy().broader(word.name()).orElse("*")));
      if (line.getBytes(StandardCharsets.UTF_8).length > MAX_LINE_BYTES) {
        out.omit(word.name(), say("too long for MeCab", "MeCab には長すぎます"));
      } else {
        out.entry(line);
      }
    }
  }
}
