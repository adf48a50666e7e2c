package org.ajimi.dictionary.ingredients.clusters;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import org.ajimi.core.Shuffle;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.ingredients.vectors.NameVectors;
import org.ajimi.dictionary.ingredients.vectors.Word2VecSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardedMethodTest {
  private static final List<List<String>> OPPOSITES =
      List.of(
          List.of("salted ", "unsalted "),
          List.of("sweetened ", "unsweetened "),
          List.of("red ", "green "),
          List.of("有塩", "無塩"),
          List.of("ゆうえん", "無塩"),
          List.of("加糖", "無糖"),
          List.of("薄口", "濃口"));

  private static List<String> cluster(
      ClusterFixture fixture, String name, DictionaryEdit... edits) {
    return fixture.cluster(ClusteringMethod.GUARDED, edits).of(name).names();
  }

  @ParameterizedTest
  @CsvSource({
    "玉ねぎ, たまねぎ, READING",
    "玉ねぎ, 玉葱, READING",
    "玉ねぎ, たま葱, READING",
    "たまねぎ, タマネギ, SPELLING",
    "こしょう, コショー, SPELLING",
    "鶏もも肉, 鳥モモ肉, READING",
    "卵, 玉子, READING",
    "酢, お酢, READING",
    "アボカド, アボガド, SOUND",
    "berry, berries, SPELLING",
    "bay leaf, bay leaves, SPELLING",
    "cookie, cookies, SPELLING",
    "tomato, tomatoes, SPELLING",
    "jalapeno, jalapeño, SPELLING",
    "bread crumbs, breadcrumbs, SPELLING",
    "mozzarella, mozarella, SOUND"
  })
  void spellingsMeetWithoutVectors(String one, String other, LinkReason reason) {
    var fixture = new ClusterFixture(List.of(one, other), new NameVectors(new float[0][]));
    Cluster cluster = fixture.cluster(ClusteringMethod.GUARDED).of(other);
    assertEquals(List.of(one, other), cluster.names());
    assertEquals(reason, cluster.weakest());
  }

  @ParameterizedTest
  @CsvSource({
    "豚バラ肉, 豚バラ",
    "ケチャップ, トマトケチャップ",
    "vanilla extract, pure vanilla extract",
    "vegetable oil, vegatable oil"
  })
  void resemblanceNeedsTheCosineToo(String one, String other) {
    assertEquals(List.of(one, other), cluster(ClusterFixture.alike(one, other), other));
    float[][] rows = new float[2][Word2VecSettings.DIMENSIONS];
    rows[0][0] = 1;
    rows[1][1] = 1;
    assertEquals(
        List.of(other),
        cluster(new ClusterFixture(List.of(one, other), new NameVectors(rows)), other));
  }

  @ParameterizedTest
  @CsvSource({
    "有塩バター, 無塩バター",
    "豚ヒレ肉, 豚ひき肉",
    "牛すね肉, 牛すじ肉",
    "salted butter, unsalted butter",
    "酒, 鮭",
    "柿, 牡蠣",
    "カレー, カレイ",
    "おから, から",
    "パン, パン粉",
    "薄力粉, 強力粉",
    "赤パプリカ, 黄パプリカ",
    "chicken broth, chicken breast",
    "lemon juice, lime juice",
    "chocolate, chocolate chips",
    "milk chocolate, chocolate milk",
    "bleached flour, unbleached flour",
    "cream cheese, nonfat cream cheese"
  })
  void differentThingsStayApartHoweverAlikeTheirUse(String one, String other) {
    assertEquals(List.of(one), cluster(ClusterFixture.alike(one, other), one));
  }

  @Test
  void aKanaSpellingJoinsOnlyOneOfTwoHomophones() {
    ClusterFixture fixture = ClusterFixture.alike("さけ", "酒", "鮭");
    assertEquals(List.of("さけ", "酒"), cluster(fixture, "さけ"));
    assertEquals(List.of("さけ", "鮭"), cluster(fixture, "さけ", DictionaryEdit.separate("さけ", "酒")));
  }

  @Test
  void resemblanceMakesNoChains() {
    ClusterFixture fixture =
        ClusterFixture.alike("olive oil", "pure olive oil", "tuscan pure olive oil");
    assertEquals(3, fixture.cluster(ClusteringMethod.PUBLISHED).of("olive oil").names().size());
    assertEquals(List.of("olive oil", "pure olive oil"), cluster(fixture, "olive oil"));
  }

  @Test
  void approvedGroupsThatHoldOppositesAreNotJoined() {
    DictionaryEdit salted = DictionaryEdit.makeVariants(List.of("salted butter"), "butter");
    DictionaryEdit unsalted = DictionaryEdit.makeVariants(List.of("unsalted butter"), "butters");
    ClusterFixture fixture =
        ClusterFixture.alike("butter", "butters", "salted butter", "unsalted butter");
    assertEquals(List.of("butter", "salted butter"), cluster(fixture, "butter", salted, unsalted));
  }

  @Test
  void aRulingOnANameOutsideTheCorpusStillHolds() {
    DictionaryEdit approved = DictionaryEdit.makeVariants(List.of("たまねぎ"), "オニオン");
    ClusterFixture fixture = ClusterFixture.alike("玉ねぎ", "たまねぎ");
    assertEquals(List.of("オニオン", "玉ねぎ", "たまねぎ"), cluster(fixture, "玉ねぎ", approved));
    assertEquals(
        List.of("玉ねぎ"), cluster(fixture, "玉ねぎ", approved, DictionaryEdit.separate("玉ねぎ", "オニオン")));
  }

  @Test
  void saysWhyANeighbourWasKeptOut() {
    Clusters clusters = ClusterFixture.alike("無塩バター", "有塩バター").cluster(ClusteringMethod.GUARDED);
    List<ClusterMember> near = clusters.near(clusters.of("無塩バター"));
    assertEquals(List.of("有塩バター"), near.stream().map(ClusterMember::name).toList());
    assertTrue(near.get(0).is(LinkReason.OPPOSITE));
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void oppositesNeverMeetThroughOthers(long seed) {
    List<String> names = new ArrayList<>();
    for (List<String> pair : OPPOSITES) {
      List<String> foods =
          pair.get(0).endsWith(" ")
              ? List.of("peanut butter", "peanut butters", "peanut buter", "cream peanut butter")
              : List.of("ピーナッツバター", "ぴーなっつばたー", "ピーナツバター", "ピーナッツバター缶");
      for (String mark : List.of("", pair.get(0), pair.get(1))) {
        foods.forEach(food -> names.add(mark + food));
      }
    }
    List<String> shuffled = Shuffle.of(new LinkedHashSet<>(names), seed, "counts");
    List<Cluster> all =
        ClusterFixture.random(shuffled, new Random(seed)).cluster(ClusteringMethod.GUARDED).all();
    assertTrue(all.size() < shuffled.size() / 2);
    for (Cluster cluster : all) {
      for (List<String> pair : OPPOSITES) {
        assertFalse(
            pair.stream()
                .allMatch(mark -> cluster.names().stream().anyMatch(n -> n.startsWith(mark))),
            cluster.names().toString());
      }
    }
  }
}
