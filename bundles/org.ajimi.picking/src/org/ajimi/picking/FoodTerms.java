package org.ajimi.picking;

import java.util.List;
import java.util.stream.Stream;

/** What a cook knows of the ingredient dictionary's terms, beside their {@link FoodRole}s. */
final class FoodTerms {
  /** So general that they neither stand for their kinds, nor let those stand for each other. */
  static final List<String> CATEGORIES =
      split(
          "肉,魚介,野菜,果物,穀類,乳製品,大豆製品,加工食品,料理,加工肉,調味料,香辛料,ソース,たれ,甘味料,ハーブ,葉物野菜,根菜,いも,海藻,種実,粉類,油脂,飲み物,酒類,菓子,製菓材料,漬物,乾物,練り物,果汁",
          "meat,poultry,seafood,shellfish,vegetable,root vegetable,leafy greens,fruit,citrus,grain,grain product,prepared food,baked good,legume,soy food,dairy,seasoning,seasoning blend,spice,herb,condiment,sauce,sweetener,fat,seed,drink,alcoholic drink,juice,confectionery,baking ingredient");

  /** With their kinds, easily left out or in most cupboards. */
  static final List<String> MINOR =
      split(
          "マヨネーズ,ケチャップ,バター,マーガリン,めんつゆ,白だし,ポン酢,スープの素,ウスターソース,中濃ソース,はちみつ,にんにく,しょうが,ねぎ,ごま,かつお節,海苔,青のり,昆布,"
              + "パセリ,大葉,三つ葉,かいわれ大根,ローリエ,ナツメグ,七味唐辛子,一味唐辛子,鷹の爪,糸唐辛子,ラー油,からし,わさび,レモン汁,うま味調味料,茹で汁,戻し汁",
          "butter,margarine,garlic,garlic powder,garlic salt,onion powder,seasoned salt,green onion,chive,parsley,cilantro,basil,thyme,oregano,bay leaf,sesame oil,balsamic vinegar,italian seasoning,"
              + "paprika,cayenne pepper,red pepper flakes,cinnamon,nutmeg,sesame seed,lemon juice,cider vinegar,wine vinegar,rice vinegar,mustard,dry mustard,ketchup,hot sauce,worcestershire sauce,honey,"
              + "vanilla extract,bouillon");

  /** With their kinds, often at home, but missed if they are not. */
  static final List<String> USUAL =
      split(
          "玉ねぎ,にんじん,牛乳,パン粉,レモン,オイスターソース,豆板醤,コチュジャン,カレー粉,ベーキングパウダー",
          "onion,celery,milk,egg,mayonnaise,lemon,lime juice,broth,bread crumbs,tomato paste,ginger,cumin,chili powder,rosemary,dill,turmeric,coriander,curry powder");

  /** With their kinds, they would outweigh all else in a soup. */
  static final List<String> LIQUIDS = split("水,だし,スープ", "water,broth");

  /** Kinds that neither stand for what the dictionary puts them under, nor are supplied by it. */
  static final List<String> DISTINCT =
      split(
          "ニョッキ,ラザニア,ラビオリ,ポルチーニ,トリュフ,まつたけ,なめこ,きくらげ,もち米,酢飯,生ハム,サラミ,スペアリブ,豚足,豚軟骨,ミミガー,鶏軟骨,丸鶏,牛すじ,牛タン,牛テール,"
              + "しめさば,鮭のあら,鯛のあら,するめ,さきいか,ヤングコーン,紫芋,菓子パン,ピータン,メレンゲ,手羽,サラダチキン,蒸し鶏,焼き鮭,鮭缶,おにぎり,パンの耳,カップ麺,春雨,くずきり,マロニー,牛かたまり肉,豚かたまり肉,豚バラブロック,豚肩ロースブロック,豚ロースブロック,豚ももブロック,牛ももブロック",
          "gnocchi,ravioli,tortellini,lasagna noodle,manicotti,cannelloni,porcini mushroom,morel,chanterelle,wood ear mushroom,smoked salmon,lox,smoked trout,salt cod,"
              + "ahi tuna,tuna steak,green tomato,spaghetti squash,creamed corn,baby corn,roasted red pepper,pimiento,baked beans,pork and beans,refried beans,glutinous rice,"
              + "whole chicken,whole turkey,chicken wing,chicken drumstick,pork rib,beef rib,short rib,prime rib,beef shank,lamb shank,roast beef,dried beef,canadian bacon,ham hock,salt pork,pig's feet,oxtail,beef jerky,pastrami,chocolate milk,vanilla yogurt,raisin bread,matzo,breadstick,focaccia,flatbread,pita,naan,bagel,english muffin,"
              + "hamburger bun,hot dog bun,paneer,halloumi,bologna,blood sausage,preserved lemon,pickle juice");

  /** The kinds of each of these can replace each other, as those of 魚 or cheese cannot. */
  private static final List<String> VARIED =
      split(
          "豆腐,ねぎ,玉ねぎ,じゃがいも,山芋,トマト,トマト缶,レタス,キャベツ,もやし,なす,パプリカ,ピーマン,アスパラガス,しいたけ,しめじ,鮭,たら,さば,さば缶,えび,いか,たこ,あさり,ホタテ,まぐろ,ぶり,"
              + "手羽,パスタ,うどん,中華麺,ご飯,米,わかめ,ひじき,海苔,キムチ,梅干し,納豆,ヨーグルト,バター,豆乳,スープの素,しょうが,にんにく",
          "tofu,onion,potato,lettuce,cabbage,mushroom,cucumber,summer squash,kale,apple,salmon,tuna,shrimp,scallop,crab,clam,ham,bacon,italian sausage,chorizo,pork chop,pork rib,lamb chop,"
              + "pasta,salsa,rice,tortilla,white bean,lentil,yogurt,milk,butter,olive,broth,mustard,bread crumbs");

  /** In each group, any food or kind of one can replace another. */
  static final List<List<String>> SWAPS =
      Stream.concat(
              VARIED.stream(),
              Stream.of(
                  "ひき肉,豚ひき肉,牛ひき肉,鶏ひき肉",
                  "豚こま肉,豚切り落とし肉,豚薄切り肉,豚バラ肉,豚ロース薄切り肉,豚もも薄切り肉,豚肩ロース薄切り肉,豚しゃぶしゃぶ肉",
                  "牛こま切れ肉,牛切り落とし肉,牛薄切り肉,牛バラ薄切り肉,牛もも薄切り肉",
                  "鶏もも肉,鶏むね肉,鶏こま切れ肉",
                  "鶏むね肉,ささみ",
                  "バター,マーガリン",
                  "ピザ用チーズ,とろけるチーズ,スライスチーズ",
                  "豚バラブロック,豚肩ロースブロック,豚かたまり肉",
                  "焼きそば麺,中華麺",
                  "ベーコン,ハム,ウインナー,ランチョンミート",
                  "しめじ,えのき,まいたけ,エリンギ,しいたけ,マッシュルーム",
                  "ほうれん草,小松菜,チンゲン菜",
                  "とうもろこし,コーン缶",
                  "しらす,ちりめんじゃこ",
                  "ground meat,ground beef,ground pork,ground chicken,ground turkey,ground lamb",
                  "chicken breast,chicken thigh,chicken tender,cooked chicken,rotisserie chicken,roast chicken",
                  "chicken thigh,chicken drumstick,chicken leg,chicken pieces",
                  "cod,haddock,hake,pollock,tilapia,halibut,sole,flounder",
                  "kielbasa,smoked sausage,andouille sausage,bratwurst,pork sausage",
                  "cheddar cheese,monterey jack cheese,colby,colby-jack,cheese blend,american cheese,swiss cheese",
                  "spinach,kale,swiss chard",
                  "cream,half-and-half",
                  "butter,margarine",
                  "tomato sauce,pizza sauce,marinara sauce,tomato pasta sauce",
                  "egg noodle,fettuccine,tagliatelle,pappardelle",
                  "tofu,tempeh,paneer",
                  "ham,luncheon meat",
                  "mixed vegetables,peas and carrots,stir-fry vegetables",
                  "tomato puree,tomato sauce,crushed tomatoes",
                  "beef stew meat,beef round",
                  "lemon,lime",
                  "yogurt,sour cream",
                  "ramen noodle,egg noodle,rice noodle,udon,soba",
                  "hot sauce,sriracha,chili garlic sauce",
                  "lemon juice,lime juice",
                  "sour cream,plain yogurt,greek yogurt",
                  "chicken broth,vegetable broth,chicken bouillon",
                  "green onion,chive",
                  "onion,shallot",
                  "bell pepper,red pepper",
                  "canned tomatoes,crushed tomatoes,stewed tomatoes",
                  "cherry tomato,grape tomato,plum tomato",
                  "parmesan,romano cheese,pecorino,grana padano",
                  "mozzarella cheese,provolone cheese",
                  "beef stew meat,beef chuck",
                  "sirloin steak,beef sirloin,rib-eye steak,strip steak,flank steak,skirt steak",
                  "pork tenderloin,pork loin",
                  "black bean,pinto bean,kidney bean",
                  "white bread,whole wheat bread,sandwich bread,sourdough bread,french bread,italian bread"))
          .map(FoodTerms::split)
          .toList();

  /** In each group, the first food gives the others. */
  static final List<List<String>> YIELDS =
      Stream.of(
              "卵,卵黄,卵白",
              "米,ご飯",
              "レモン,レモン汁,レモンの皮",
              "ゆず,ゆず果汁,柚子の皮",
              "しょうが,しょうが汁",
              "egg,egg yolk,egg white",
              "lemon,lemon juice,lemon zest",
              "lime,lime juice,lime zest",
              "orange,orange juice,orange zest",
              "garlic,garlic powder,garlic salt",
              "potato,mashed potatoes",
              "bacon,bacon grease",
              "clam,clam juice",
              "pea,peas and carrots",
              "bell pepper,roasted red pepper",
              "cabbage,coleslaw mix",
              "macaroni and cheese,macaroni",
              "mixed vegetables,pea,carrot,corn,green bean",
              "curry powder,cumin,coriander,turmeric,garam masala,curry paste",
              "taco seasoning mix,cumin,chili powder",
              "italian seasoning,oregano,basil,thyme",
              "tomato,canned tomatoes",
              "canned tomatoes,tomato sauce,tomato paste",
              "pasta sauce,tomato sauce,tomato paste",
              "bread,bread crumbs")
          .map(FoodTerms::split)
          .toList();

  private FoodTerms() {}

  static List<String> split(String... lists) {
    return List.of(String.join(",", lists).split(","));
  }
}
