package org.ajimi.dictionary.dishes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.TermHierarchy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarterDishesTest {
  private static final DictionarySnapshot STARTER = DictionaryKind.DISHES.starter();
  private static final TermHierarchy TREE = STARTER.hierarchy();

  @Test
  void everyDishHasAKindUnderAFewTops() {
    assertEquals(
        List.of(),
        STARTER.groups().keySet().stream().filter(dish -> TREE.broader(dish).isEmpty()).toList());
    List<String> tops = TREE.terms().stream().filter(term -> TREE.broader(term).isEmpty()).toList();
    assertTrue(tops.size() <= 24, tops.toString());
    assertEquals(List.of("丼", "ご飯もの"), TREE.ancestors("親子丼"));
  }

  @Test
  void everyNameBeyondKanaHasAReadingLine() {
    Set<String> read =
        STARTER.lines(DictionaryLine.Verb.READING).stream()
            .map(DictionaryLine::name)
            .collect(Collectors.toSet());
    assertEquals(
        List.of(),
        STARTER.names().stream()
            .filter(name -> !name.matches("[ぁ-ゖァ-ヺー・]+") && !read.contains(name))
            .toList());
  }

  @ParameterizedTest
  @CsvSource({"親子丼, オヤコドン", "最中, モナカ", "冬瓜汁, トウガンジル", "酒蒸し, サカムシ", "海苔巻き, ノリマキ"})
  void readingsThatAnAnalyserMisses(String name, String reading) {
    assertEquals(Optional.of(reading), STARTER.reading(name));
  }

  @ParameterizedTest
  @CsvSource({"ジャム, ジャム", "酒, 果実酒", "酢, フルーツ酢", "ゼリー, ゼリー"})
  void everyFruitIsTreatedAlike(String ending, String kind) {
    for (String fruit : List.of("いちご", "りんご", "桃", "あんず", "キウイ", "びわ")) {
      assertEquals(fruit + ending, STARTER.canonical(fruit + ending));
      assertEquals(Optional.of(kind), TREE.broader(fruit + ending), fruit);
    }
  }

  @ParameterizedTest
  @CsvSource({"いわし団子, 焼き物・グリル", "あんかけ, あんかけ・ソースがけ", "ソースかけ, あんかけ・ソースがけ"})
  void dishesThatLookLikeSweetsOrSauces(String name, String top) {
    assertTrue(TREE.isUnder(name, top), TREE.ancestors(name).toString());
  }

  @Test
  void noTwoDishesAreLeftToMerge() {
    var coverage =
        DishCoverage.of(
            TitleCollection.of(List.of()), new DishExtractor(STARTER, DishMethod.PHRASES));
    assertEquals(List.of(), new VariantSuggester().suggest(coverage));
  }

  @Test
  void everyNameAsATitleGivesItsOwnDish() {
    var extractor = new DishExtractor(STARTER, DishMethod.PHRASES);
    assertEquals(
        List.of(),
        STARTER.names().stream()
            .filter(name -> !extractor.dish(name).equals(Optional.of(STARTER.canonical(name))))
            .toList());
  }

  @ParameterizedTest
  @CsvSource({"炒め, 炒め物", "煮, 煮物", "漬け, 漬物", "サンド, サンドイッチ"})
  void synonymsAreOneDish(String name, String dish) {
    assertEquals(dish, STARTER.canonical(name));
  }
}
