package org.ajimi.dictionary.ingredients.lines;

import static org.ajimi.dictionary.ingredients.lines.TextCursor.isDigit;
import static org.ajimi.dictionary.ingredients.lines.TextCursor.isLatin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ajimi.dictionary.ingredients.lines.JapaneseMeasure.Role;
import org.ajimi.text.CharacterClasses;

/** Finds the measures in a Japanese line or amount, which must be in NFKC and lower case. */
final class JapaneseMeasureScanner {
  private static final Map<String, Unit> VESSELS = new HashMap<>();

  static {
    vessel(Unit.TBSP, "大さじ 大匙 大サジ おおさじ 大さし 大スプーン テーブルスプーン");
    vessel(Unit.TSP, "小さじ 小匙 小サジ こさじ 小さし 小スプーン 茶さじ 茶匙 ティースプーン");
    vessel(Unit.DESSERTSPOON, "中さじ 中匙");
    vessel(Unit.JAPANESE_CUP, "カップ 計量カップ cup");
    vessel(Unit.GO, "米カップ");
    vessel(Unit.GLASS, "コップ グラス 湯のみ 湯飲み 湯呑み 湯呑 おちょこ 盃 さかずき");
    vessel(Unit.BOWL, "茶碗 お茶碗 茶わん お茶わん ご飯茶碗 丼 どんぶり お椀 おわん 汁椀 ボウル");
    vessel(Unit.LADLE, "おたま お玉 玉杓子 玉じゃくし");
    vessel(Unit.SPOONFUL, "スプーン");
  }

  private static final Phrases VESSEL = new Phrases(VESSELS.keySet());
  private static final Phrases UNIT = new Phrases(Unit.japaneseWords());

  /** As in 糖質0つゆ and 6pチーズ. */
  private static final Phrases OFTEN_IN_WORDS = Phrases.of("つ こ わ コ ケ ワ p c");

  private static final Phrases ROUGHLY = Phrases.of("約 およそ 各 各々 それぞれ 正味 計 合計 合計で 合わせて あわせて 全部で");
  private static final Phrases FILLING = Phrases.of("に で 約 各 山盛り 山盛 山 大盛り 軽く かるく すりきり すり切り 擦り切り :");
  private static final Phrases SIZE = Phrases.of("大 中 小 特大 大きめ 小さめ 大判 大粒 小粒 小ぶり 中くらい");
  private static final Phrases LETTER_SIZE = Phrases.of("s m l ll");
  private static final Phrases DIMENSION = Phrases.of("直径 長さ 厚さ 高さ 幅");
  private static final Phrases SPOKEN = Phrases.of("ひと ふた 半 数");
  private static final Phrases HALF = Phrases.of("半 と半 半分 と半分");
  private static final Phrases RANGE = Phrases.of("~ 〜 - – — ― ー − ‐ から か or または 又は");
  private static final Phrases COMMA = Phrases.of("、 , ・");
  private static final Phrases PLUS = Phrases.of("+ と プラス");
  private static final Phrases TAIL =
      Phrases.of("分 ぶん 強 弱 程度 程 ほど くらい ぐらい 位 前後 ずつ づつ 以上 以下 以内 まで 余り 見当");
  private static final Phrases NO_UNIT = Phrases.of("倍 倍濃縮 倍希釈 等分 号 割 度 °c lサイズ llサイズ");
  private static final Phrases TIME = Phrases.of("分 秒 時間 日 晩 年 種 番 回 人");
  private static final Phrases DESCRIBES =
      Phrases.of("切り 切 ぎり 割り 入り 入 幅 角 厚 厚さ 長さ 四方 おろし おろし身 卸し サイズ 濃度 型");
  private static final Phrases BASIS = Phrases.of("に対し に対して につき あたり 当たり 当り");
  private static final Phrases VAGUE =
      Phrases.of("少々 少少 適量 適宜 少量 適当 適当量 少し 少しずつ 若干 ひたひた たっぷり 好みの量 お好みの量 好きなだけ 同量");

  private final TextCursor in;

  /** Whether the text holds only an amount, so that no number in it belongs to a name. */
  private final boolean amountOnly;

  private JapaneseMeasureScanner(String text, boolean amountOnly) {
    in = new TextCursor(text, 0);
    this.amountOnly = amountOnly;
  }

  private static void vessel(Unit unit, String words) {
    for (String word : words.split(" ")) {
      VESSELS.put(word, unit);
    }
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
    if (vague && (amountOnly || isAtWordEnd() || in.peek(0) == 'を')) {
      in.skipAll(TAIL);
      Measure none = Measure.of(0, Unit.PIECE);
      return Optional.of(new JapaneseMeasure(start, in.at, bracketed, Role.VAGUE, none, 1, false));
    }
    return vague ? Optional.empty() : term().flatMap(first -> finish(start, bracketed, first));
  }

  /**
   * A number with what stands around it.
   *
   * @param size such as 大, or ""
   * @param spelt whether the number is in kanji or kana, as it often is within a name
   * @param several for 数枚
   */
  private record Term(
      double number, Optional<Unit> unit, String size, boolean spelt, boolean several) {}

  private Optional<Term> term() {
    in.skip(DIMENSION);
    Optional<Unit> vessel = Optional.ofNullable(VESSELS.get(in.take(VESSEL)));
    String size = vessel.isPresent() ? "" : size();
    if (vessel.isPresent()) {
      in.skipAll(FILLING);
    }
    in.skipSpaces();
    boolean spelt = in.peek(0) > 0x7F && vessel.isEmpty();
    String spoken = in.take(SPOKEN);
    OptionalDouble number = spoken.isEmpty() ? Numerals.read(in) : spoken(spoken);
    if (number.isEmpty()) {
      return Optional.empty();
    }
    Optional<Unit> counter = unit();
    if (counter.isEmpty() && !spoken.isEmpty() && vessel.isEmpty() && !isHalf(spoken)) {
      return Optional.empty();
    }
    double value = number.getAsDouble() + part(counter);
    return Optional.of(new Term(value, vessel.or(() -> counter), size, spelt, spoken.equals("数")));
  }

  private boolean isHalf(String spoken) {
    return spoken.equals("半") && in.skip('分');
  }

  private static OptionalDouble spoken(String word) {
    return OptionalDouble.of(word.equals("半") ? 0.5 : word.equals("ふた") ? 2 : 1);
  }

  private String size() {
    String size = in.take(SIZE);
    return size.isEmpty() ? in.take(LETTER_SIZE) : size;
  }

  private Optional<Unit> unit() {
    int start = in.at;
    String word = NO_UNIT.isAt(in.text, in.at) ? "" : in.take(UNIT);
    boolean runsOn =
        OFTEN_IN_WORDS.contains(word)
            ? !isAtWordEnd() && "のをとやにで".indexOf(in.peek(0)) < 0 && !amountOnly
            : isLatin(in.peek(-1)) && isLatin(in.peek(0)) && in.peek(0) != 'x';
    if (runsOn) {
      in.at = start;
      return Optional.empty();
    }
    return Unit.ofJapanese(word);
  }

  /** The 半 of 1カップ半, or the fraction of 1個と1/2. */
  private double part(Optional<Unit> counter) {
    int start = in.at;
    if (in.peek(0) != ' ' && in.skip(HALF)) {
      unit();
      if (isAtWordEnd()) {
        return 0.5;
      }
    } else if (counter.isPresent() && (amountOnly || in.peek(0) != ' ') && in.peek(0) != '-') {
      OptionalDouble fraction = Numerals.addedFraction(in);
      if (fraction.isPresent() && unit().orElse(counter.get()) == counter.get()) {
        return fraction.getAsDouble();
      }
    }
    in.at = start;
    return 0;
  }

  private Optional<JapaneseMeasure> finish(int start, boolean bracketed, Term first) {
    Optional<Term> upper = upperEnd(first);
    Optional<Unit> written = first.unit.or(() -> upper.flatMap(Term::unit));
    Unit unit = written.orElse(abbreviated(first.size));
    Measure measure = Measure.of(first.number, unit);
    if (upper.isPresent()) {
      measure = measure.through(Measure.of(upper.get().number, upper.get().unit.orElse(unit)));
    }
    if (unit == Unit.BOWL && isSpoon(first.size)) {
      measure = measure.withUnit(abbreviated(first.size));
    }
    Measure sum = withAdded(measure);
    boolean mayBeCount = written.isEmpty() ? isSpoon(first.size) : unit == Unit.BOWL;
    double pieceSize = pieceSize(first.size);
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
    if (dash || first.unit.isEmpty() && (in.skip(COMMA) || first.spelt)) {
      in.skipAll(ROUGHLY);
      Optional<Term> upper =
          term()
              .filter(term -> dash || term.number == first.number + 1)
              .filter(term -> convert(first.unit, term.unit));
      if (upper.isPresent()) {
        return upper;
      }
    }
    in.at = start;
    return Optional.empty();
  }

  private static boolean convert(Optional<Unit> one, Optional<Unit> other) {
    return one.isEmpty() || other.isEmpty() || one.get().convertsTo(other.get());
  }

  /** 大さじ1+小さじ1, and 1升5合 without a sign. */
  private Measure withAdded(Measure measure) {
    int start = in.at;
    boolean sign = in.skip(PLUS);
    if (sign || measure.unit().isMassOrVolume() && in.peek(0) != ' ') {
      Optional<Term> more = term();
      Unit unit = more.map(term -> term.unit.orElse(abbreviated(term.size))).orElse(Unit.PERCENT);
      if (unit.convertsTo(measure.unit()) && more.isPresent()) {
        if (sign || unit.size() < measure.unit().size()) {
          return withAdded(measure.plus(Measure.of(more.get().number, unit)));
        }
      }
    }
    in.at = start;
    return measure;
  }

  /** Reads what follows the measure. Empty if it is part of a word, as in 八丁味噌 or 16穀米. */
  private Optional<Role> role(Term first, Optional<Unit> unit) {
    if (unit.isEmpty() && !endsBareNumber(first) || NO_UNIT.isAt(in.text, in.at)) {
      return !first.spelt && in.skip(NO_UNIT) ? description() : Optional.empty();
    }
    boolean inWord = first.spelt && !isAtWordEnd();
    if (isDescribing(unit)) {
      return inWord && !amountOnly ? Optional.empty() : description();
    }
    if (inWord && !amountOnly) {
      return Optional.empty();
    }
    in.skipAll(TAIL);
    return Optional.of(in.skip(BASIS) ? Role.BASIS : first.several ? Role.VAGUE : Role.AMOUNT);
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
    if (NO_UNIT.isAt(in.text, in.at) || TIME.isAt(in.text, in.at) && first.number >= 1) {
      return false;
    }
    if (first.spelt) {
      return isAtWordEnd() && (amountOnly || first.number < 1 || !first.size.isEmpty());
    }
    return amountOnly || isAtWordEnd() && !in.text.startsWith(".", in.at) && !numbersTheLine();
  }

  private boolean numbersTheLine() {
    return in.text.chars().limit(in.at).noneMatch(Character::isLetter);
  }

  private boolean isAtWordEnd() {
    char c = in.peek(0);
    boolean letter = CharacterClasses.isJapanese(c) || isLatin(c) && c != 'x';
    return !letter || TAIL.isAt(in.text, in.at) || RANGE.isAt(in.text, in.at) && c != 'か';
  }
}
