package org.ajimi.dictionary.ingredients.clusters;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ajimi.dictionary.ingredients.lines.EnglishPlurals;
import org.ajimi.text.KanaNormaliser;

/**
 * Words that make another ingredient of a name while barely changing how it looks or is used. A
 * name's marks have one bit for each such word.
 */
final class ContrastWords {
  /** A line holds alternatives that exclude each other; a slash joins ways to say one of them. */
  private static final String AXES =
      """
      salted/ユウエン unsalted/ムエン/ショクエンフシヨウ/ショクエンムテンカ ゲンエン
      sweetened/カトウ/ユウトウ unsweetened/ムトウ/サトウフシヨウ semisweet/semi_sweet bittersweet
      bleached unbleached
      white/シロ black/クロ red/アカ green/アオ/ミドリ yellow/キイロ brown purple/ムラサキ golden
      beef/ギュウ/ビーフ pork/ブタ/ポーク chicken/トリ/チキン turkey lamb veal
      light/ウスクチ dark/コイクチ
      hot/spicy/カラクチ mild/sweet/アマクチ sour
      raw/ナマ dried/dry/ホシ/カンソウ/ドライ smoked/スモーク roasted/ロースト pickled
      ハクリキ キョウリキ チュウリキ
      yolk/ランオウ ランパク
      モモ ムネ バラ ロース ヒレ/フィレ ヒキニク/ミンチ スネ スジ テバ ササミ
      スリゴマ イリゴマ ネリゴマ
      ブシ ダシ
      キヌ モメン
      コシアン ツブアン
      whole/ホール ground/powder/パウダー seed/シード""";

  private static final Pattern ENGLISH_NEGATION =
      Pattern.compile(
          "\\b(?:un|non|decaf)|\\b(?:no|low|lowfat|reduced|lite|skim)\\b|(?:free|less)\\b");
  private static final Pattern JAPANESE_NEGATION =
      Pattern.compile("無(?!花果)|[不非減低]|[な抜ぬ][しき]$|抜き|ノン|フリー|レス$|ゼロ|オフ|ハーフ");
  private static final long NEGATION = 1L << 63;

  private record Mark(String english, String japanese, long bit) {}

  private static final List<Mark> MARKS = new ArrayList<>();
  private static final long[] AXIS_BITS = parse();

  private ContrastWords() {}

  private static long[] parse() {
    List<String> axes = AXES.lines().toList();
    long[] bits = new long[axes.size()];
    long bit = 1;
    for (int axis = 0; axis < bits.length; axis++) {
      for (String value : axes.get(axis).split(" ")) {
        for (String word : value.split("/")) {
          String stems =
              Pattern.compile("_")
                  .splitAsStream(word)
                  .map(EnglishPlurals::stem)
                  .collect(Collectors.joining(" ", " ", " "));
          MARKS.add(new Mark(stems, KanaNormaliser.plain(word), bit));
        }
        bits[axis] |= bit;
        bit <<= 1;
      }
    }
    return bits;
  }

  static long ofEnglish(String stems) {
    String spaced = " " + stems + " ";
    long marks = ENGLISH_NEGATION.matcher(stems).find() ? NEGATION : 0;
    for (Mark mark : MARKS) {
      marks |= spaced.contains(mark.english) ? mark.bit : 0;
    }
    return marks;
  }

  static long ofJapanese(String name, String reading) {
    long marks = JAPANESE_NEGATION.matcher(name).find() ? NEGATION : 0;
    for (Mark mark : MARKS) {
      marks |= reading.contains(mark.japanese) ? mark.bit : 0;
    }
    return marks;
  }

  /** Whether each name has, on some axis, a mark that the other lacks. */
  static boolean areOpposed(long a, long b) {
    for (long axis : AXIS_BITS) {
      if ((a & ~b & axis) != 0 && (b & ~a & axis) != 0) {
        return true;
      }
    }
    return false;
  }
}
