package org.ajimi.dictionary.ingredients;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.ajimi.dictionary.DictionaryText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IngredientVocabularyTest {
  private static final String LINES =
      """
      name,玉ねぎ
      name,酒
      name,鮭
      name,飴
      name,あめ,飴
      name,えび
      name,生姜
      name,豆苗
      name,豚バラ肉
      name,豚バラ,豚バラ肉
      name,冷凍うどん
      name,うどん
      name,green onion
      name,scallion,green onion
      name,ice
      name,ice cube,ice
      name,tuna
      broader,豚バラ肉,豚肉
      broader,豚肉,肉
      broader,tuna,fish
      reading,豆苗,トウミョウ
      """;

  private final IngredientVocabulary foods = vocabulary("");

  private static IngredientVocabulary vocabulary(String more) {
    String text = "ajimi-dictionary 2\n" + (LINES + more).replace(',', '\t');
    return new IngredientVocabulary(DictionaryText.parse(text, Path.of("test")));
  }

  @ParameterizedTest
  @CsvSource({
    "豚ﾊﾞﾗ, 豚バラ肉",
    "豚ばら, 豚バラ肉",
    "タマネギ, 玉ねぎ",
    "玉葱, 玉ねぎ",
    "たま葱, 玉ねぎ",
    "海老, えび",
    "エビ, えび",
    "とうみょう, 豆苗",
    "トーミョー, 豆苗",
    "Scallions, green onion",
    "green-onions, green onion"
  })
  void findsANameHoweverItIsWritten(String name, String canonical) {
    assertEquals(Optional.of(canonical), foods.find(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"さけ", "アメ", "雨", "冷凍えび", "onion", "", " ", "!"})
  void findsNoHomophoneAndNoOtherName(String name) {
    assertEquals(Optional.empty(), foods.find(name));
    assertEquals(name, foods.canonical(name));
  }

  @Test
  void aCuratorsRulingsComeBeforeSpellings() {
    IngredientVocabulary ruled = vocabulary("rejected,タマネギ\nrejected,生えび\napart,豚ばら,豚バラ肉\n");
    assertEquals(Optional.empty(), ruled.find("タマネギ"));
    assertEquals(Optional.empty(), ruled.find("豚ばら"));
    assertEquals(List.of(), ruled.ancestors("生えび"));
    assertEquals(Optional.of("玉ねぎ"), ruled.find("たまねぎ"));
  }

  @ParameterizedTest
  @CsvSource({
    "豚バラ, 豚肉/肉",
    "国産豚バラ肉, 豚バラ肉/豚肉/肉",
    "鹿児島県産の豚ばらスライス, 豚バラ肉/豚肉/肉",
    "冷凍 エビ, えび",
    "国産生姜, 生姜",
    "生鮭の切り身, 鮭",
    "冷凍うどん, うどん",
    "Tinned Tuna, tuna/fish",
    "oil packed tuna chunks, tuna/fish"
  })
  void aFoodWithWordsOfStateIsAKindOfIt(String name, String ancestors) {
    assertEquals(List.of(ancestors.split("/")), foods.ancestors(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"えびせんべい", "冷凍", "冷凍さけ", "frozen", "tuna sauce", "ice cube", "rawtuna"})
  void otherWordsMakeNoKind(String name) {
    assertEquals(List.of(), foods.ancestors(name));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void wordsOfStateCountInAnyOrder(long seed) {
    var random = new Random(seed);
    List<String> words = List.of("冷凍", "国産", "生", "刻み", "残りの", "皮付き", "茹でた");
    for (int round = 0; round < 50; round++) {
      String food = List.of("玉ねぎ", "生姜", "豚バラ").get(random.nextInt(3));
      String name =
          random
              .ints(1 + random.nextInt(4), 0, words.size())
              .mapToObj(words::get)
              .reduce(food, (rest, word) -> word + rest);
      assertEquals(
          Stream.concat(Stream.of(foods.canonical(food)), foods.ancestors(food).stream()).toList(),
          foods.ancestors(name),
          name);
    }
  }
}
