package org.ajimi.picking;

import java.util.List;

/**
 * The part that a food plays in a meal, and what it is worth to a proposal. A food has the role of
 * the nearest term named here: itself, or one above it in the ingredient dictionary. One food is a
 * kind of another only within a role, so pork is no bacon.
 */
enum FoodRole {
  /** Taken to be in every kitchen. */
  STAPLE(
      0,
      0,
      "水,氷,塩,こしょう,塩こしょう,砂糖,油,しょうゆ,酒,みりん,酢,みそ,だし,だしの素,小麦粉,片栗粉",
      "water,ice,salt,pepper,salt and pepper,sugar,oil,cooking spray,flour,soy sauce"),
  MEAT_OR_FISH(4.5, 5, "肉,魚介", "meat,seafood"),
  MINCE(
      4.5,
      5,
      "ひき肉,豚ひき肉,牛ひき肉,鶏ひき肉",
      "ground meat,ground beef,ground pork,ground chicken,ground turkey,ground lamb"),
  CURED(
      2.4,
      2.4,
      "加工肉,練り物,ツナ,しらす,ちりめんじゃこ,桜えび,干しえび,鮭フレーク,スモークサーモン,魚卵,鶏皮,うずらの卵",
      "bacon,ham,hot dog,pancetta,pepperoni,salami,corned beef,anchovy"),
  STARCH(
      2.5,
      4,
      "穀類,餃子の皮,春巻きの皮,ライスペーパー,ホットケーキミックス,パイシート",
      "grain,grain product,baked good,cake mix,dough"),
  RICE(2.3, 1.5, "ご飯,米", "rice"),
  SOY_OR_BEAN(2.7, 2.6, "大豆製品,豆", "soy food,legume"),
  EGG(2, 1.2, "卵類", "egg"),
  VEGETABLE(2.2, 1.4, "野菜,きのこ,アボカド,キムチ,こんにゃく", "vegetable,avocado"),
  DAIRY(1.4, 1.6, "乳製品,豆乳,ココナッツミルク", "dairy,coconut milk"),
  SOFT_CHEESE(
      1.2,
      2,
      "クリームチーズ,カッテージチーズ,マスカルポーネ,リコッタチーズ,ブルーチーズ,カマンベールチーズ",
      "cream cheese,cottage cheese,mascarpone,ricotta,blue cheese,feta,goat cheese,brie"),
  FRUIT_OR_SWEET(0.7, 1.8, "果物,菓子,あんこ,ジャム", "fruit,confectionery,jam,cookie,cake"),
  /** Aromatics, toppings and other things that are used in small amounts. */
  GARNISH(
      1.1,
      0.9,
      "ねぎ,しょうが,にんにく,みょうが,三つ葉,スプラウト,海藻,種実,加工食品,粉類,レモン,ゆず,すだち,かぼす,粉チーズ,強力粉,全粒粉",
      "garlic,green onion,shallot,chile,nut,seed,lemon,lime,olive,caper,pickle,sun-dried tomato,parmesan,romano cheese,bread crumbs,broth,wine"),
  SPICE(
      0.8,
      0.7,
      "香辛料,ハーブ,柑橘の皮,戻し汁,茹で汁,油脂,バター,果汁,酒類,かつお節,ごま,ラー油,ココナッツオイル,バルサミコ酢,ワインビネガー,黒酢,粉砂糖,氷砂糖,黒糖,ピンクペッパー",
      "seasoning,fat,sweetener,butter,lemon juice,lime juice,mustard,sesame oil,chili oil,truffle oil,coconut oil,powdered sugar"),
  /** Sauces, pastes and mixes, on which a dish's taste depends. */
  SAUCE(
      1.2,
      2.2,
      "調味料,製菓材料,飲み物",
      "condiment,baking ingredient,drink,seaweed,soup mix,gravy mix,ranch dressing mix,italian dressing mix,taco seasoning mix"),
  /** The dictionary does not say. */
  OTHER(1.2, 2.5, "", "");

  /** What a recipe gains by using such a food of the cook's. */
  final double gain;

  /** What it loses by lacking one, unless {@link FoodTerms} has it as minor or usual. */
  final double loss;

  final List<String> terms;

  FoodRole(double gain, double loss, String japanese, String english) {
    this.gain = gain;
    this.loss = loss;
    terms = japanese.isEmpty() ? List.of() : FoodTerms.split(japanese, english);
  }
}
