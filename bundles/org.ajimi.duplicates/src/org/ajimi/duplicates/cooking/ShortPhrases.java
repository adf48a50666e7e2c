package org.ajimi.duplicates.cooking;

import java.util.function.Consumer;
import org.ajimi.text.TextFolding;

/**
 * Cuts text where a word is all but sure to end: at anything but a letter or digit, after を, and
 * where hiragana gives way to another script. The pieces recur so often that each need be analysed
 * only once, which is many times faster than kuromoji on every sentence.
 */
final class ShortPhrases {
  private ShortPhrases() {}

  static void forEach(String written, Consumer<String> phrases) {
    String text = TextFolding.normalize(written);
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      boolean gap = at == text.length() || isGap(text.charAt(at));
      if (gap || at > start && beginsWord(text.charAt(at - 1), text.charAt(at))) {
        if (at > start) {
          phrases.accept(text.substring(start, at));
        }
        start = gap ? at + 1 : at;
      }
    }
  }

  private static boolean isGap(char c) {
    return c == 'を'
        || !Character.isLetterOrDigit(c)
            && !Character.isSurrogate(c)
            && Character.getType(c) != Character.NON_SPACING_MARK;
  }

  /** Only particles count, so that 玉ねぎ and 落とし蓋 stay whole. */
  private static boolean beginsWord(char before, char c) {
    if (Character.isDigit(before) != Character.isDigit(c)) {
      return true;
    }
    return before >= 'ぁ' && c > 'ゖ' && c != 'ー' && "のにはがとでてもやへらたるばく".indexOf(before) >= 0;
  }
}
