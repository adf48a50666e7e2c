package org.ajimi.corpus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.SearchGlossary.Synonyms;
import org.ajimi.corpus.search.SearchHits;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.tables.Json;
import org.ajimi.text.diff.MarkedText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchVariantsTest extends CorpusFixture {
  private static final List<String> PIECES =
      List.of(
          "な", "す", "ナ", "ス", "ｽﾞ", "の", "ー", "～", "〜", "-", "卵", "焼", "ham", "s", "Ｅgg", " ", "  ",
          "🍳", "㌘", "é", "e", "e\u0301");

  private static RecipeQuery query(String word, List<String> synonyms) {
    return query(
        word, new Synonyms(synonyms, List.of("もち米", "玉ねぎ", "卵焼", "なす卵", "焼ナス"), List.of()));
  }

  private static RecipeQuery query(String word, Synonyms synonyms) {
    var typed = RecipeQuery.of('"' + word + '"');
    Map<String, Synonyms> others =
        typed.words().stream().collect(Collectors.toMap(each -> each, each -> synonyms));
    return new RecipeQuery(
        typed.text(),
        "",
        "",
        Optional.empty(),
        Optional.empty(),
        0,
        RecipeQuery.Order.MATCH,
        false,
        others,
        Optional.empty());
  }

  private int[] find(RecipeQuery query) {
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      return index.find(query, Progress.NONE);
    }
  }

  private static String bracketed(MarkedText marked) {
    var text = new StringBuilder(marked.text());
    for (int i = marked.changes().size() - 1; i >= 0; i--) {
      text.insert(marked.changes().get(i).end(), ']').insert(marked.changes().get(i).start(), '[');
    }
    return text.toString();
  }

  /** Each title has brackets where it should be marked, and none if it should not be found. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ふわ〜り||[ふわ～り]卵;[フワーリ];[ふわ−り];ふわり
          2-3人||[２～３人];[2–3人]分;2ー3人
          〜||朝[～]晩;カレー
          cook's||[Cook’s] pie
          たまねぎの汁||[タマネギの汁];新[ﾀﾏﾈｷﾞの汁]物
          とまと||ミニ[トマト]煮
          いか||[イカ]焼き;スイカ割り;細か[いか]き氷
          ナス||[なす]の煮物;焼き[なす];豚と[なす];家事をこなす;[ナス]カレー
          スイカ||[すいか]の皮;切りやすいから
          梨|なし|[なし]のパイ;皮なし肉;砂糖ナシ
          だし|出し|[出し]の汁;取り出して焼く
          酢|す|[酢]の物;す
          たまご|卵|[卵]の汁;ゆで[卵];卵黄
          料理酒|酒|[酒] 少し;甘酒;酒かす
          ご飯|ライス|[ライス]大盛り;スライス
          豚肉|豚バラ|[豚ばら]大根;[豚肉]
          gammon|ham|[Ham] pie;two [hams];graham pie;hamster
          mayonnaise|mayo|egg-[mayo];the mayor
          scallion|spring onion|[spring-onions];offspring onion;spring onionskin
          鯛|タイ|[タイ]の塩焼き;タイ風サラダ;タイ風の[タイ]蒸し;たい焼き
          餅|もち|[もち]入り;もち米の粥;モチ米と[もち];[餅]米
          ネギ||[ねぎ]焼き;玉ねぎの汁;玉ねぎ、[ねぎ];玉[ネギ]
          jalapeno||[Jalapeño] dip;[jalapeno]s;jalapena
          brulee||crème [brûlée];[brulée];[brulee]
          rosé||[Rosé] punch;[rose] wine;rosemary
          グラム||10[㌘] ﾊﾟﾝ
          ぱんけーき||a   🍳[ﾊﾟﾝｹｰｷ]です
          """)
  void findsAndMarks(String word, String synonym, String marked) {
    List<String> expected = List.of(marked.split(";"));
    take(file("a.csv", "title\n" + String.join("\n", expected).replaceAll("[\\[\\]]", "")));
    RecipeQuery query = query(word, Stream.ofNullable(synonym).toList());
    var hits = new SearchHits(query);

    assertEquals(
        expected,
        recipes().stream().map(r -> bracketed(hits.mark(RecipeField.TITLE, r.title()))).toList());
    assertArrayEquals(
        IntStream.range(0, expected.size()).filter(i -> expected.get(i).contains("[")).toArray(),
        find(query));
  }

  @Test
  void anExactQueryFindsOnlyWhatWasTyped() {
    take(file("a.csv", "title\nとろ〜りネギ\nとろ～りネギ\nとろ〜りねぎ\nとろ〜りﾈｷﾞ\n葱汁\n"));
    RecipeQuery query = query("とろ〜りネギ", List.of("葱汁"));

    assertArrayEquals(new int[] {0, 1, 2, 3, 4}, find(query));
    assertArrayEquals(new int[] {0, 3}, find(query.asTyped()));
  }

  @Test
  void anExactQueryKeepsAccentsApart() {
    take(file("a.csv", "title\npurée\npuree\n"));

    assertArrayEquals(new int[] {1}, find(RecipeQuery.of("puree").asTyped()));
  }

  @Test
  void theIndexKnowsWhichFieldsNoRecipeHas() {
    take(file("a.csv", "title,author,reports\n粥,,\n汁,,0\n"));
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      assertEquals(
          Set.of(RecipeField.AUTHOR, RecipeField.CATEGORY, RecipeField.POSTED),
          Set.copyOf(index.emptyFields()));
    }
  }

  @Test
  void aWordMayHaveMoreSynonymsThanLuceneUsuallyAllows() {
    take(file("a.csv", "title\n品1999号\n粥\n"));
    RecipeQuery query = query("野菜", IntStream.range(0, 2000).mapToObj(n -> "品" + n + "号").toList());

    assertArrayEquals(new int[] {0}, find(query));
    assertTrue(query.describeSynonyms().endsWith("品11号 and 1,988 more"));
  }

  private static String text(Random random, int most) {
    return random
        .ints(1 + random.nextInt(most), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(Collectors.joining());
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3})
  void theIndexFindsJustTheRecipesInWhichAScanMarksSomething(long seed) {
    var random = new Random(seed);
    var lines = new StringBuilder();
    for (int i = 0; i < 200; i++) {
      ObjectNode recipe = Json.object().put("id", "#" + i).put("title", "☆" + text(random, 5));
      recipe.putArray("ingredients").addObject().put("name", "☆" + text(random, 4));
      recipe.putArray("steps").add("☆" + text(random, 12));
      lines.append(Json.text(recipe)).append('\n');
    }
    take(file("in.jsonl", lines.toString()));
    List<Recipe> all = recipes();
    int found = 0;
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      for (int round = 0; round < 200; round++) {
        RecipeQuery query =
            query(
                text(random, 4),
                Stream.of(text(random, 3).strip()).filter(name -> !name.isEmpty()).toList());
        if (!query.words().isEmpty()) {
          var hits = new SearchHits(query);
          int[] marked =
              IntStream.range(0, all.size())
                  .filter(i -> hits.in(all.get(i)).findAny().isPresent())
                  .toArray();
          assertArrayEquals(
              marked,
              IntStream.of(index.find(query, Progress.NONE)).sorted().toArray(),
              query.toString());
          found += marked.length > 0 ? 1 : 0;
        }
      }
    }
    assertTrue(found > 100);
  }
}
