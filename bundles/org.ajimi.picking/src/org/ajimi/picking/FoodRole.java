package org.ajimi.picking;

import java.util.List;

/**
 * The part that a food plays in a meal, and what it is worth to a proposal. A food has the role of
 * the nearest term named here: itself, or one above it in the ingredient dictionary. One food is a
 * kind of another only within a role, so pork is no bacon.
 */
enum FoodRole {
  /** Taken to be in every kitchen. Other kinds of these are spices. */
  STAPLE(
      0,
      0,
      "水,お湯,熱湯,ぬるま湯,冷水,氷水,水道水,氷,塩,粗塩,自然塩,海塩,岩塩,アジシオ,こしょう,ブラックペッパー,粗挽き黒こしょう,ホワイトペッパー,塩こしょう,味塩こしょう,"
          + "砂糖,上白糖,グラニュー糖,三温糖,きび砂糖,てんさい糖,油,植物油,サラダ油,菜種油,米油,揚げ油,炒め油,ごま油,オリーブオイル,エキストラバージンオリーブオイル,"
          + "しょうゆ,濃口醤油,薄口醤油,減塩醤油,だし醤油,酒,みりん,酢,米酢,穀物酢,みそ,合わせ味噌,米味噌,信州味噌,だし入りみそ,"
          + "だし,かつおだし,昆布だし,合わせだし,だしの素,かつおだしの素,昆布だしの素,小麦粉,薄力粉,中力粉,片栗粉,水溶き片栗粉",
      "water,hot water,boiling water,warm water,cold water,ice water,ice,crushed ice,salt,table salt,kosher salt,sea salt,coarse salt,fine salt,coarse sea salt,fine sea salt,"
          + "pepper,black pepper,ground black pepper,cracked black pepper,black peppercorn,white pepper,ground white pepper,salt and pepper,"
          + "sugar,white sugar,brown sugar,light brown sugar,dark brown sugar,oil,vegetable oil,canola oil,corn oil,sunflower oil,peanut oil,frying oil,olive oil,extra-virgin olive oil,"
          + "cooking spray,olive oil cooking spray,flour,all-purpose flour,unbleached all-purpose flour,vinegar,white vinegar,cornstarch,baking powder,baking soda,soy sauce,light soy sauce,low-sodium soy sauce"),
  MEAT_OR_FISH(4.5, 5, "肉,魚介", "meat,seafood"),
  MINCE(
      4.5,
      5,
      "ひき肉,豚ひき肉,牛ひき肉,鶏ひき肉",
      "ground meat,ground beef,ground pork,ground chicken,ground turkey,ground lamb"),
  CURED(
      3.1,
      2.8,
      "加工肉,練り物,ツナ,しらす,ちりめんじゃこ,桜えび,干しえび,鮭フレーク,スモークサーモン,魚卵,鶏皮,うずらの卵",
      "bacon,ham,luncheon meat,hot dog,pancetta,pepperoni,salami,corned beef,anchovy"),
  NOODLE(4, 4, "麺", "pasta,noodle"),
  STARCH(
      2.2,
      4,
      "穀類,餃子の皮,春巻きの皮,ライスペーパー,ホットケーキミックス,パイシート",
      "grain,grain product,baked good,cake mix,dough"),
  RICE(2.9, 2, "ご飯,米", "rice"),
  SOY_OR_BEAN(3.3, 3, "大豆製品,豆", "soy food,legume,paneer,halloumi"),
  EGG(2.2, 1.2, "卵類", "egg,egg yolk,egg white"),
  VEGETABLE(2.5, 1.5, "野菜,きのこ,アボカド,キムチ,こんにゃく", "vegetable,avocado"),
  DAIRY(1.6, 1.7, "乳製品,豆乳,ココナッツミルク", "dairy,coconut milk"),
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
      "garlic,green onion,shallot,chile,nut,seed,lemon,lime,olive,caper,pickle,sun-dried tomato,parmesan,romano cheese,bread crumbs,broth,wine,sake"),
  SPICE(
      0.8,
      0.7,
      "香辛料,ハーブ,柑橘の皮,戻し汁,茹で汁,油脂,バター,果汁,酒類,かつお節,ごま,ラー油",
      "seasoning,fat,sweetener,butter,lemon juice,lime juice,mustard"),
  /** Sauces, pastes and mixes, on which a dish's taste depends. */
  SAUCE(
      1.2,
      2.8,
      "調味料,製菓材料,飲み物",
      "condiment,baking ingredient,drink,seaweed,soup mix,gravy mix,ranch dressing mix,italian dressing mix,taco seasoning mix"),
  /** The dictionary does not say. */
  OTHER(1.2, 3, "", "");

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

  boolean isMeatOrFish() {
    return this == MEAT_OR_FISH || this == MINCE;
  }

  boolean isProtein() {
    return isMeatOrFish() || this == CURED || this == SOY_OR_BEAN || this == EGG;
  }

  /** Whether a dish can be made of it, and not only flavoured. */
  boolean isSubstantial() {
    return gain > 2;
  }

  /** Whether a cooked one cannot replace a raw one. */
  boolean needsCooking() {
    return isMeatOrFish() || this == EGG || this == RICE;
  }
}
