package org.ajimi.dictionary.dishes;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.Morpheme;
import org.ajimi.text.MorphologicalAnalyser;

/**
 * Tells a short name from the end of a longer word. For the starter dictionary's names, phrases.txt
 * lists such words; for other names kuromoji is run, once for each run of letters.
 */
final class WordStarts {
  /** Kana after which a word may well begin: particles, and the ends of modifiers. */
  private static final String WORD_ENDS = "のおとでないきりしけげえみるたぎごめらすこずんに";

  /** The surest of those, unlike the ま of さつま揚げ. */
  private static final String MODIFIER_ENDS = "のでないるたりと";

  /** No word that kuromoji knows reaches back further. */
  private static final int CONTEXT = 8;

  /** A name of this length is hardly the start of another word. */
  private static final int UNMISTAKABLE = 5;

  private static final String NAME_LINE = "name\t";
  private static final int MAX_CACHED = 200_000;
  private static final Map<String, Boolean> JOINED = new ConcurrentHashMap<>();
  private static final Set<String> STARTER = starterWords();

  private WordStarts() {}

  private static Set<String> starterWords() {
    Set<String> words = new HashSet<>();
    for (String line : DictionaryKind.DISHES.starterText().lines().toList()) {
      if (line.startsWith(NAME_LINE)) {
        int end = line.indexOf('\t', NAME_LINE.length());
        words.add(line.substring(NAME_LINE.length(), end < 0 ? line.length() : end));
      }
    }
    return words;
  }

  static boolean isStarterName(String name) {
    return STARTER.contains(name);
  }

  /** Whether {@link #startsWord} must be checked for this name. */
  static boolean needsBoundaryCheck(String name) {
    char first = name.charAt(0);
    char last = name.charAt(name.length() - 1);
    if (CharacterClasses.isHiragana(first)) {
      return name.length() <= 2 && CharacterClasses.isHiragana(last);
    }
    boolean brief =
        CharacterClasses.isKatakana(first) && CharacterClasses.isKatakana(last)
            ? name.length() <= 3
            : name.length() == 1;
    return NormalisedTitle.kind(first) == NormalisedTitle.FOREIGN
        || brief && !STARTER.contains(name);
  }

  static boolean startsWord(NormalisedTitle title, int start, int end) {
    if (start == 0 || title.kind(start) != title.kind(start - 1)) {
      return true;
    }
    return switch (title.kind(start)) {
      case NormalisedTitle.FOREIGN -> false;
      case NormalisedTitle.HIRAGANA -> WORD_ENDS.indexOf(title.chars[start - 1]) >= 0;
      default -> !isJoined(title, start, end);
    };
  }

  /**
   * Whether a name in the middle of a phrase is a word there, unlike the パン of パンダ and the ぬた of
   * 見ぬため. Two kana alone are too often chance, as is the 豆 of 豆腐.
   */
  static boolean isWholeWord(NormalisedTitle title, int start, int end, boolean beforeKnownWord) {
    char last = title.chars[end - 1];
    if (end - start <= 2 && !CharacterClasses.isKanji(title.chars[start])) {
      return false;
    }
    if (beforeKnownWord || end - start >= UNMISTAKABLE || end == title.length) {
      return true;
    }
    return end - start > 1
        && !(CharacterClasses.isKatakana(title.chars[end]) && CharacterClasses.isKatakana(last));
  }

  /** Whether these letters are a word, as もも is not in すもも. */
  static boolean startsModifier(NormalisedTitle title, int start, int end) {
    if (start == 0 || end - start > 2) {
      return true;
    }
    if (title.kind(start - 1) == NormalisedTitle.HIRAGANA) {
      return MODIFIER_ENDS.indexOf(title.chars[start - 1]) >= 0;
    }
    return title.kind(start - 1) != title.kind(start)
        || end - start == 2 && CharacterClasses.isKanji(title.chars[end - 1]);
  }

  private static boolean isJoined(NormalisedTitle title, int start, int end) {
    boolean katakana = CharacterClasses.isKatakana(title.chars[start]);
    int from = start;
    while (from > Math.max(0, start - CONTEXT)
        && title.kind(from - 1) == NormalisedTitle.JAPANESE
        && CharacterClasses.isKatakana(title.chars[from - 1]) == katakana) {
      from--;
    }
    if (JOINED.size() > MAX_CACHED) {
      JOINED.clear();
    }
    int boundary = start - from;
    var run = new String(title.chars, from, end - from);
    return boundary > 0 && JOINED.computeIfAbsent(boundary + run, key -> spans(run, boundary));
  }

  /** Kuromoji makes one unknown word of a katakana compound, so each suffix is tried too. */
  private static boolean spans(String run, int boundary) {
    int lastStart = CharacterClasses.isKatakana(run.charAt(0)) ? Math.max(0, boundary - 2) : 0;
    for (int from = 0; from <= lastStart; from++) {
      for (Morpheme word : MorphologicalAnalyser.of(run.substring(from))) {
        if (from + word.start() < boundary
            && from + word.end() > boundary
            && !word.reading().isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }
}
