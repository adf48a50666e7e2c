package org.ajimi.dictionary.ingredients.parsing;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.ajimi.core.Ingredient;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.DictionaryText;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.dictionary.ingredients.lines.Measure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IngredientParserTest {
  private static final IngredientParser PARSER =
      new IngredientParser(new IngredientVocabulary(DictionarySnapshot.EMPTY));

  private static String number(double value) {
    return new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString();
  }

  private static String amount(ParsedIngredient parsed) {
    return parsed
        .measure()
        .map(
            it ->
                number(it.quantity())
                    + (it.maximum().isPresent() ? "~" + number(it.most()) : "")
                    + " "
                    + it.unit().key())
        .orElse("none");
  }

  private static String grams(ParsedIngredient parsed) {
    return parsed.grams().isPresent() ? number(parsed.grams().getAsDouble()) : "none";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          砂糖 | 大さじ1と1/2 | 1.5 tbsp | 13.5
          砂糖 | 大さじ１・１／２強 | 1.5 tbsp | 13.5
          砂糖 | 大さじ11/2 | 1.5 tbsp | 13.5
          砂糖 | 大さじ山盛り2杯半 | 2.5 tbsp | 22.5
          砂糖 | 大さじ1+小さじ1 | 1.333 tbsp | 12
          砂糖 | 小さじ1½ | 1.5 tsp | 4.5
          砂糖 | 小さじ半分 | 0.5 tsp | 1.5
          砂糖 | 大1 | 1 tbsp | 9
          砂糖 | 二十匁 | 20 monme | 75
          玉ねぎ | 大1 | 1 piece | 250
          玉ねぎ | 中2個 | 2 piece | 400
          玉ねぎ | 1個(180g) | 1 piece | 180
          玉ねぎ | 4分の1個 | 0.25 piece | 50
          玉ねぎ | 半分 | 0.5 piece | 100
          新玉ねぎ | 1/2~1/4個 | 0.25~0.5 piece | 75
          ペコロス玉ねぎ | 3個 | 3 piece | none
          水 | 1カップ半 | 1.5 cup | 300
          水 | カップ1/2 | 0.5 cup | 100
          水 | 1,200㏄ | 1200 ml | 1200
          水 | 500ml〜1ℓ | 500~1000 ml | 750
          米 | 一升五合 | 1.5 sho | 2250
          キャベツ | 二、三枚 | 2~3 piece | 125
          キャベツ | 2,3枚 | 2~3 piece | 125
          ごぼう | 1/2本分 | 0.5 piece | 80
          大根 | 5cm | 5 cm | 175
          昆布 | 8cm角2枚 | 2 piece | none
          鮭 | 3切れ(1切れ70g) | 3 slice | 210
          鮭 | 70g×3切れ | 3 slice | 210
          いか | 2杯 | 2 piece | 500
          ご飯 | 茶碗2杯 | 2 bowl | 300
          しょうが | ひとかけ | 1 clove | 12
          塩 | 一つまみ | 1 pinch | 0.5
          塩 | 少々 | none | none
          大葉 | 数枚 | none | none
          謎の粉 | 大さじ1 | 1 tbsp | none
          flour | 1½ cups | 1.5 cup | 187.5
          flour | 1-1/4 cups | 1.25 cup | 156.3
          flour | 1 cup (130 g) | 1 cup | 130
          water | 1 cup plus 2 tbsp | 1.125 cup | 270
          water | 2 T | 2 tbsp | 30
          water | 2 t | 2 tsp | 10
          water | 2 fl. oz. | 2 fl oz | 59.14
          water | 0,5 l | 0.5 l | 500
          water | one and a half cups | 1.5 cup | 360
          beans | 2 (10 oz) cans | 2 can | 567
          beans | 2 x 300g tins | 2 can | 600
          beans | one 10-ounce can | 1 can | 283.5
          beef | 1 lb 8 oz | 1.5 lb | 680.4
          garlic | 2 to 3 cloves | 2~3 clove | 10
          eggs | 2 dozen | 24 piece | 1152
          lemon | half a | 0.5 piece | 42.5
          bread | 4 3/4-inch-thick slices | 4 slice | 120
          beef | 20oz (550g) | 20 oz | 550
          beef | 2 lb/1 kg | 2 lb | 1000
          beef | 500g (1 lb) | 500 g | 500
          beef | 2 lb (200 g each) | 2 lb | 907.2
          water | 2lt | 2 l | 2000
          water | 1 cup (40c) | 1 cup | 240
          water | 2 table spoons | 2 tbsp | 30
          water | **2 cups** | 2 cup | 480
          water | <1 l | 1 l | 1000
          salt | a pinch | 1 pinch | 0.5
          thyme | a few sprigs | none | none
          """)
  void readsAnAmountInEitherPlace(String name, String amount, String expected, String grams) {
    String line = name.charAt(0) < 0x80 ? amount + " " + name : name + " " + amount;
    for (Ingredient written : List.of(new Ingredient(name, amount), new Ingredient(line, ""))) {
      List<ParsedIngredient> parsed = PARSER.parse(written);
      assertEquals(
          List.of(name + "|" + expected + "|" + grams),
          parsed.stream().map(it -> it.name() + "|" + amount(it) + "|" + grams(it)).toList(),
          written.toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          酒・酢 各大さじ1 > '' > 酒 1 tbsp 15|酢 1 tbsp 15
          酒大さじ1、酢小2、塩少々 > '' > 酒 1 tbsp 15|酢 2 tsp 10|塩 none none
          酒、塩 > 大さじ1、少々 > 酒 1 tbsp 15|塩 none none
          豚肉、牛肉 > 合わせて200g > 豚肉 200 g 100|牛肉 200 g 100
          にんじん(1本)、卵(2個) > '' > にんじん 1 piece 150|卵 2 piece 100
          20gのバター > '' > バター 20 g 20
          食パン(8枚切り) > '' > 食パン none none
          ハム(2cm幅に切る) > '' > ハム none none
          水 > 粉100gに対して60ml > 水 60 ml 60
          たれ > 大さじ1 > たれ 1 tbsp 18
          cups water > 2 > water 2 cup 480
          Water: 2 cups > '' > water 2 cup 480
          3 garlic cloves > '' > garlic 3 clove 12
          Salt and pepper to taste > '' > salt none none|pepper none none
          1/0 cup water > '' > water none none
          あじ、さば、いわし等の青魚 > 2kg > あじ 2 kg 2000|さば none none|いわし none none
          あじ、さばなど 300g > '' > あじ 300 g 300|さば none none
          あじ、さばまたはいわし 300g > '' > あじ 300 g 300|さば none none
          あじ、さばなど > 各300g > あじ 300 g 300|さば 300 g 300
          あじ、さばなど > 合わせて300g > あじ 300 g 150|さば 300 g 150
          酒・酢(米酢など) > 大さじ1 > 酒 1 tbsp 15|酢 1 tbsp 15
          しいたけ（乾） > 4枚 > しいたけ 4 piece 12
          しいたけ(干し)、卵 > 各2個 > しいたけ 2 piece 6|卵 2 piece 100
          にんじん(乾燥) 1本 > '' > にんじん 1 piece none
          にんじん(乾燥でも可) 1本 > '' > にんじん 1 piece 150
          Eggs 3 medium-sized, beaten > '' > eggs 3 piece 144
          Garlic cloves 2, crushed > '' > garlic 2 clove 8
          Garlic (3 cloves) > '' > garlic 3 clove 12
          Water (45c) > '' > water none none
          V8, chilled > '' > v8 none none
          ~80g soft tofu. Any brand will do, and so will a firmer one. > '' > soft tofu 80 g 80
          玉ねぎのみじん切り 大2 > '' > 玉ねぎ 2 tbsp 20
          すりおろしたにんじん > 小2 > にんじん 2 tsp none
          玉ねぎ(みじん切り) > 大1 > 玉ねぎ 1 piece 250
          にんじんの乱切り 大2 > '' > にんじん 2 piece 375
          トマト缶 大1 > '' > トマト缶 1 can 500
          ツナ缶 > 小1 > ツナ缶 1 can 49
          砂糖・酢 大さじ1・大さじ2 > '' > 砂糖 1 tbsp 9|酢 2 tbsp 30
          砂糖・酢 > 大1・大2 > 砂糖 1 tbsp 9|酢 2 tbsp 30
          砂糖・酢 大さじ1、2 > '' > 砂糖 1~2 tbsp 13.5|酢 1~2 tbsp 22.5
          塩、こしょう 小さじ1、少々 > '' > 塩 1 tsp 6|こしょう none none
          卵、酢 2個(90g)、小さじ1 > '' > 卵 2 piece 90|酢 1 tsp 5
          ★合わせ調味料 大さじ2 > '' > 合わせ調味料 2 tbsp none
          たれ 30g > '' > たれ 30 g 30
          合わせ調味料 > '' > ''
          調味料 2人分 > '' > ''
          パン粉(乾燥) 1カップ > '' > パン粉 1 cup 40
          ウスタ－ソ－ス 10g > '' > ウスターソース 10 g 10
          Soup bones (2x) > '' > soup bones 2 piece none
          2 to 3 lb/900 g to 1.3 kg clams > '' > clams 2~3 lb 1100
          00 flour 500g > '' > 00 flour 500 g 500
          500g tipo 00 flour > '' > tipo 00 flour 500 g 500
          Flour type 00, 300 g > '' > flour type 00 300 g 300
          2.00 kg flour > '' > flour 2 kg 2000
          5-spice powder, 3 g > '' > 5-spice powder 3 g 3
          3 g Chinese 5 spice powder > '' > chinese 5-spice powder 3 g 3
          100 ml 7-Up > '' > 7-up 100 ml 100
          4 oz glass noodles > '' > glass noodles 4 oz 113.4
          100g gram flour > '' > gram flour 100 g 100
          200 ml glass of water > '' > water 200 ml 200
          【材料】2人分 > '' > ''
          """)
  void givesEachNameItsAmount(String name, String amount, String expected) {
    assertEquals(
        expected,
        PARSER.parse(new Ingredient(name, amount)).stream()
            .map(it -> it.name() + " " + amount(it) + " " + grams(it))
            .collect(Collectors.joining("|")));
  }

  @Test
  void aSynonymWeighsTheSameButANarrowerFoodSharesOnlyTheDensity() {
    String text =
        DictionaryText.of(DictionarySnapshot.EMPTY)
            + "name\tオニオン\t玉ねぎ\nname\t玉ねぎ\nname\tペコロス\nbroader\tペコロス\t玉ねぎ\n";
    var parser =
        new IngredientParser(new IngredientVocabulary(DictionaryText.parse(text, Path.of("d"))));
    assertEquals("玉ねぎ", parser.parse("おにおん 1個").get(0).canonical());
    assertEquals("200", grams(parser.parse("おにおん 1個").get(0)));
    assertEquals("10", grams(parser.parse("ペコロス 大さじ1").get(0)));
    assertEquals("none", grams(parser.parse("ペコロス 1個").get(0)));
  }

  @Test
  void aFoodThatBracketsCallDriedHasTheDriedFoodsName() {
    String text = DictionaryText.of(DictionarySnapshot.EMPTY) + "name\t柿\nname\t干し柿\n";
    var parser =
        new IngredientParser(new IngredientVocabulary(DictionaryText.parse(text, Path.of("d"))));
    assertEquals("干し柿", parser.parse("柿(乾燥) 2個").get(0).canonical());
    assertEquals("柿", parser.parse("柿(生) 2個").get(0).canonical());
  }

  @Test
  void everyNumberInKanjiIsReadBack() {
    for (int value = 1; value < 3000; value++) {
      var kanji = new StringBuilder();
      for (int place = 3, power = 1000; place >= 0; place--, power /= 10) {
        int digit = value / power % 10;
        kanji.append(
            digit > 1 || digit == 1 && place == 0 ? "〇一二三四五六七八九".substring(digit, digit + 1) : "");
        kanji.append(digit > 0 && place > 0 ? "十百千".substring(place - 1, place) : "");
      }
      assertEquals(
          value + " g", amount(PARSER.parse("粉 " + kanji + "グラム").get(0)), kanji.toString());
    }
  }

  @Test
  void anyLineGivesItsNamesAndSoundNumbers() {
    String[] pieces =
        ("塩,卵,flour,eggs,大さじ,カップ,大,半,各,個,g,cm,cups,can,0,1,25,999999999999,½,/,.,~,-,+,x,と,の,分の,"
                + "二,十,ひと,(,),、,:, , or , of , and ,a ,少々,切り,𩸽,%")
            .split(",");
    var random = new Random(1);
    for (int i = 0; i < 60_000; i++) {
      String[] parts = new String[2];
      for (int part = 0; part < 2; part++) {
        parts[part] =
            random
                .ints(random.nextInt(9), 0, pieces.length)
                .mapToObj(at -> pieces[at])
                .collect(Collectors.joining());
      }
      var line = new Ingredient(parts[0], i % 2 == 0 ? "" : parts[1]);
      List<ParsedIngredient> parsed = assertDoesNotThrow(() -> PARSER.parse(line), line::toString);
      assertEquals(
          IngredientLine.names(line),
          parsed.stream().map(ParsedIngredient::name).distinct().toList(),
          line::toString);
      for (ParsedIngredient each : parsed) {
        double least = each.measure().map(Measure::quantity).orElse(0.0);
        double most = each.measure().map(Measure::most).orElse(0.0);
        assertTrue(
            0 <= least && least <= most && Double.isFinite(most + each.grams().orElse(0)),
            line::toString);
      }
    }
  }
}
