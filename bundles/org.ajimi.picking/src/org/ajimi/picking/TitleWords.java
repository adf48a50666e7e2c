package org.ajimi.picking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Memoizer;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.text.CharacterClasses;

/**
 * Finds where a title names a food: by a whole Japanese name, or by any word of an English one, as
 * Ranch Potatoes names ranch dressing mix. What the food is a kind of counts too. Any thread may
 * call.
 */
final class TitleWords {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+");

  /** Cheeses, cheesy and cheese have one stem. */
  private static final Pattern ENDING = Pattern.compile("(?<=...)(?:ie[sd]|e?s|ed|e|y)$");

  /** Words of a name that do not tell the food. */
  private static final Set<String> VAGUE =
      stems(
              "a and of in with the style sauce mix fresh dried ground whole hot sweet red green"
                  + " white black yellow baby italian french roasted baked fried quick light salad")
          .collect(Collectors.toSet());

  /** Words of dishes that cannot be made without a food, though they do not name it. */
  private static final Map<String, String> IMPLIED =
      Map.ofEntries(
          Map.entry("卵", "玉丼,ニラ玉,にら玉,かに玉,かき玉,豚玉,たま,オム,親子,エッグ,天津,カルボナーラ,キッシュ,とじ,茶碗蒸し"),
          Map.entry("牛乳", "ミルク,クリーム,グラタン,ドリア"),
          Map.entry("パン粉", "カツ,コロッケ,フライ"),
          Map.entry("カレールー", "カレー"),
          Map.entry("トマト缶", "トマト,ミートソース,ミネストローネ"),
          Map.entry("コチュジャン", "ビビン,ヤンニョム,タッカルビ"),
          Map.entry("ドレッシング", "サラダ"),
          Map.entry("豆板醤", "麻婆,マーボー,エビチリ"),
          Map.entry("ケチャップ", "ナポリタン,チャップ,オムライス,チキンライス"),
          Map.entry("カレー粉", "カレー,タンドリー"),
          Map.entry("じゃがいも", "じゃが,ポテ"),
          Map.entry("しょうが", "ジンジャー"),
          Map.entry("にんにく", "ガーリック,ペペロン,アヒージョ"),
          Map.entry("梅干し", "梅"),
          Map.entry(
              "egg", "omelet,omelette,frittata,quiche,scramble,strata,souffle,carbonara,shakshuka"),
          Map.entry("cheese", "quesadilla,pizza,gratin,melt,nacho,lasagna"),
          Map.entry("cream", "alfredo"),
          Map.entry("sour cream", "stroganoff"),
          Map.entry("hot sauce", "buffalo"),
          Map.entry("barbecue sauce", "bbq,barbeque"),
          Map.entry("tortilla", "taco,burrito,quesadilla,enchilada,wrap,fajita"),
          Map.entry("potato", "hash,latke"),
          Map.entry("spinach", "florentine"),
          Map.entry("pineapple", "hawaiian"),
          Map.entry("broth", "soup,risotto"),
          Map.entry("ginger", "asian"),
          Map.entry("lemon", "piccata"));

  private final Memoizer<Integer, List<String>> words;

  TitleWords(FoodTree tree) {
    Map<Integer, List<String>> implied = new HashMap<>();
    IMPLIED.forEach(
        (term, dishes) ->
            tree.find(term).ifPresent(food -> implied.put(food, FoodTerms.split(dishes))));
    words =
        new Memoizer<>(
            food ->
                tree.family(food)
                    .boxed()
                    .flatMap(it -> of(it, tree, implied.getOrDefault(it, List.of())))
                    .distinct()
                    .toList());
  }

  private static Stream<String> of(int food, FoodTree tree, List<String> implied) {
    String name = tree.names.get(food);
    Stream<String> own =
        CharacterClasses.hasJapanese(name)
            ? tree.spellingsOf(food).stream()
            : stems(name).filter(stem -> !VAGUE.contains(stem)).map(stem -> " " + stem + " ");
    return Stream.concat(own, implied.stream().map(TitleWords::searchable));
  }

  /** The form of a title in which {@link #naming} looks. */
  static String searchable(String title) {
    return CharacterClasses.hasJapanese(title)
        ? FoodTree.spelling(title)
        : stems(title).collect(Collectors.joining(" ", " ", " "));
  }

  private static Stream<String> stems(String text) {
    return BETWEEN_WORDS
        .splitAsStream(DictionaryLine.key(text))
        .map(word -> ENDING.matcher(word).replaceFirst(""));
  }

  /** The words by which the title names the food. */
  List<String> naming(int food, DishTitle title) {
    return words.of(food).stream().filter(title.searchable()::contains).toList();
  }
}
