package org.ajimi.evaluation.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.dictionary.DictionaryKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitleChecksTest {
  private static final Recipe TERIYAKI = recipe("鶏の照り焼き", "鶏もも肉", "★長ねぎ（白い部分）", "たまねぎ", "醤油");
  private static final FoodNameFinder CHECKER =
      new FoodNameFinder(
          DictionaryKind.DISHES.starter(),
          new TitleIngredientFinder(
              List.of(
                  TERIYAKI,
                  recipe("", "茄子", "卵", "玉子", "鶏肉", "あじ", "たこ", "チーズ", "野菜", "オニオン", "鶏むね肉")),
              DictionaryKind.INGREDIENTS.starter()));

  private static Recipe recipe(String title, String... ingredients) {
    List<Ingredient> lines =
        Stream.of(ingredients).map(name -> new Ingredient(name, "少々")).toList();
    return new Recipe(
        "r",
        title,
        "",
        lines,
        List.of("仕上げにチーズをのせる。"),
        "",
        Optional.empty(),
        OptionalInt.empty(),
        "",
        "");
  }

  @ParameterizedTest
  @CsvSource({
    "dish, 簡単☆鶏の照り焼き♪, true",
    "dish, 簡単☆ぶりの照り焼き♪, false",
    "dish, 鶏肉の唐揚げ, false",
    "dish, 今夜はこれで決まり, false",
    "ingredients, 鶏肉と玉ねぎの照り焼き, true",
    "ingredients, 鶏とナスの照り焼き, false",
    "ingredients, 卵なしの照り焼き, true",
    "ingredients, オニオンの照り焼き, true",
    "ingredients, 鶏むね肉の照り焼き, false",
    "ingredients, 野菜たっぷりチーズ照り焼き, true",
    "ingredients, お店の味のタコライス, true",
    "ingredients, 玉子の照り焼き, false",
    "repetition, 鶏と鶏の照り焼き, false",
    "repetition, 簡単簡単ピザ, false",
    "repetition, ふわふわもちもちの母のパン, true",
    "repetition, シャキシャキ2分で2人分, true",
    "symbols, ご飯がすすむ☆照り焼き, true",
    "symbols, 照り焼き！, true",
    "symbols, 200℃で2〜3分、バターロール, false"
  })
  void findsWhatTheGuidelineDescribes(String key, String title, boolean passes) {
    CheckResult result =
        TitleCheck.installed(Services.ON_CLASS_PATH).stream()
            .filter(check -> check.key().equals(key))
            .findFirst()
            .orElseThrow()
            .check(CHECKER.analyse(title, TERIYAKI));
    assertEquals(Optional.of(passes), result.passed(), result.words());
  }

  @Test
  void cannotTellWithoutADishOrIngredients() {
    AnalysedTitle title = CHECKER.analyse("なすカレー", recipe("今夜はこれ"));
    assertEquals(CheckResult.UNDECIDED, new DishCheck().check(title));
    assertEquals(CheckResult.UNDECIDED, new IngredientCheck().check(title));
  }
}
