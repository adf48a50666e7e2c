package org.ajimi.dictionary.ingredients;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Words of state, size, origin or packing, which leave a food what it is. Words that can make
 * another food of it are absent: hot chocolate, sweet potato, 焼きそば, いちごパウダー.
 */
final class FoodModifiers {
  /** The most words taken off either end, which bounds the work on a long text. */
  private static final int MOST = 4;

  private static final String JAPANESE_BEFORE =
      """
      冷凍 冷蔵 チルド 解凍 解凍した 生 乾燥 ドライ 干し 塩蔵 水煮 缶詰 缶入り 瓶詰 瓶詰め パック入り 袋入り チューブ チューブ入り
      レトルト インスタント 即席 顆粒 固形 粉末 濃縮 国産 輸入 有機 オーガニック 無農薬 無添加 天然 養殖 市販 自家製 手作り
      新鮮な フレッシュ 完熟 熟した 熟れた 残り 残り物 残った 余り 余った 刻み きざみ 刻んだ カット スライス スライスした
      薄切り 厚切り 千切り 角切り おろし すりおろし むき 剥き ほぐし 砕いた 粗挽き 粗びき あらびき 粗引き ゆで 茹で ゆでた 茹でた
      ボイル ボイルした 蒸し 蒸した 焼いた 炒った 素焼き ロースト ローストした 溶かし 溶かした 戻した 水切りした 冷やした 冷たい
      温かい 温めた 殻付き 殻つき 皮付き 皮つき 皮なし 骨付き 骨つき 骨なし 骨抜き 種なし 有頭 無頭 無塩 有塩 減塩 無糖 加糖
      低脂肪 無脂肪 甘塩 甘口 中辛 辛口 味付け 味付き ミニ 特大 大きめ 小さめ 大きい 小さい 大粒 小粒 大判 太め 細め 刺身用 製菓用""";

  private static final String JAPANESE_AFTER =
      """
      缶 缶詰 缶詰め 水煮 パック チューブ 顆粒 冷凍 乾燥 切り身 切身 フィレ 刺身 お刺身 柵 開き 干物 むき身 剥き身 ほぐし身
      スライス 薄切り 厚切り 角切り 切り落とし ブロック かたまり 塊 残り 余り 大 中 小""";

  private static final String ENGLISH_BEFORE =
      """
      canned tinned jarred bottled boxed packaged bulk frozen thawed refrigerated chilled cold warm
      leftover day-old stale fresh freshly raw uncooked unbaked cooked precooked boiled steamed
      baked grilled fried roasted dry-roasted toasted smoked blanched poached scalded melted
      softened ripe overripe dried dry instant quick-cooking condensed oil-packed water-packed
      brine-cured oil-cured marinated whole ground cracked crushed chopped minced diced sliced
      grated shredded slivered cubed crumbled mashed peeled unpeeled pitted seeded seedless shelled
      shucked cleaned boneless skinless bone-in skin-on lean extra-lean thick-cut center-cut
      finely coarsely thinly large small medium big jumbo extra-large baby mini miniature petite
      fine coarse thick thin firm mild plain regular pure natural real unbleached unfiltered virgin
      salted unsalted sweetened unsweetened low-fat lowfat reduced-fat nonfat non-fat fat-free
      full-fat part-skim whole-milk low-sodium reduced-sodium low-salt no-salt-added sugar-free
      gluten-free organic free-range grass-fed wild-caught farmed homemade store-bought prepared
      ready-made good-quality fine-quality high-quality aged assorted imported domestic local
      italian spanish greek turkish mexican japanese thai california""";

  private static final String ENGLISH_AFTER =
      "piece pieces chunk chunks cube cubes slice slices strip strips wedge wedges halves fillet"
          + " fillets filet filets sprig sprigs florets crumbles shavings segments";

  /** Any place of origin counts, as in 北海道産. */
  private static final Pattern BEFORE =
      Pattern.compile(
          "^(?:(?:%s|[\\p{IsHan}ァ-ヶー]{1,8}産)の? ?|(?:%s),? )(?=.)"
              .formatted(anyOf(JAPANESE_BEFORE), anyOf(ENGLISH_BEFORE)));

  private static final Pattern AFTER =
      Pattern.compile(
          "(?<=.)(?: ?の?(?:%s)| (?:%s))$".formatted(anyOf(JAPANESE_AFTER), anyOf(ENGLISH_AFTER)));

  private FoodModifiers() {}

  /** The longest word is tried first, and a hyphen may be written as a space. */
  private static String anyOf(String words) {
    return Arrays.stream(words.split("\\s+"))
        .sorted(Comparator.comparingInt(String::length).reversed())
        .map(word -> word.replace("-", "[- ]"))
        .collect(Collectors.joining("|"));
  }

  /** What a name in key form leaves without one or more such words, the longest first. */
  static List<String> remainders(String name) {
    List<String> remainders = new ArrayList<>();
    for (String rest : shortened(name, BEFORE)) {
      remainders.addAll(shortened(rest, AFTER));
    }
    remainders.remove(name);
    remainders.sort(Comparator.comparingInt(String::length).reversed());
    return remainders;
  }

  /** The text, then the text without one word, and so on. */
  private static List<String> shortened(String text, Pattern word) {
    List<String> forms = new ArrayList<>(List.of(text));
    Matcher matcher = word.matcher(text);
    while (forms.size() <= MOST && matcher.find()) {
      String rest = matcher.replaceFirst("");
      forms.add(rest);
      matcher.reset(rest);
    }
    return forms;
  }
}
