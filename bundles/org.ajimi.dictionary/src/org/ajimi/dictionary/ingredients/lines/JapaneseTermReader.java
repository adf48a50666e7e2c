package org.ajimi.dictionary.ingredients.lines;

import static org.ajimi.dictionary.ingredients.lines.LineCursor.isLatin;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ajimi.text.CharacterClasses;

/** Reads one number of a Japanese text with its spoon, size or counter: 大さじ2, 中1個, ひとかけ. */
final class JapaneseTermReader {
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

  private static final Phrases FILLING = Phrases.of("に で 約 各 山盛り 山盛 山 大盛り 軽く かるく すりきり すり切り 擦り切り :");
  private static final Phrases SIZE = Phrases.of("大 中 小 特大 大きめ 小さめ 大判 大粒 小粒 小ぶり 中くらい");
  private static final Phrases LETTER_SIZE = Phrases.of("s m l ll");
  private static final Phrases DIMENSION = Phrases.of("直径 長さ 厚さ 高さ 幅");
  private static final Phrases SPOKEN = Phrases.of("ひと ふた 半 数");
  private static final Phrases HALF = Phrases.of("半 と半 半分 と半分");
  static final Phrases RANGE = Phrases.of("~ 〜 - – — ― ー − ‐ から か or または 又は");
  static final Phrases TAIL = Phrases.of("分 ぶん 強 弱 程度 程 ほど くらい ぐらい 位 前後 ずつ づつ 以上 以下 以内 まで 余り 見当");
  static final Phrases NO_UNIT = Phrases.of("倍 倍濃縮 倍希釈 等分 号 割 度 °c lサイズ llサイズ");

  private final LineCursor in;
  private final boolean amountOnly;

  /**
   * @param amountOnly whether the text holds only an amount, so that no unit starts a name
   */
  JapaneseTermReader(LineCursor in, boolean amountOnly) {
    this.in = in;
    this.amountOnly = amountOnly;
  }

  private static void vessel(Unit unit, String words) {
    for (String word : words.split(" ")) {
      VESSELS.put(word, unit);
    }
  }

  /**
   * A number with what stands around it.
   *
   * @param size such as 大, or ""
   * @param spelt whether the number is in kanji or kana, as it often is within a name
   * @param several for 数枚
   */
  record Term(double number, Optional<Unit> unit, String size, boolean spelt, boolean several) {}

  /** Without a term, the cursor may have moved. */
  Optional<Term> read() {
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

  boolean isAtWordEnd() {
    char c = in.peek(0);
    boolean letter = CharacterClasses.isJapanese(c) || isLatin(c) && c != 'x';
    return !letter || TAIL.isAt(in.text, in.at) || RANGE.isAt(in.text, in.at) && c != 'か';
  }
}
