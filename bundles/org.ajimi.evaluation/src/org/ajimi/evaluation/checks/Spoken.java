package org.ajimi.evaluation.checks;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.text.Folding;
import org.ajimi.text.Words;

/** Gives one key to 玉ねぎ, たまねぎ and タマネギ: their reading, in katakana without long marks. */
final class Spoken {
  /** Where kuromoji, which learnt from newspapers, reads a word otherwise than a cook does. */
  private static final List<Map.Entry<String, String>> KITCHEN =
      Stream.of(
              "鶏卵=タマゴ 玉子=タマゴ 卵=タマゴ 鶏=トリ 鳥=トリ チキン=トリ 豚=ブタ ポーク=ブタ ビーフ=牛 挽き=ヒキ 挽=ヒキ 葱=ネギ 茄子=ナス 南瓜=カボチャ 海老=エビ 胸=ムネ ミルク=牛乳 ポテト=ジャガイモ ガーリック=ニンニク ハニー=ハチミツ"
                  .split(" "))
          .map(pair -> Map.entry(pair.split("=")[0], pair.split("=")[1]))
          .toList();

  private Spoken() {}

  static String of(String written) {
    String text = Folding.normalize(written);
    for (Map.Entry<String, String> word : KITCHEN) {
      text = text.replace(word.getKey(), word.getValue());
    }
    if (text.codePoints().anyMatch(Character::isIdeographic)) {
      text =
          Words.of(text).stream()
              .map(word -> word.reading().isEmpty() ? word.surface() : word.reading())
              .collect(Collectors.joining());
    }
    char[] letters = text.replace("ー", "").toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] += letters[i] >= 'ぁ' && letters[i] <= 'ゖ' ? 'ァ' - 'ぁ' : 0;
    }
    return new String(letters);
  }
}
