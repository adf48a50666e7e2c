package org.ajimi.dictionary.ingredients.lines;

import static org.ajimi.dictionary.ingredients.lines.LineCursor.isDigit;
import static org.ajimi.dictionary.ingredients.lines.LineCursor.isLatin;
import static org.ajimi.text.CharacterClasses.isKanji;
import static org.ajimi.text.CharacterClasses.isKatakana;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ajimi.dictionary.ingredients.lines.JapaneseMeasure.Role;
import org.ajimi.text.CharacterClasses;

/**
 * Takes the brackets, measures, marks and remarks off a Japanese line, and splits what it lists.
 */
final class JapaneseNameList {
  /** A name, and where its item starts in the line. */
  record PlacedName(String name, int start) {}

  /** Stands where an amount was. */
  private static final char AMOUNT = '\t';

  private static final Phrases REMARK =
      Phrases.of(": ※ → ⇒ ← 。 = / .. または 又は もしくは 若しくは あるいは なければ 無ければ など 等 or etc");
  private static final Phrases PARTICLE = Phrases.of("を に対 につき に切 にカット でも");

  /** What follows the dot within one foreign name, as in オリーブ・オイル. */
  private static final Phrases FOREIGN_END = Phrases.of("オイル パウダー ビネガー ペースト シード エッセンス マサラ レッジャーノ");

  private static final Phrases FOREIGN_PARTICLE = Phrases.of("・ド・ ・デ・ ・ディ・ ・オ・");

  /** The line without its brackets and measures. */
  private final String text;

  /** Where each character of the text stands in the line. */
  private final int[] places;

  private final Function<String, Optional<String>> nameOfItem;

  private JapaneseNameList(
      String line, List<JapaneseMeasure> measures, Function<String, Optional<String>> nameOfItem) {
    this.nameOfItem = nameOfItem;
    var kept = new StringBuilder(line.length());
    places = new int[line.length() + 1];
    int depth = 0;
    int next = 0;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      places[kept.length()] = at;
      if (next < measures.size() && measures.get(next).start() == at) {
        JapaneseMeasure measure = measures.get(next++);
        at = measure.end() - 1;
        kept.append(separates(measure, line, next < measures.size()) ? String.valueOf(AMOUNT) : "");
      } else {
        if (depth == 0 && !Brackets.opens(c)) {
          kept.append(c);
        }
        depth = Brackets.depthAfter(c, depth);
      }
    }
    text = kept.toString();
  }

  /** A name goes on in レモン1個分の果汁 and ライム(1個)果汁, and after a measure that describes it. */
  private static boolean separates(JapaneseMeasure measure, String line, boolean moreFollow) {
    return measure.role() != Role.DESCRIPTION
        && (moreFollow || !measure.bracketed())
        && !(line.startsWith("分の", measure.end() - 1) && measure.start() > 0);
  }

  /** The line must be in NFKC and lower case. */
  static List<PlacedName> of(String line, List<JapaneseMeasure> measures) {
    return new JapaneseNameList(line, measures, JapaneseName::of).names();
  }

  /** For a line that has an amount but no other name. */
  static List<PlacedName> ofMixtures(String line, List<JapaneseMeasure> measures) {
    return new JapaneseNameList(line, measures, JapaneseName::ofMixture).names();
  }

  private List<PlacedName> names() {
    int start = afterLabel(0);
    int colon = text.indexOf(':', start);
    if (colon > start && JapaneseName.isLabel(text.substring(start, colon).strip())) {
      start = afterLabel(colon + 1);
    }
    List<PlacedName> names = new ArrayList<>();
    var item = new StringBuilder();
    int itemStart = start;
    for (int at = start; at <= text.length(); at++) {
      boolean last = at == text.length() || startsRemark(at);
      if (!last && isInName(at)) {
        item.append(text.charAt(at));
      } else if (last || !joins(at)) {
        add(item, itemStart, names);
        itemStart = at + 1;
      }
      if (last) {
        break;
      }
    }
    return names;
  }

  private void add(StringBuilder item, int start, List<PlacedName> names) {
    if (item.length() > 0) {
      boolean linked = charAt(start - 1) == AMOUNT && isLink(item);
      nameOfItem
          .apply(item.substring(linked ? 1 : 0))
          .ifPresent(name -> names.add(new PlacedName(name, places[start])));
      item.setLength(0);
    }
  }

  /** The の of 100gのバター, or the と of 卵1個と牛乳. */
  private static boolean isLink(StringBuilder item) {
    return "のとや".indexOf(item.charAt(0)) >= 0
        && item.length() > 1
        && !CharacterClasses.isHiragana(item.charAt(1));
  }

  /** Past any bullets, and the letter or number of a group. */
  private int afterLabel(int from) {
    int at = afterMarks(from);
    char c = charAt(at);
    char next = charAt(at + 1);
    if (c >= 'a' && c <= 'h' && !isLatin(next) && !isDigit(next) && next != '&') {
      return afterMarks(at + 1);
    }
    int end = at + (isDigit(next) ? 2 : 1);
    return isDigit(c) && (charAt(end) == '.' || charAt(end) == ' ') ? afterMarks(end) : at;
  }

  private int afterMarks(int from) {
    int at = from;
    while (at < text.length() && (!isLetter(at) || text.charAt(at) == 'ー')) {
      at++;
    }
    return at;
  }

  private boolean startsRemark(int at) {
    String remark = REMARK.at(text, at);
    if (remark.isEmpty()) {
      return charAt(at - 1) == AMOUNT && PARTICLE.isAt(text, at);
    }
    char after = charAt(at + remark.length());
    if (isLatin(remark.charAt(0))) {
      return !isLatin(charAt(at - 1)) && !isLatin(after);
    }
    return !remark.equals("等") || after != '分';
  }

  private boolean isInName(int at) {
    char c = text.charAt(at);
    if (c == 'や' || c == 'と') {
      return !isNoun(charAt(at - 1)) || !isNoun(charAt(at + 1));
    }
    return isLetter(at) || c == '%' || "&'-".indexOf(c) >= 0 && isLatin(charAt(at - 1));
  }

  /** Whether the name goes on after this mark, which is dropped. */
  private boolean joins(int at) {
    char c = text.charAt(at);
    if (c != '・' && c != ' ') {
      return "「」『』\"“”".indexOf(c) >= 0;
    }
    String end = FOREIGN_END.at(text, at + 1);
    if (!end.isEmpty()) {
      return isKatakana(charAt(at - 1)) && !isKatakana(charAt(at + 1 + end.length()));
    }
    return c == ' '
        ? areLatin(at - 2) && areLatin(at + 1)
        : FOREIGN_PARTICLE.isAt(text, at) || !FOREIGN_PARTICLE.before(text, at + 1).isEmpty();
  }

  private boolean areLatin(int at) {
    return isLatin(charAt(at)) && isLatin(charAt(at + 1));
  }

  private static boolean isNoun(char c) {
    return isKatakana(c) || isKanji(c);
  }

  private boolean isLetter(int at) {
    char c = text.charAt(at);
    if (Character.isLowSurrogate(c)) {
      return isKanji(charAt(at - 1));
    }
    return CharacterClasses.isJapanese(c) || isDigit(c) || c < 'ɐ' && Character.isLetter(c);
  }

  private char charAt(int at) {
    return at >= 0 && at < text.length() ? text.charAt(at) : 0;
  }
}
