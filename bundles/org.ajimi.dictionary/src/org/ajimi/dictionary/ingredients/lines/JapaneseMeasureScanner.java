package org.ajimi.dictionary.ingredients.lines;

import static org.ajimi.dictionary.ingredients.lines.JapaneseTermReader.NO_UNIT;
import static org.ajimi.dictionary.ingredients.lines.JapaneseTermReader.RANGE;
import static org.ajimi.dictionary.ingredients.lines.JapaneseTermReader.TAIL;
import static org.ajimi.dictionary.ingredients.lines.LineCursor.isDigit;
import static org.ajimi.dictionary.ingredients.lines.LineCursor.isLatin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.dictionary.ingredients.lines.JapaneseMeasure.Role;
import org.ajimi.dictionary.ingredients.lines.JapaneseTermReader.Term;

/** Finds the measures in a Japanese line or amount, which must be in NFKC and lower case. */
final class JapaneseMeasureScanner {

  private static final Phrases ROUGHLY = Phrases.of("約 およそ 各 各々 それぞれ 正味 計 合計 合計で 合わせて あわせて 全部で");
  static final Phrases COMMA = Phrases.of("、 , ・");
  private static final Phrases PLUS = Phrases.of("+ と プラス");
  private static final Phrases TIME = Phrases.of("分 秒 時間 日 晩 年 種 番 回 人");
  private static final Phrases DESCRIBES =
      Phrases.of("切り 切 ぎり 割り 入り 入 幅 角 厚 厚さ 長さ 四方 おろし おろし身 卸し サイズ 濃度 型");
  private static final Phrases BASIS = Phrases.of("に対し に対して につき あたり 当たり 当り");
  private static final Phrases VAGUE =
      Phrases.of("少々 少少 適量 適宜 少量 適当 適当量 少し 少しずつ 若干 ひたひた たっぷり 好みの量 お好みの量 好きなだけ 同量");

  private final LineCursor in;
  private final JapaneseTermReader terms;

  /** Whether the text holds only an amount, so that no number in it belongs to a name. */
  private final boolean amountOnly;

  private JapaneseMeasureScanner(String text, boolean amountOnly) {
    in = new LineCursor(text, 0);
    terms = new JapaneseTermReader(in, amountOnly);
    this.amountOnly = amountOnly;
  }

  static List<JapaneseMeasure> inLine(String line) {
    return new JapaneseMeasureScanner(line, false).all();
  }

  static List<JapaneseMeasure> inAmount(String amount) {
    return new JapaneseMeasureScanner(amount, true).all();
  }

  private List<JapaneseMeasure> all() {
    List<JapaneseMeasure> found = new ArrayList<>();
    int depth = 0;
    while (in.at < in.text.length()) {
      int start = in.at;
      depth = Brackets.depthAfter(in.peek(0), depth);
      Optional<JapaneseMeasure> next = mayStart() ? next(depth > 0) : Optional.empty();
      if (next.isPresent()) {
        found.add(next.get());
      } else {
        in.at = start + 1;
      }
    }
    return found;
  }

  /** Not within a number, nor at the number of a code such as b12. */
  private boolean mayStart() {
    char c = in.peek(0);
    char before = in.peek(-1);
    if (isDigit(c) || c == '.') {
      boolean inNumber =
          isDigit(before) || (before == '.' || before == '/') && isDigit(in.peek(-2));
      return !inNumber && (c != '.' || before <= ' ') && (amountOnly || !isCode(before));
    }
    return c != ' ' && !(isLatin(c) && isLatin(before));
  }

  private boolean isCode(char before) {
    return isLatin(before) && before != 'x' && !isLatin(in.peek(-2));
  }

  private Optional<JapaneseMeasure> next(boolean bracketed) {
    int start = in.at;
    in.skipAll(ROUGHLY);
    boolean vague = in.skip(VAGUE);
    if (vague && (amountOnly || terms.isAtWordEnd() || in.peek(0) == 'を')) {
      in.skipAll(TAIL);
      Measure none = Measure.of(0, Unit.PIECE);
      return Optional.of(new JapaneseMeasure(start, in.at, bracketed, Role.VAGUE, none, 1, false));
    }
    return vague
        ? Optional.empty()
        : terms.read().flatMap(first -> finish(start, bracketed, first));
  }

  private Optional<JapaneseMeasure> finish(int start, boolean bracketed, Term first) {
    Optional<Term> upper = upperEnd(first);
    Optional<Unit> written = first.unit().or(() -> upper.flatMap(Term::unit));
    Unit unit = written.orElse(abbreviated(first.size()));
    Measure measure = Measure.of(first.number(), unit);
    if (upper.isPresent()) {
      measure = measure.through(Measure.of(upper.get().number(), upper.get().unit().orElse(unit)));
    }
    if (unit == Unit.BOWL && isSpoon(first.size())) {
      measure = measure.withUnit(abbreviated(first.size()));
    }
    Measure sum = withAdded(measure);
    boolean mayBeCount = written.isEmpty() ? isSpoon(first.size()) : unit == Unit.BOWL;
    double pieceSize = pieceSize(first.size());
    return role(first, written)
        .map(
            role -> new JapaneseMeasure(start, in.at, bracketed, role, sum, pieceSize, mayBeCount));
  }

  private static boolean isSpoon(String size) {
    return size.equals("大") || size.equals("小");
  }

  private static Unit abbreviated(String size) {
    return !isSpoon(size) ? Unit.PIECE : size.equals("大") ? Unit.TBSP : Unit.TSP;
  }

  private static double pieceSize(String size) {
    if (size.contains("大") || size.startsWith("l")) {
      return Amount.LARGE;
    }
    return size.startsWith("小") || size.equals("s") ? Amount.SMALL : 1;
  }

  /** After a dash, or the next number up as in 2、3枚 and 二三枚. */
  private Optional<Term> upperEnd(Term first) {
    int start = in.at;
    boolean dash = in.skip(RANGE);
    boolean open = first.unit().isEmpty() || isDigit(in.peek(-1));
    if (dash || open && (in.skip(COMMA) || first.spelt())) {
      in.skipAll(ROUGHLY);
      Optional<Term> upper =
          terms
              .read()
              .filter(term -> dash || isNextUp(first, term))
              .filter(term -> convert(first.unit(), term.unit()));
      if (upper.isPresent()) {
        return upper;
      }
    }
    in.at = start;
    return Optional.empty();
  }

  /** 大1、大2 and 大さじ1、大さじ2 are lists instead. */
  private static boolean isNextUp(Term first, Term second) {
    return second.number() == first.number() + 1
        && second.size().isEmpty()
        && (first.unit().isEmpty() || second.unit().isEmpty());
  }

  private static boolean convert(Optional<Unit> one, Optional<Unit> other) {
    return one.isEmpty() || other.isEmpty() || one.get().convertsTo(other.get());
  }

  /** 大さじ1+小さじ1, and 1升5合 without a sign. */
  private Measure withAdded(Measure measure) {
    int start = in.at;
    boolean sign = in.skip(PLUS);
    if (sign || measure.unit().isMassOrVolume() && in.peek(0) != ' ') {
      Optional<Term> more = terms.read();
      Unit unit =
          more.map(term -> term.unit().orElse(abbreviated(term.size()))).orElse(Unit.PERCENT);
      if (unit.convertsTo(measure.unit()) && more.isPresent()) {
        if (sign || unit.size() < measure.unit().size()) {
          return withAdded(measure.plus(Measure.of(more.get().number(), unit)));
        }
      }
    }
    in.at = start;
    return measure;
  }

  /** Reads what follows the measure. Empty if it is part of a word, as in 八丁味噌 or 16穀米. */
  private Optional<Role> role(Term first, Optional<Unit> unit) {
    if (unit.isEmpty() && !endsBareNumber(first) || NO_UNIT.isAt(in.text, in.at)) {
      return !first.spelt() && in.skip(NO_UNIT) ? description() : Optional.empty();
    }
    if (first.spelt() && !amountOnly && !terms.isAtWordEnd()) {
      return Optional.empty();
    }
    if (isDescribing(unit)) {
      return description();
    }
    in.skipAll(TAIL);
    return Optional.of(in.skip(BASIS) ? Role.BASIS : first.several() ? Role.VAGUE : Role.AMOUNT);
  }

  private boolean isDescribing(Optional<Unit> unit) {
    if (in.peek(-1) == '切' && in.peek(0) == 'り' || in.peek(-1) == '%' && !amountOnly) {
      return true;
    }
    boolean length = unit.filter(it -> it.kind() == Unit.Kind.LENGTH).isPresent();
    return DESCRIBES.isAt(in.text, in.at) || length && (in.peek(0) == '大' || in.peek(0) == 'に');
  }

  private Optional<Role> description() {
    in.skip('り');
    in.skipAll(DESCRIBES);
    in.skipAll(TAIL);
    in.skip('の');
    return Optional.of(Role.DESCRIPTION);
  }

  /** A number without a unit counts pieces, unless a word runs on or it numbers the line. */
  private boolean endsBareNumber(Term first) {
    if (TIME.isAt(in.text, in.at) && first.number() >= 1) {
      return false;
    }
    if (first.spelt()) {
      return terms.isAtWordEnd() && (amountOnly || first.number() < 1 || !first.size().isEmpty());
    }
    return amountOnly
        || terms.isAtWordEnd() && !in.text.startsWith(".", in.at) && !numbersTheLine();
  }

  private boolean numbersTheLine() {
    return in.text.chars().limit(in.at).noneMatch(Character::isLetter);
  }
}
