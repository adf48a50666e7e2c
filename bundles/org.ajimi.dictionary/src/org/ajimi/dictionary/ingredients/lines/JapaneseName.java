package org.ajimi.dictionary.ingredients.lines;

import static org.ajimi.dictionary.ingredients.lines.LineCursor.isLatin;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.text.CharacterClasses;

/** Takes the purpose and preparation off one item of a Japanese line. */
final class JapaneseName {
  private static final String GRATED = joined("すり 摺り 擦り 摩り", "おろし 下ろし 卸し");
  private static final String FINE_CUTS =
      joined("粗みじん みじん 粗微塵 微塵 千 せん 小口", "切り 切 ぎり") + GRATED + "みじん ";
  private static final String CUTS =
      FINE_CUTS + joined("薄 うす 細 輪 乱 角 ざく ぶつ くし 斜め いちょう イチョウ 銀杏 厚 短冊 半月", "切り 切 ぎり") + "ささがき ";
  private static final Phrases MINCED_BEFORE =
      Phrases.of(FINE_CUTS + joined(FINE_CUTS, "にした した の") + joined(GRATED, "た"));

  /** A cut in brackets is mostly made after counting, as in 玉ねぎ(みじん切り) 大1/2. */
  private static final Phrases MINCED_AFTER =
      Phrases.of(FINE_CUTS + joined("の", FINE_CUTS) + joined("(", GRATED));

  private static final Phrases BEFORE =
      Phrases.of(
          "もしあれば あれば お好みで 好みで お好みの 好みの お好きな 好きな 市販の 市販 お手持ちの 余った あまった 残りの 室温の 常温の たっぷりの 少量の "
              + joined("飾り 仕上げ トッピング 付け合わせ 付け合せ", "の に")
              + CUTS
              + joined(CUTS, "にした した の")
              + joined(GRATED, "た"));
  private static final Phrases AFTER =
      Phrases.of(
          "お好みで 好みで お好みの量 好みの量 あれば を 各 " + joined("s m l ll ms", "サイズ") + CUTS + joined("の", CUTS));

  /** Without a number, a spoon is left of the amount. */
  private static final Phrases SPOON = Phrases.of("大さじ 小さじ 大匙 小匙");

  private static final Phrases HEADING_END =
      Phrases.of("用 材料 調味料 具材 下味 トッピング 仕上げ 付け合わせ 付け合せ 付合わせ 付合せ 味付け デコレーション 下準備 下ごしらえ");
  private static final Phrases NO_HEADING = Phrases.of("うま味調味料 旨味調味料 化学調味料");

  /** What is left of a remark: a size, a state, or the end of a sentence. */
  private static final Phrases REMARK_END =
      Phrases.of(
          "です ください 下さい ok でも も可 不可 大丈夫 使用 に切る を切る で切る にする をする ておく たもの にカット でカット に加熱 で加熱 の量 どうぞ のみ ですが 場合 サイズ 好みで あれば ます");

  private static final Phrases FISH = Phrases.of("かます ひめます 姫ます にじます 虹ます 紅ます 塩ます 生ます 桜ます さくらます なます");

  private static final Phrases MIXTURES = Phrases.of("具 具材 衣 生地 たれ タレ 薬味 フィリング");

  private static final Phrases NO_NAME =
      Phrases.of("飾り その他 以下 上記 下記 大 中 小 各 約 生 可 冷凍 市販 市販品 チューブ パック お好み 好み " + CUTS);

  private JapaneseName() {}

  /** Each of the first words with each of the second, and a space after each. */
  private static String joined(String firsts, String seconds) {
    return Stream.of(firsts.split(" "))
        .flatMap(first -> Stream.of(seconds.split(" ")).map(second -> first + second + " "))
        .collect(Collectors.joining());
  }

  static boolean isMinced(String line, String name) {
    String text = line.replace(" ", "");
    int at = text.indexOf(name);
    return at >= 0
        && (MINCED_AFTER.isAt(text, at + name.length())
            || !MINCED_BEFORE.before(text, at).isEmpty());
  }

  /** An item such as たれ or 合わせ調味料, which is a heading unless it has an amount. */
  static Optional<String> ofMixture(String item) {
    return Optional.of(item).filter(it -> MIXTURES.contains(it) || it.endsWith("調味料"));
  }

  static Optional<String> of(String item) {
    String name = beforeSpoon(item);
    if (isRemark(name)) {
      return Optional.empty();
    }
    int start = 0;
    for (int next = afterPrefix(name, 0); next > start; next = afterPrefix(name, start)) {
      start = next;
    }
    int end = name.length();
    for (int next = beforeSuffix(name, end); next > start && next < end; ) {
      end = next;
      next = beforeSuffix(name, end);
    }
    name = name.substring(start, end);
    return isRemark(name) ? Optional.empty() : Optional.of(name);
  }

  private static String beforeSpoon(String item) {
    for (int at = 0; at < item.length(); at++) {
      if (SPOON.isAt(item, at)) {
        return item.substring(0, at);
      }
    }
    return item;
  }

  /** Past a word such as お好みで, or a purpose such as 揚げ用の, if a name follows. */
  private static int afterPrefix(String name, int start) {
    int end = start + BEFORE.at(name, start).length();
    int use = name.indexOf('用', start + 1);
    if (end == start && use > 0 && !isPartOfName(name, start, use)) {
      end = use + (name.startsWith("の", use + 1) ? 2 : 1);
    }
    return end < name.length() ? end : start;
  }

  private static boolean isPartOfName(String name, int start, int use) {
    return name.startsWith("食用", start)
        || name.startsWith("製菓用", start)
        || name.startsWith("菓子", use + 1)
        || name.startsWith("肉", use + 1)
        || name.startsWith("の肉", use + 1);
  }

  /** Before a word such as のみじん切り, a stray の, or the letter of a group. */
  private static int beforeSuffix(String name, int end) {
    int length = AFTER.before(name, end).length();
    if (length > 0 || end < 2) {
      return end - length;
    }
    char last = name.charAt(end - 1);
    char before = name.charAt(end - 2);
    boolean particle =
        last == 'の' && (CharacterClasses.isKanji(before) || CharacterClasses.isKatakana(before));
    boolean group = last >= 'a' && last <= 'c' && !isLatin(before);
    return particle || group && !name.startsWith("ビタミン", end - 5) ? end - 1 : end;
  }

  /** Whether the text before a colon says what the ingredient after it is for. */
  static boolean isLabel(String text) {
    return isRemark(text) || text.endsWith("ソース") || text.endsWith("スープ") || text.endsWith("ダレ");
  }

  private static boolean isRemark(String text) {
    if (text.length() <= 2 ? isFragment(text) : isNumber(text)) {
      return true;
    }
    return NO_NAME.contains(text)
        || MIXTURES.contains(text)
        || HEADING_END.ends(text) && !NO_HEADING.ends(text)
        || REMARK_END.ends(text) && !FISH.contains(text) && !text.equals("ます");
  }

  private static boolean isNumber(String text) {
    return LineCursor.isDigit(text.charAt(0)) && text.chars().allMatch(Character::isDigit);
  }

  /** One kana, though す is vinegar, or a letter or two. */
  private static boolean isFragment(String text) {
    return text.length() == 1 && CharacterClasses.isHiragana(text.charAt(0))
        ? !text.equals("す")
        : text.chars().allMatch(c -> c < 0x80 || c == 'ー');
  }
}
