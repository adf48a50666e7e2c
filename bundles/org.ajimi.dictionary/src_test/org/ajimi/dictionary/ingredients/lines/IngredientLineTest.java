package org.ajimi.dictionary.ingredients.lines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.ajimi.core.Ingredient;
import org.ajimi.dictionary.DictionaryLine;
import org.eclipse.jdt.annotation.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IngredientLineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      textBlock =
          """
          ★しょうゆ > しょうゆ
          〇みそ☆ > みそ
          A.砂糖 > 砂糖
          Ｂ）　片栗粉 > 片栗粉
          【A】酒（なければ水） > 酒
          ①みりん > みりん
          ｷｬﾍﾞﾂ(ざく切り > キャベツ
          塩・こしょう > 塩|こしょう
          ◎酢、砂糖＆ごま油 > 酢|砂糖|ごま油
          塩と胡椒 > 塩|胡椒
          さといも > さといも
          オリーブ・オイル > オリーブオイル
          バターまたはマーガリン > バター
          たれ：はちみつ > はちみつ
          牛乳 1/2カップ > 牛乳
          卵2個 > 卵
          お好みで七味唐辛子 > 七味唐辛子
          お好み焼き粉 > お好み焼き粉
          揚げ用の油 > 油
          長ねぎのみじん切り > 長ねぎ
          切り干し大根 > 切り干し大根
          XO醤 > xo醤
          うま味調味料 > うま味調味料
          【ソース】 >
          ～生地～ >
          ■合わせ調味料 >
          ↓ >
          2 1/2 cups all-purpose flour, sifted > all-purpose flour
          ½ tsp. Salt > salt
          1 (14.5 ounce) can black beans, rinsed > black beans
          4 skinless, boneless chicken thighs > chicken thighs
          3 cloves garlic, minced > garlic
          2 garlic cloves > garlic
          6 whole cloves > whole cloves
          4 cloves > cloves
          200g unsalted butter at room temperature > unsalted butter
          Salt and pepper to taste > salt|pepper
          Sea salt, black pepper > sea salt|black pepper
          1 cup half and half > half and half
          2 cups beef or vegetable stock > beef stock
          2 tbsp butter or olive oil > butter
          Juice of 2 limes > lime juice
          1 tsp cream of tartar > cream of tartar
          Garnish: chopped chives > chives
          Sugar: 2 cups > sugar
          For the filling: >
          Special equipment: a sieve >
          豆乳 2カップ半 > 豆乳
          半熟卵 > 半熟卵
          八丁味噌 > 八丁味噌
          豚三枚肉 三百グラム > 豚三枚肉
          ゆず1個分の皮 > ゆずの皮
          50℃の湯 > 湯
          にじます > にじます
          3 med zucchini > zucchini
          1 extra large goose egg > goose egg
          1 cup extra virgin olive oil > extra virgin olive oil
          mild or hot salami > mild salami
          2 pickled or fresh chilies > pickled chilies
          1 cup dark or light brown sugar > dark brown sugar
          1 green, red, or yellow bell pepper > green bell pepper
          2 slices white or whole wheat bread > white bread
          1 cup roasted, salted pistachios > roasted salted pistachios
          3 x 400g tins borlotti beans > borlotti beans
          1 tsp starch stirred into milk > starch
          1 cup steel cut oats > steel cut oats
          Leaves from 3 stalks basil > basil
          Zest and juice of 2 oranges > orange zest|orange juice
          4 slices pound cake > pound cake
          **3 pears**, cored. > pears
          __2 cups of *ripe* plums__ > plums
          1 cup [fish stock](../fish-stock.html) > fish stock
          *Sold at larger markets. >
          200g rice. Basmati is what we buy. > rice
          1 c. gran. sugar > gran sugar
          noodles usually I take udon > noodles
          1 melon that feels heavy > melon
          2 cups greens of your choice > greens
          """)
  void reduces(String line, @Nullable String names) {
    assertEquals(names == null ? "" : names, String.join("|", IngredientLine.names(line)));
  }

  @Test
  void aLineWithAnAmountIsNoHeading() {
    assertEquals(List.of("黒ごま"), IngredientLine.names(new Ingredient("（黒ごま）", "少々")));
    assertEquals(List.of(), IngredientLine.names(new Ingredient("（黒ごま）", "")));
  }

  @Test
  void anyLineGivesNamesAsTheDictionaryKeysThem() {
    List<String> pieces =
        List.of(
            "塩",
            "ｺｼｮｰ",
            "A",
            "(",
            "】",
            "・",
            " ",
            "　",
            "\t",
            "\n",
            "1/2",
            "cup",
            "Eggs",
            ",",
            ":",
            "or",
            "and",
            "juice of",
            "用",
            "★",
            "-",
            "𩸽",
            "の",
            "ー",
            "'",
            "&");
    var random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      String line =
          random
              .ints(random.nextInt(9), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining(i % 2 == 0 ? "" : " "));
      for (String name : IngredientLine.names(line)) {
        assertFalse(name.isEmpty(), line);
        assertEquals(DictionaryLine.key(name), name, line);
      }
    }
  }
}
