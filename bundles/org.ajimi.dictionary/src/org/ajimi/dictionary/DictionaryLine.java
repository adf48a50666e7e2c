package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import java.util.Locale;
import org.ajimi.core.Problem;
import org.ajimi.text.KanaNormaliser;
import org.ajimi.text.TextFolding;

/**
 * One line of a dictionary.
 *
 * @param other the canonical form of a name that has one, the second name of a pair, a broader term
 *     or a reading; else empty
 */
public record DictionaryLine(Verb verb, String name, String other)
    implements Comparable<DictionaryLine> {
  /** What a line says, in the order of the file. */
  public enum Verb {
    COMMENT,
    /** The latest edition of the starter dictionary whose additions were taken or declined. */
    STARTER,
    NAME,
    REJECTED,
    /** The two names must never be merged. */
    APART,
    /** The name, with its variants, is a kind of the other. That need not be an accepted name. */
    BROADER,
    READING;
    private final String word = name().toLowerCase(Locale.ROOT);

    public String word() {
      return word;
    }

    /** Whether such a line says something of a name, and so belongs in a table or a merge. */
    public boolean isAboutName() {
      return this != COMMENT && this != STARTER;
    }
  }

  public static DictionaryLine name(String name, String canonical) {
    boolean itself = canonical.isEmpty() || key(name).equals(key(canonical));
    return new DictionaryLine(Verb.NAME, checked(name), itself ? "" : tidy(canonical));
  }

  public static DictionaryLine rejected(String name) {
    return new DictionaryLine(Verb.REJECTED, checked(name), "");
  }

  /** The same whichever name comes first. */
  public static DictionaryLine apart(String one, String another) {
    int order = key(one).compareTo(key(another));
    if (order == 0) {
      throw Problem.of("\"%s\" cannot be kept apart from itself.", "「%s」をそれ自身と区別することはできません。", one);
    }
    return order < 0
        ? new DictionaryLine(Verb.APART, checked(one), checked(another))
        : apart(another, one);
  }

  public static DictionaryLine broader(String name, String broader) {
    if (key(name).equals(key(broader))) {
      throw Problem.of("\"%s\" cannot be a kind of itself.", "「%s」をそれ自身の下位にはできません。", name);
    }
    return new DictionaryLine(Verb.BROADER, checked(name), checked(broader));
  }

  /** The reading may be typed in either kind of kana. */
  public static DictionaryLine reading(String name, String kana) {
    String katakana = KanaNormaliser.katakana(key(kana)).replace(" ", "").replace("・", "");
    if (katakana.isEmpty() || !isKatakana(katakana)) {
      throw Problem.of(
          "the reading \"%s\" of \"%s\" is not in kana. Write it in hiragana or katakana.",
          "「%2$s」の読み「%1$s」が仮名ではありません。ひらがなかカタカナで書いてください。", kana, name);
    }
    return new DictionaryLine(Verb.READING, checked(name), katakana);
  }

  static boolean isKatakana(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((c < 'ァ' || c > 'ヺ') && c != 'ー') {
        return false;
      }
    }
    return true;
  }

  static DictionaryLine starter(int edition) {
    return new DictionaryLine(Verb.STARTER, Integer.toString(edition), "");
  }

  /** The form in which spellings of one name are equal: width and case are ignored. */
  public static String key(String name) {
    return tidy(TextFolding.normalize(name));
  }

  private static String checked(String name) {
    String tidied = tidy(name);
    if (tidied.isEmpty()) {
      throw Problem.of("a name is empty. Give one.", "名前が空です。入力してください。");
    }
    return tidied;
  }

  /** Single spaces, and none at either end, so that a name fits between two tabs. */
  private static String tidy(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (Character.isISOControl(c) || Character.isSpaceChar(c)) {
        return text.replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip();
      }
    }
    return text;
  }

  /** What the line is about. A dictionary without faults has one line on each subject. */
  String subject() {
    return switch (verb) {
      case COMMENT -> "\t" + name;
      case NAME, REJECTED -> key(name);
      case APART -> key(name) + "\t" + key(other);
      case STARTER -> "\n";
      case BROADER, READING -> subject(verb, name);
    };
  }

  /** That of a name's broader term, or of its reading. */
  static String subject(Verb verb, String name) {
    return key(name) + "\n" + verb.word;
  }

  public String describe() {
    return switch (verb) {
      case COMMENT -> "#" + name;
      case NAME ->
          other.isEmpty()
              ? say("a name of its own", "独立した名前")
              : say("a variant of %s", "「%s」の別表記", other);
      case REJECTED -> say("rejected", "却下");
      case STARTER -> say("edition %s of the starter dictionary", "初期辞書の第 %s 版", name);
      case BROADER -> say("a kind of %s", "「%s」の一種", other);
      case READING -> say("read as %s", "読みは「%s」", other);
      case APART -> say("never merged with %s", "「%s」とは統合しない", other);
    };
  }

  /** Comments tie, so a stable sort leaves them in the order of writing. */
  @Override
  public int compareTo(DictionaryLine that) {
    if (verb != that.verb || verb == Verb.COMMENT) {
      return verb.compareTo(that.verb);
    }
    return name.equals(that.name) ? other.compareTo(that.other) : name.compareTo(that.name);
  }
}
