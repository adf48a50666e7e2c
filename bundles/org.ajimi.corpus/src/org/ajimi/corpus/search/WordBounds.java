package org.ajimi.corpus.search;

import java.util.List;
import java.util.function.IntPredicate;
import org.ajimi.text.CharacterClasses;

/**
 * Finds where a word stands on its own in plain text, from changes of script alone, since analysing
 * a million recipes would take many minutes. It knows Latin words and short Japanese ones, which
 * are those that occur by chance inside others: ham in graham, イカ in スイカ, なす in こなす.
 */
final class WordBounds {
  static final int NONE = -1;
  static final int MAX_KANA = 3;
  static final int MAX_LETTERS = 30;

  /** Hiragana that may stand between a word and the rest of the text. */
  private static final String BEFORE = "のとやで";

  private static final String AFTER = "のとやをでにはがも";

  /** The ends of 焼き, 揚げ, 蒸し, 炒り and the like, which lead into a noun. */
  private static final String VERB_ENDINGS = "きげしりめけ";

  /** Right after a letter these are grammar, as in 皮なし, 冷たい and 温かい. */
  private static final List<String> ENDINGS = List.of("なし", "ナシ", "たい", "かい");

  private WordBounds() {}

  /**
   * The first end beyond {@code after} of a word that starts here, or {@link #NONE}.
   *
   * @param inName whether this is a title or an ingredient. Sentences have too much hiragana for a
   *     word in it to be told apart
   */
  static int nextEnd(CharSequence text, int start, int after, boolean inName) {
    char first = text.charAt(start);
    char before = at(text, start - 1);
    int end = NONE;
    if (isLatin(first)) {
      end = isLatin(before) ? NONE : runEnd(text, start, WordBounds::isLatin, MAX_LETTERS);
    } else if (CharacterClasses.isKatakana(first)) {
      end =
          CharacterClasses.isKatakana(before)
              ? NONE
              : runEnd(text, start, c -> CharacterClasses.isKatakana((char) c), MAX_KANA);
    } else if (CharacterClasses.isKanji(first)) {
      end = CharacterClasses.isKanji(before) ? NONE : kanjiEnd(text, start, after, inName);
    } else if (inName && CharacterClasses.isHiragana(first) && mayPrecede(text, start - 1)) {
      return hiraganaEnd(text, start, after);
    }
    return end > after && !isEnding(text, start, end) ? end : NONE;
  }

  /** One kanji; or one with a hiragana, such as 出し, which in a sentence would be a verb. */
  private static int kanjiEnd(CharSequence text, int start, int after, boolean inName) {
    char next = at(text, start + 1);
    if (after == start && !CharacterClasses.isKanji(next) && mayFollow(text, start + 1)) {
      return start + 1;
    }
    boolean noun =
        inName
            && CharacterClasses.isHiragana(next)
            && mayPrecede(text, start - 1)
            && mayFollow(text, start + 2);
    return noun ? start + 2 : NONE;
  }

  private static int hiraganaEnd(CharSequence text, int start, int after) {
    for (int end = start + 2; end <= start + MAX_KANA; end++) {
      char last = at(text, end - 1);
      if (!CharacterClasses.isHiragana(last) && last != 'ー') {
        break;
      }
      if (end > after && mayFollow(text, end) && !isEnding(text, start, end)) {
        return end;
      }
    }
    return NONE;
  }

  private static boolean isEnding(CharSequence text, int start, int end) {
    return end == start + 2
        && CharacterClasses.isJapanese(at(text, start - 1))
        && ENDINGS.contains(text.subSequence(start, end).toString());
  }

  private static boolean mayPrecede(CharSequence text, int index) {
    char c = at(text, index);
    char before = at(text, index - 1);
    return !CharacterClasses.isHiragana(c)
        || BEFORE.indexOf(c) >= 0 && (c == 'の' || !CharacterClasses.isHiragana(before))
        || VERB_ENDINGS.indexOf(c) >= 0 && CharacterClasses.isKanji(before);
  }

  private static boolean mayFollow(CharSequence text, int index) {
    char c = at(text, index);
    return !CharacterClasses.isHiragana(c) && c != 'ー'
        || AFTER.indexOf(c) >= 0
            && ("のとを".indexOf(c) >= 0 || !CharacterClasses.isHiragana(at(text, index + 1)));
  }

  private static int runEnd(CharSequence text, int start, IntPredicate belongs, int longest) {
    int end = start + 1;
    while (end - start <= longest && belongs.test(at(text, end))) {
      end++;
    }
    return end - start <= longest ? end : NONE;
  }

  private static char at(CharSequence text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
  }

  static boolean isLatin(int c) {
    return c >= 'a' && c <= 'z' || c >= 'ß' && c <= 'ɏ' && c != '÷' || c >= 'Ḁ' && c <= 'ỿ';
  }

  static boolean isKana(int c) {
    return CharacterClasses.isHiragana((char) c) || CharacterClasses.isKatakana((char) c);
  }
}
