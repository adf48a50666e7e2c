package org.ajimi.picking;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ajimi.text.CharacterClasses;

/** Finds the shorter names that end a name, which is in the dictionary's key form. */
final class NameHeads {
  /** An ending that tells only the cut or the packing of a food, or is a remark. */
  private static final Pattern FORM =
      Pattern.compile(
          "(?<=.)(?:の?(?:缶詰め?|缶|水煮|切り?身|切り?落と?し|ブロック|かたまり|塊|スライス|薄切り肉?|パック|残り|葉|正味|[大中小]))+$"
              + "|(?: (?:pieces?|chunks?|cubes?|strips?|florets?|fill?ets?|spears?|leaves|kernels?|meat|halves))+$"
              + "| (?:usually|preferably|ideally|such as|i|you|of (?:your )?choice)\\b.*");

  private NameHeads() {}

  /** The name without its cut or packing: 鮭 for 鮭の切り身. */
  static String bare(String name) {
    return FORM.matcher(name).replaceFirst("");
  }

  /**
   * What the name may be a kind of, the likeliest first. Both languages put that last: 冷凍ブロッコリー,
   * smoked haddock fillets.
   */
  static List<String> of(String name) {
    String bare = bare(name);
    List<String> heads = new ArrayList<>();
    for (int from = 0; from < name.length(); from++) {
      if (from > 0 && beginsHead(name, from)) {
        heads.add(name.substring(from));
      }
      if (from < bare.length() && !bare.equals(name) && (from == 0 || beginsHead(bare, from))) {
        heads.add(bare.substring(from));
      }
    }
    return heads;
  }

  /** A short run of kana must not be the end of a longer one: すいか is no いか. */
  private static boolean beginsHead(String name, int at) {
    char before = name.charAt(at - 1);
    char first = name.charAt(at);
    if (!CharacterClasses.isJapanese(first)) {
      return before == ' ' || before == '-';
    }
    int length = name.length() - at;
    boolean sameKana = isKatakana(first) ? isKatakana(before) : CharacterClasses.isHiragana(before);
    return CharacterClasses.isKanji(first) || length > (sameKana && before != 'の' ? 2 : 1);
  }

  private static boolean isKatakana(char c) {
    return c == 'ー' || CharacterClasses.isKatakana(c);
  }
}
