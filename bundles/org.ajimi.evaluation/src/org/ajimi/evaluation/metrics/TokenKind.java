package org.ajimi.evaluation.metrics;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ajimi.core.KeyedEnum;
import org.ajimi.text.MorphologicalAnalyser;

/** What ROUGE and BLEU count. Only white space is dropped, and no letter or case is changed. */
public enum TokenKind implements KeyedEnum {
  /** Kuromoji's morphemes, with the IPA dictionary and never the project's. */
  WORDS,
  CHARS,
  SPACES;

  public String title() {
    return switch (this) {
      case WORDS -> say("Words (kuromoji)", "単語（kuromoji）");
      case CHARS -> say("Characters", "文字");
      case SPACES -> say("Split at spaces", "空白区切り");
    };
  }

  public List<String> of(String text) {
    List<String> tokens = new ArrayList<>();
    switch (this) {
      case WORDS ->
          MorphologicalAnalyser.surfaces(text).forEach(word -> splitAtSpaces(word, tokens));
      case CHARS -> Arrays.stream(letters(text)).forEach(c -> tokens.add(Character.toString(c)));
      case SPACES -> splitAtSpaces(text, tokens);
    }
    return tokens;
  }

  /** Everything that two scores must share if they are to be compared. */
  public String signature() {
    return "tokens:%s|case:mixed|normalise:no|rouge:mean|bleu:corpus,smooth=exp|chrf:order=6,beta=2,space=no|version:1"
        .formatted(this == WORDS ? "words(kuromoji,ipadic,normal)" : key());
  }

  /** The code points that are not white space. */
  static int[] letters(String text) {
    int[] letters = new int[text.length()];
    int count = 0;
    for (int at = 0; at < text.length(); ) {
      int letter = text.codePointAt(at);
      at += Character.charCount(letter);
      if (!isSpace(letter)) {
        letters[count++] = letter;
      }
    }
    return count == letters.length ? letters : Arrays.copyOf(letters, count);
  }

  private static void splitAtSpaces(String text, List<String> tokens) {
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || isSpace(text.charAt(at))) {
        if (at > start) {
          tokens.add(text.substring(start, at));
        }
        start = at + 1;
      }
    }
  }

  /** Where Python's {@code str.split} splits. The ideographic space is the last of them. */
  private static boolean isSpace(int c) {
    return c <= '\u3000' && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85);
  }
}
