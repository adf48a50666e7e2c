package org.ajimi.dictionary.ingredients;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ajimi.dictionary.DictionaryFaults;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionaryLine.Verb;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.DictionaryText;
import org.ajimi.text.CharacterClasses;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarterIngredientsTest {
  private static final DictionarySnapshot STARTER = DictionaryKind.INGREDIENTS.starter();
  private static final IngredientVocabulary FOODS = new IngredientVocabulary(STARTER);

  private static void assertNone(Verb verb, Predicate<DictionaryLine> wrong) {
    assertFalse(STARTER.lines(verb).isEmpty());
    assertEquals(List.of(), STARTER.lines(verb).stream().filter(wrong).toList());
  }

  private static boolean isCanonical(String name) {
    return STARTER.groups().containsKey(name);
  }

  private static boolean mixesLanguages(DictionaryLine line) {
    return !line.other().isEmpty()
        && isJapanese(line.name()) != CharacterClasses.hasJapanese(line.other());
  }

  /** Japanese recipes also write a few names in capitals, as HM. */
  private static boolean isJapanese(String name) {
    return CharacterClasses.hasJapanese(name) || name.matches("[A-Z]+");
  }

  @Test
  void theFileIsAsAjimiWritesItAndHasNoFault() {
    assertEquals(DictionaryText.of(STARTER), DictionaryKind.INGREDIENTS.starterText());
    assertEquals(List.of(), DictionaryFaults.of(STARTER));
  }

  @Test
  void linesJoinCanonicalFormsOfOneLanguage() {
    assertNone(Verb.NAME, line -> !line.other().isEmpty() && !isCanonical(line.other()));
    assertNone(Verb.BROADER, line -> !isCanonical(line.name()) || !isCanonical(line.other()));
    assertNone(Verb.NAME, StarterIngredientsTest::mixesLanguages);
    assertNone(Verb.BROADER, StarterIngredientsTest::mixesLanguages);
  }

  @Test
  void theJapaneseNamesThatAreNotAllKanaHaveAReadingLine() {
    assertEquals(
        STARTER.names().stream()
            .filter(name -> isJapanese(name) && !name.matches("[ぁ-ゖァ-ヺー・]+"))
            .toList(),
        STARTER.lines(Verb.READING).stream().map(DictionaryLine::name).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "料理酒, リョウリシュ", "木綿豆腐, モメンドウフ", "煮干し, ニボシ", "顆粒だし, カリュウダシ",
    "三温糖, サンオントウ", "豆苗, トウミョウ", "銀杏, ギンナン", "手羽中, テバナカ"
  })
  void readingsAreACooks(String name, String reading) {
    assertEquals(Optional.of(reading), STARTER.reading(name));
  }

  @ParameterizedTest
  @CsvSource({
    "料理酒, 酒",
    "オリーブ油, オリーブオイル",
    "黒胡椒, ブラックペッパー",
    "青じそ, 大葉",
    "シーチキン, ツナ",
    "マヨ, マヨネーズ",
    "courgettes, zucchini",
    "mayo, mayonnaise",
    "scallions, green onion",
    "fresh coriander, cilantro",
    "caster sugar, superfine sugar",
    "Jalapeños, jalapeno pepper"
  })
  void synonymsShareAGroup(String one, String another) {
    assertEquals(FOODS.find(one).orElseThrow(), FOODS.find(another).orElseThrow());
  }

  @ParameterizedTest
  @CsvSource({
    "豚バラ, 豚肉",
    "豚バラ, 肉",
    "冷やご飯, ご飯",
    "無塩バター, バター",
    "冷凍えび, えび",
    "国産豚バラ肉, 豚肉",
    "刻みねぎ, ねぎ",
    "生栗, 栗",
    "spaghetti, pasta",
    "cheddar, cheese",
    "canned tuna, tuna",
    "frozen peas, pea",
    "leftover cooked chicken, meat"
  })
  void aKindIsUnderItsBroaderTermAndNotMergedWithIt(String kind, String broader) {
    String food = FOODS.find(broader).orElseThrow();
    assertNotEquals(food, FOODS.canonical(kind));
    assertTrue(FOODS.ancestors(kind).contains(food));
  }

  @ParameterizedTest
  @CsvSource({
    "豚ヒレ肉, 豚ひき肉",
    "酒, 鮭",
    "ごま油, ごま",
    "玉ねぎ, ねぎ",
    "焼きそば, そば",
    "魚肉ソーセージ, 肉",
    "ラム酒, ラム肉",
    "カレー, カレイ",
    "peanut butter, butter",
    "chicken broth, chicken",
    "hot chocolate, chocolate",
    "sweet potato, potato",
    "coconut milk, milk",
    "peppers, pepper"
  })
  void aDifferentFoodIsNeitherASynonymNorAKind(String name, String other) {
    String food = FOODS.find(other).orElseThrow();
    assertNotEquals(food, FOODS.find(name).orElseThrow());
    assertFalse(FOODS.ancestors(name).contains(food));
  }

  @ParameterizedTest
  @CsvSource({"さけ", "かき", "ラム"})
  void anAmbiguousSpellingBelongsToNoFood(String name) {
    assertEquals(Optional.empty(), FOODS.find(name));
  }
}
