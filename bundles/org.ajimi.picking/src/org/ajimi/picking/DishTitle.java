package org.ajimi.picking;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.text.CharacterClasses;

/**
 * What a title tells of its recipe.
 *
 * @param searchable the whole title, for {@link TitleWords}
 * @param type the same for titles of one dish: a Japanese title's dish, or an English one's last
 *     word
 */
record DishTitle(
    String text, String searchable, Optional<String> dish, String type, Course course) {
  /** How much of a meal a recipe is. */
  enum Course {
    DISH(0),
    /** A Japanese title in which the dictionary finds no dish. */
    UNNAMED(1.2),
    /** Sweets, breads, slaws, dips and preserves. */
    EXTRA(2.2),
    /** Sauces, drinks, tips, and food for babies or pets, which are never proposed. */
    NO_DISH(0);

    final double loss;

    Course(double loss) {
      this.loss = loss;
    }
  }

  /** Kinds of the dish dictionary. */
  private static final Set<String> NO_DISH_KINDS = Set.of("調味料・たれ", "飲み物", "生地・種");

  private static final Set<String> EXTRA_KINDS = Set.of("お菓子", "漬物・保存食");

  private static final Pattern NO_DISH_WORDS =
      Pattern.compile(
          "離乳|幼児食|介護食|[初中後]期|完了期|赤ちゃん|ベビーフード|手づかみ|愛[犬猫]|[犬猫](?:用|の|ごはん|ご飯)|わんこ(?!そば)|ワンコ(?!イン)|[わワ][んン]ちゃん|ペット(?!ボトル)"
              + "|保存(?:方?法|術|$)|冷凍(?:保存|方法)|生地(?!から|で|の)|下味冷凍|下処理|下ごしらえ|(?:茹で|ゆで|切り|むき|剥き|戻し|さばき|捌き)方"
              + "|キャラ弁|飾り切り|^(?:homemade|fresh|basic) (?:\\w+ )?(?:pasta|noodles|tortillas)$|\\b(?:baby food|for (?:bab(?:y|ies)|dogs|cats)|(?:dog|doggie|doggy|cat|pet|puppy) (?:food|treats?|biscuits?))\\b");

  /** What follows the dish in an English title: its garnish, a remark or a serial number. */
  private static final Pattern ENGLISH_TAIL =
      Pattern.compile("(?: (?:with|in|on|over|for|from|a la|au|de|alla) | ?[(:,]| - ).*| [ivx]+$");

  /** An English title goes by its last word. */
  private static final Set<String> NO_DISH_ENDINGS =
      Set.of(
          ("sauce gravy dressing vinaigrette marinade rub seasoning glaze syrup frosting icing stock"
                  + " broth brine butter mayonnaise aioli pesto filling topping dough crust batter mix"
                  + " smoothie shake milkshake punch cocktail martini margarita sangria lemonade tea"
                  + " coffee latte juice drink cooler")
              .split(" "));

  private static final Set<String> EXTRA_ENDINGS =
      Set.of(
          ("slaw coleslaw dip spread salsa guacamole relish chutney jam jelly pickles ball cake cupcakes cheesecake"
                  + " cookies brownies bars fudge candy muffins bread dessert chips bites ups appetizer snack biscuits scones crisp cobbler pudding")
              .split(" "));

  static DishTitle of(String title, DishExtractor dishes) {
    String key = DictionaryLine.key(title);
    Optional<String> dish = dishes.dish(title);
    boolean english = !CharacterClasses.hasJapanese(key);
    String head = english ? ENGLISH_TAIL.matcher(key).replaceFirst("") : key;
    String ending = english ? head.substring(head.lastIndexOf(' ') + 1) : key;
    Optional<String> japanese = dish.filter(any -> !english);
    String type = japanese.orElse(ending);
    List<String> kinds = japanese.map(dishes.snapshot().hierarchy()::ancestors).orElse(List.of());
    Course course = english || dish.isPresent() ? Course.DISH : Course.UNNAMED;
    if (NO_DISH_WORDS.matcher(key).find()
        || kinds.stream().anyMatch(NO_DISH_KINDS::contains)
        || NO_DISH_ENDINGS.contains(ending) && !head.endsWith(" and " + ending)) {
      course = Course.NO_DISH;
    } else if (kinds.stream().anyMatch(EXTRA_KINDS::contains) || EXTRA_ENDINGS.contains(ending)) {
      course = Course.EXTRA;
    }
    return new DishTitle(
        title, TitleWords.searchable(title), dish, FoodTree.spelling(type), course);
  }
}
