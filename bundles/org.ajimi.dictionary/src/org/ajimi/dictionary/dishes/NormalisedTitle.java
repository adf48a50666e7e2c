package org.ajimi.dictionary.dishes;

import org.ajimi.text.CharacterClasses;
import org.ajimi.text.TextFolding;

/**
 * A title in the form that the default method reads: each character in NFKC and lower case, with
 * voicing marks joined to their kana. One thread uses it for title after title.
 */
final class NormalisedTitle {
  static final byte SYMBOL = 1;
  static final byte OPENING = 2;
  static final byte CLOSING = 3;

  /** A digit, or a letter of another script. */
  static final byte FOREIGN = 4;

  static final byte HIRAGANA = 5;

  /** Katakana or kanji. */
  static final byte JAPANESE = 6;

  private static final char VOICED = '\u3099';
  private static final char SEMI_VOICED = '\u309A';

  /** Kana and kanji that titles use only as decoration, as in ☆彡 and ヽ(´▽｀)ノ. */
  private static final String DECORATIVE = "彡ヽヾゝゞ艸卍";

  /** Kana that draw the arm of an emoticon, as in ノ(^^). */
  private static final String EMOTICON_ARMS = "ノヘへシつっ人";

  private static final int LONGEST_BRACKETED = 100;

  /** Filled as characters are met. Threads that race to fill an entry write the same value. */
  private static final char[] PLAIN = new char[Character.MAX_VALUE + 1];

  private static final byte[] KINDS = new byte[Character.MAX_VALUE + 1];

  char[] chars = new char[128];
  int length;

  static String of(String text) {
    var plain = new NormalisedTitle();
    plain.read(text.toCharArray(), 0, text.length());
    return new String(plain.chars, 0, plain.length);
  }

  /** The first loop has no branch: an unknown character, looked up as 0, clears a sign bit. */
  void read(char[] text, int from, int to) {
    if (to - from > chars.length) {
      chars = new char[2 * (to - from)];
    }
    length = to - from;
    int known = -1;
    for (int at = 0; at < length; at++) {
      chars[at] = PLAIN[text[from + at]];
      known &= -chars[at];
    }
    if (known >= 0) {
      length = 0;
      for (int at = from; at < to; at++) {
        length = append(text[at], length);
      }
    }
  }

  /** The slow way, for a character that is new or that joins the one before. */
  private int append(char c, int size) {
    if (PLAIN[c] != 0) {
      chars[size] = PLAIN[c];
      return size + 1;
    }
    String normal = TextFolding.normalize(String.valueOf(c));
    char last = normal.charAt(normal.length() - 1);
    if (last != VOICED && last != SEMI_VOICED) {
      PLAIN[c] = normal.length() == 1 ? last : c;
      chars[size] = PLAIN[c];
      return size + 1;
    }
    String joined = size == 0 ? "" : TextFolding.normalize("" + chars[size - 1] + last);
    if (joined.length() == 1) {
      chars[size - 1] = joined.charAt(0);
      return size;
    }
    chars[size] = last;
    return size + 1;
  }

  /** A character's plain form; 0 if it is new, or joins the one before. */
  static char known(char c) {
    return PLAIN[c];
  }

  int phraseStart(int end) {
    int start = end;
    while (start > 0 && kind(start - 1) >= FOREIGN) {
      start--;
    }
    return start;
  }

  /** Whether the symbol here joins the items of a list. */
  boolean joinsList(int at) {
    return chars[at] == '&' || chars[at] == '、' || chars[at] == '+' || chars[at] == '×';
  }

  /** Whether the noun that holds this letter is a later item of a list, as in 桃と白ぶどう. */
  boolean followsAnd(int at) {
    int noun = at;
    while (noun > 0 && kind(noun - 1) == JAPANESE) {
      noun--;
    }
    return noun > 0 && ("とや・".indexOf(chars[noun - 1]) >= 0 || joinsList(noun - 1));
  }

  /** The bracket that encloses what is before this symbol, given the one after it; 0 if none. */
  char closingBefore(int at, char closing) {
    return switch (kind(at)) {
      case CLOSING -> chars[at];
      case OPENING -> 0;
      default -> closing;
    };
  }

  /** A closing bracket may be only part of an emoticon, as in :). */
  boolean isOpened(int end) {
    for (int at = end - 1; at >= Math.max(0, end - LONGEST_BRACKETED); at--) {
      if (kind(at) == OPENING) {
        return true;
      }
    }
    return false;
  }

  /** Drops a number, a "w" or the arm of an emoticon. */
  int withoutDecoration(int end) {
    if (end < length && chars[end] == '(' && EMOTICON_ARMS.indexOf(chars[end - 1]) >= 0) {
      return end - 1;
    }
    int start = end;
    while (start > 0 && kind(start - 1) == FOREIGN) {
      start--;
    }
    return start;
  }

  byte kind(int at) {
    return kind(chars[at]);
  }

  static byte kind(char c) {
    byte kind = KINDS[c];
    return kind == 0 ? classify(c) : kind;
  }

  private static byte classify(char c) {
    byte kind = SYMBOL;
    if ("([{【〔〈《〖".indexOf(c) >= 0) {
      kind = OPENING;
    } else if (")]}】〕〉》〗".indexOf(c) >= 0) {
      kind = CLOSING;
    } else if (c == '〆' || CharacterClasses.isJapanese(c) && DECORATIVE.indexOf(c) < 0) {
      kind = CharacterClasses.isHiragana(c) ? HIRAGANA : JAPANESE;
    } else if (c < 0x250 && Character.isLetterOrDigit(c)) {
      kind = FOREIGN;
    }
    KINDS[c] = kind;
    return kind;
  }
}
