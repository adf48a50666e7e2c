package org.ajimi.dictionary.dishes;

import java.util.List;

/**
 * For each title, bits that stand for the characters in it and for their adjacent pairs. A title
 * can hold a word only if it has all of the word's bits, so an edit need look again at few titles.
 */
final class TitleSignatures {

  private TitleSignatures() {}

  /** Two longs a title: its characters, then its pairs. */
  static long[] of(TitlePage page, DishMethod method) {
    long[] bits = new long[2 * page.size()];
    var plain = new NormalisedTitle();
    for (int title = 0; title < page.size(); title++) {
      if (method == DishMethod.PHRASES) {
        plain.read(page.text(), page.start(title), page.end(title));
        sign(plain.chars, 0, plain.length, bits, title);
      } else {
        sign(page.text(), page.start(title), page.end(title), bits, title);
      }
    }
    return bits;
  }

  static long[] of(List<String> spellings) {
    long[] bits = new long[2 * spellings.size()];
    for (int word = 0; word < spellings.size(); word++) {
      sign(spellings.get(word).toCharArray(), 0, spellings.get(word).length(), bits, word);
    }
    return bits;
  }

  private static void sign(char[] text, int from, int to, long[] bits, int index) {
    long singles = 0;
    long pairs = 0;
    for (int at = from; at < to; at++) {
      singles |= bit(text[at]);
      pairs |= at == from ? 0 : bit(text[at - 1] << Character.SIZE | text[at]);
    }
    bits[2 * index] = singles;
    bits[2 * index + 1] = pairs;
  }

  private static long bit(int value) {
    return 1L << (value * 0x9E3779B1 >>> 26);
  }

  static boolean mayHoldAny(long[] titles, int title, long[] words) {
    for (int word = 0; word < words.length; word += 2) {
      if ((words[word] & ~titles[2 * title] | words[word + 1] & ~titles[2 * title + 1]) == 0) {
        return true;
      }
    }
    return false;
  }
}
