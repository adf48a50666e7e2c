package org.ajimi.picking;

import java.util.List;

/**
 * The part that a food plays in a meal, and what it is worth to a proposal. A food has the role of
 * the nearest term named here: itself, or one above it in the ingredient dictionary. One food
 * stands for another only within a role, so pork is no bacon.
 */
enum FoodRole {
  /** Taken to be in every kitchen. */
  STAPLE(
      0,
      0,
      0,
      "水,氷,塩,こしょう,塩こしょう,砂糖,油,しょうゆ,酒,みりん,酢,みそ,だし,だしの素,小麦粉,片栗粉",
      "water,ice,salt,pepper,sugar,oil,cooking spray,flour,soy sauce"),
  MEAT_OR_FISH(4.2, 4, 4, "肉,魚介", "meat,seafood"),
  MINCE(
      4.2,
      4,
      4,
      "ひき肉,豚ひき肉,牛ひき肉,鶏ひき肉",
      "ground meat,ground beef,ground pork,ground chicken,ground turkey,ground lamb"),
  CURED(
      2.4,
      2,
      1.6,
      "加工肉,練り物,ツナ,しらす,ちりめんじゃこ,桜えび,干しえび,鮭フレーク,スモークサーモン,魚卵,鶏皮,うずらの卵",
      "bacon,ham,hot dog,pancetta,pepperoni,salami,corned beef,anchovy"),
  STARCH(
      2.7,
      2.6,
      2.2,
      "穀類,餃子の皮,春巻きの皮,ライスペーパー,ホットケーキミックス,パイシート",
      "grain,grain product,baked good,cake mix"),
  RICE(2.3, 1.2, 0.9, "ご飯,米", "rice"),
  SOY_OR_BEAN(2.3, 1.8, 1.5, "大豆製品,豆", "soy food,legume"),
  EGG(1.8, 1, 0.8, "卵類", "egg"),
  VEGETABLE(2, 1.2, 0.7, "野菜,きのこ,アボカド,キムチ,こんにゃく", "vegetable,avocado"),
  DAIRY(1.4, 1, 0.6, "乳製品,豆乳,ココナッツミルク", "dairy,coconut milk"),
  SOFT_CHEESE(
      1,
      1.2,
      1,
      "クリームチーズ,カッテージチーズ,マスカルポーネ,リコッタチーズ,ブルーチーズ,カマンベールチーズ",
      "cream cheese,cottage cheese,mascarpone,ricotta,blue cheese,feta,goat cheese,brie"),
  FRUIT_OR_SWEET(0.7, 1.2, 1, "果物,菓子,あんこ,ジャム", "fruit,confectionery,jam,cookie,cake"),
  /** Aromatics, toppings and other things that are used in small amounts. */
  GARNISH(
      1.2,
      0.5,
      0.22,
      "ねぎ,しょうが,にんにく,みょうが,ハーブ,三つ葉,スプラウト,海藻,種実,加工食品,粉類,レモン,ゆず,すだち,かぼす,粉チーズ,飲み物,強力粉,全粒粉",
      "garlic,green onion,shallot,chile,herb,nut,seed,seaweed,lemon,lime,olive,sun-dried tomato,parmesan,bread crumbs,broth,drink,condiment"),
  SEASONING(
      0.8,
      0.35,
      0.1,
      "調味料,戻し汁,茹で汁,製菓材料,油脂,バター,果汁,酒類,かつお節,ごま,ラー油,ココナッツオイル,バルサミコ酢,ワインビネガー,黒酢,粉砂糖,氷砂糖,黒糖,ピンクペッパー",
      "seasoning,baking ingredient,fat,sweetener,butter,lemon juice,mustard,sesame oil,coconut oil,powdered sugar"),
  /** The dictionary does not say. */
  OTHER(1.2, 1.3, 0.9, "", "");

  /**
   * Terms so general that they neither stand for their kinds, nor let those stand for each other.
   */
  static final List<String> CATEGORIES =
      split(
          "肉,魚介,野菜,果物,穀類,乳製品,大豆製品,加工食品,料理,加工肉,調味料,香辛料,ソース,たれ,甘味料,ハーブ,葉物野菜,根菜,いも,海藻,種実,粉類,油脂,飲み物,酒類,菓子,製菓材料,漬物,乾物,練り物,果汁",
          "meat,poultry,seafood,shellfish,vegetable,root vegetable,leafy greens,fruit,citrus,grain,grain product,prepared food,peppers,baked good,legume,soy food,dairy,seasoning,seasoning blend,spice,herb,condiment,sauce,sweetener,fat,seed,drink,alcoholic drink,juice,confectionery,baking ingredient");

  /** Every mince is a kind of these too, though the dictionary can put it only under its animal. */
  static final List<String> ANY_MINCE = split("ひき肉", "ground meat");

  /** Foods whose kinds can all be swapped, whatever they are called. */
  static final List<String> INTERCHANGEABLE = split("パスタ,ご飯", "pasta");

  /** What a recipe gains by using such a food of the cook's. */
  final double gain;

  /** What it loses by lacking a rare one, and a common one. */
  final double loss;

  final double commonLoss;
  final List<String> terms;

  FoodRole(double gain, double loss, double commonLoss, String japanese, String english) {
    this.gain = gain;
    this.loss = loss;
    this.commonLoss = commonLoss;
    terms = japanese.isEmpty() ? List.of() : split(japanese, english);
  }

  private static List<String> split(String japanese, String english) {
    return List.of((japanese + "," + english).split(","));
  }
}
