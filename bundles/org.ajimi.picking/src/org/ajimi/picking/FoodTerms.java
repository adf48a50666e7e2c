package org.ajimi.picking;

import java.util.List;
import java.util.stream.Stream;

/** What a cook knows of the ingredient dictionary's terms, beside their {@link FoodRole}s. */
final class FoodTerms {
  /** So general that they neither stand for their kinds, nor let those stand for each other. */
  static final List<String> CATEGORIES =
      split(
          "肉,魚介,野菜,果物,穀類,乳製品,大豆製品,加工食品,料理,加工肉,調味料,香辛料,ソース,たれ,甘味料,ハーブ,葉物野菜,根菜,いも,海藻,種実,粉類,油脂,飲み物,酒類,菓子,製菓材料,漬物,乾物,練り物,果汁",
          "meat,poultry,seafood,shellfish,vegetable,root vegetable,leafy greens,fruit,citrus,grain,grain product,prepared food,peppers,baked good,legume,soy food,dairy,seasoning,seasoning blend,spice,herb,condiment,sauce,sweetener,fat,seed,drink,alcoholic drink,juice,confectionery,baking ingredient");

  /** With their kinds, easily left out or in most cupboards. */
  static final List<String> MINOR =
      split(
          "マヨネーズ,ケチャップ,バター,マーガリン,めんつゆ,白だし,ポン酢,スープの素,ウスターソース,中濃ソース,はちみつ,にんにく,しょうが,ねぎ,ごま,かつお節,海苔,青のり,昆布,"
              + "パセリ,大葉,三つ葉,かいわれ大根,ローリエ,ナツメグ,七味唐辛子,一味唐辛子,鷹の爪,糸唐辛子,ラー油,からし,わさび,レモン汁,うま味調味料,茹で汁,戻し汁",
          "butter,margarine,garlic,garlic powder,garlic salt,onion powder,seasoned salt,green onion,chive,parsley,cilantro,basil,thyme,oregano,bay leaf,italian seasoning,"
              + "paprika,cayenne pepper,red pepper flakes,cinnamon,nutmeg,sesame seed,lemon juice,vinegar,mustard,dry mustard,ketchup,hot sauce,worcestershire sauce,honey,"
              + "cornstarch,baking powder,baking soda,vanilla extract,bouillon");

  /** With their kinds, often at home, but missed if they are not. */
  static final List<String> USUAL =
      split(
          "玉ねぎ,にんじん,牛乳,パン粉,レモン,オイスターソース,豆板醤,コチュジャン,カレー粉,ベーキングパウダー",
          "onion,celery,milk,egg,mayonnaise,lemon,lime juice,broth,bread crumbs,tomato paste,ginger,cumin,chili powder,rosemary,dill,sesame oil");

  /** Kinds that neither stand for what the dictionary puts them under, nor are supplied by it. */
  static final List<String> DISTINCT =
      split(
          "ニョッキ,ラザニア,ラビオリ,ポルチーニ,トリュフ,まつたけ,なめこ,きくらげ,もち米,酢飯,生ハム,サラミ,スペアリブ,豚足,豚軟骨,ミミガー,鶏軟骨,丸鶏,牛すじ,牛タン,牛テール,"
              + "しめさば,鮭のあら,鯛のあら,するめ,さきいか,ヤングコーン,紫芋,菓子パン,ピータン,メレンゲ",
          "gnocchi,ravioli,tortellini,lasagna noodle,manicotti,cannelloni,porcini mushroom,morel,chanterelle,wood ear mushroom,smoked salmon,lox,canned salmon,smoked trout,salt cod,"
              + "ahi tuna,tuna steak,green tomato,spaghetti squash,creamed corn,baby corn,roasted red pepper,pimiento,baked beans,pork and beans,refried beans,glutinous rice,"
              + "whole chicken,whole turkey,ham hock,salt pork,pig's feet,oxtail,beef jerky,pastrami,chocolate milk,vanilla yogurt,raisin bread,matzo,pita,naan,bagel,english muffin,"
              + "hamburger bun,hot dog bun,paneer,halloumi,bologna,blood sausage,preserved lemon,pickle juice");

  /** In each group, any food or kind of one can replace another, whatever they are called. */
  static final List<List<String>> SWAPS =
      Stream.of(
              "ひき肉,豚ひき肉,牛ひき肉,鶏ひき肉",
              "豚こま肉,豚切り落とし肉,豚薄切り肉,豚バラ肉,豚ロース薄切り肉,豚もも薄切り肉,豚肩ロース薄切り肉,豚しゃぶしゃぶ肉",
              "牛こま切れ肉,牛切り落とし肉,牛薄切り肉,牛バラ薄切り肉,牛もも薄切り肉",
              "鶏もも肉,鶏むね肉,鶏こま切れ肉",
              "鶏むね肉,ささみ",
              "手羽",
              "ベーコン,ハム,ウインナー",
              "しめじ,えのき,まいたけ,エリンギ,しいたけ,マッシュルーム",
              "ほうれん草,小松菜,チンゲン菜",
              "とうもろこし,コーン缶",
              "しらす,ちりめんじゃこ",
              "ねぎ",
              "パスタ",
              "ご飯",
              "ground meat,ground beef,ground pork,ground chicken,ground turkey,ground lamb",
              "chicken breast,chicken thigh,chicken tender,cooked chicken,rotisserie chicken,roast chicken",
              "chicken thigh,chicken drumstick,chicken leg,chicken pieces",
              "cod,haddock,hake,pollock,tilapia,halibut,sole,flounder",
              "kielbasa,smoked sausage,andouille sausage,bratwurst",
              "cheddar cheese,monterey jack cheese,colby,colby-jack,cheese blend,american cheese,swiss cheese",
              "spinach,kale,swiss chard",
              "cream,half-and-half",
              "pasta sauce",
              "pasta")
          .map(FoodTerms::split)
          .toList();

  private FoodTerms() {}

  static List<String> split(String... lists) {
    return List.of(String.join(",", lists).split(","));
  }
}
