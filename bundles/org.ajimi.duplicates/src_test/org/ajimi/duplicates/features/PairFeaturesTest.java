package org.ajimi.duplicates.features;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.duplicates.PairTable;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.text.TextFolding;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairFeaturesTest {
  private static final double CLOSE = 1e-12;

  @TempDir Path folder;
  private Corpus corpus;

  @BeforeEach
  void openProject() {
    corpus = new Corpus(Project.openOrCreate(folder));
  }

  @AfterEach
  void closeProject() {
    corpus.project().close();
  }

  /** Recipes in JSON with single quotes, which get the ids r0, r1 and so on. */
  private void take(String... fields) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String each : fields) {
      lines.add(("{'id':'r" + lines.size() + "','title':'t'," + each + "}").replace('\'', '"'));
    }
    ImportRecipes.run(
        corpus, ImportRequest.of(Files.write(folder.resolve("in.jsonl"), lines)), Progress.NONE);
  }

  private Function<String, OptionalDouble> measure(int recipe, int original) {
    PairFeatures features = PairFeatures.installed(Services.NONE);
    FeatureTable table =
        features.measure(
            corpus, List.of(new RecipePair(recipe, original)), features.columns(), Progress.NONE);
    return column -> table.value(0, column);
  }

  @Test
  void thePapersRewordingIsSeenThrough() throws IOException {
    take("'steps':['炊飯器でお米を炊く']", "'steps':['炊飯器でライスをたく']");
    var values = measure(1, 0);
    assertEquals(2.0 / 13, values.apply("text_similarity").orElseThrow());
    // 炊飯/器/で/ライス/を/たく against 炊飯/器/で/お/米/を/炊く
    assertEquals(6.0 / 7 - 1, values.apply("morpheme_change").orElseThrow(), CLOSE);
    assertEquals(1, values.apply("reading_similarity").orElseThrow());
    assertEquals(1, values.apply("rare_phrases").orElseThrow());
    assertEquals(0, values.apply("novelty").orElseThrow());
  }

  @Test
  void whatARecipeLacksIsUnknown() throws IOException {
    take(
        "'steps':['卵を焼く'],'author':'a','posted':'2020-01-01','ingredients':[{'name':'卵','amount':'1個'}]",
        "'summary':''");
    var values = measure(1, 0);
    for (String column :
        List.of(
            "text_similarity",
            "morpheme_change",
            "reading_similarity",
            "rare_phrases",
            "ingredient_similarity",
            "ingredient_changes",
            "ingredient_additions",
            "seasoning_similarity",
            "amount_similarity",
            "same_author",
            "time_gap")) {
      assertEquals(OptionalDouble.empty(), values.apply(column), column);
    }
  }

  @Test
  void ingredientsAndPostingsScoreAsWorkedOutByHand() throws IOException {
    take(
        "'author':'a','posted':'2020-01-01T00:00:00Z','ingredients':[{'name':'玉ねぎ','amount':'81g'},{'name':'塩','amount':'16g'}]",
        "'author':'a','posted':'2020-01-01T03:00:00Z','ingredients':[{'name':'★タマネギ','amount':'８１ｇ'},{'name':'砂糖','amount':'少々'}]");
    var values = measure(1, 0);
    assertEquals(3.0 / (3 + 2 + 1), values.apply("ingredient_similarity").orElseThrow(), CLOSE);
    assertEquals(1.0 / 3, values.apply("amount_similarity").orElseThrow(), CLOSE);
    assertEquals(Math.log(3), values.apply("ingredient_changes").orElseThrow(), CLOSE);
    assertEquals(1, values.apply("same_author").orElseThrow());
    assertEquals(Math.log(4), values.apply("time_gap").orElseThrow(), CLOSE);
  }

  @Test
  void aSwappedMainIngredientKeepsTheSeasoningAndAPartAddsNothing() throws IOException {
    String seasoning = "'ingredients':[{'name':'みそ','amount':'大さじ2'},{'name':'砂糖','amount':'5g'}";
    take(
        seasoning + ",{'name':'さば','amount':'400g'}]",
        seasoning + ",{'name':'いわし','amount':'4尾'}]",
        seasoning + ",{'name':'さば','amount':'400g'},{'name':'大根','amount':'100g'}]");
    assertEquals(1, measure(1, 0).apply("seasoning_similarity").orElseThrow());
    assertEquals(3.0 / 4, measure(2, 1).apply("seasoning_similarity").orElseThrow());
    assertEquals(Math.log(3), measure(2, 1).apply("ingredient_additions").orElseThrow(), CLOSE);
    assertEquals(0, measure(0, 2).apply("ingredient_additions").orElseThrow());
  }

  @Test
  void aHalvedAndRespeltRecipeHasTheSameFoodsAndAnAddedSeasoningShows() throws IOException {
    String list = "'ingredients':[{'name':'%s','amount':'%dg'},{'name':'%s','amount':'%dg'}%s]";
    take(
        list.formatted("玉ねぎ", 162, "しょうゆ", 32, ""),
        list.formatted("醤油", 16, "タマネギ", 81, ""),
        list.formatted("玉ねぎ", 81, "しょうゆ", 16, ",{'name':'砂糖','amount':'9g'}"));
    for (String column :
        List.of(
            "foods_matched",
            "leading_foods_matched",
            "foods_kept",
            "composition",
            "proportions_exact")) {
      assertEquals(1, measure(1, 0).apply(column).orElseThrow(), CLOSE, column);
    }
    var sweeter = measure(2, 0);
    assertEquals(2.0 / 3, sweeter.apply("foods_matched").orElseThrow(), CLOSE);
    assertEquals(0.5, sweeter.apply("seasonings_kept").orElseThrow(), CLOSE);
    assertEquals(Math.log(2), sweeter.apply("main_foods_shared").orElseThrow(), CLOSE);
    assertEquals((9.0 + 4) / (9 + 4 + 3), sweeter.apply("composition").orElseThrow(), CLOSE);
    assertEquals(1 / 1.5, sweeter.apply("proportions_close").orElseThrow(), CLOSE);
  }

  @ParameterizedTest
  @CsvSource({
    "約１５～２０分煮て、1時間冷やす。,15 20 60",
    "Bake 1.5 hours then rest 5 to 10 minutes,5 10 90",
    "3分の1を加えて1/2時間おく。,''"
  })
  void timesAreReadInMinutes(String step, String minutes) {
    assertEquals(
        minutes.isEmpty() ? Set.of() : Set.of(minutes.split(" ")),
        CookingTimes.of(TextFolding.normalize(step)));
  }

  @Test
  void aWayOfCookingIsFoundOnlyWhereAWordBegins() {
    assertEquals(
        Set.of("bake", "saut"), CookingMethods.of("surprise friends: sauté it, then roasted"));
    assertEquals(Set.of("boil", "saut"), CookingMethods.of("油揚げを茹でてaと炒める"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          きのこのリゾット（レンジ） | えびのリゾット | 1
          きのこのスープ | きのこのリゾット | 0
          ハンバーグ | ハンバーグ＆サラダ | 1
          ハンバーグ＆サラダ | サラダ | 0
          Easy Banana Bread II | Banana Breads | 2
          Risotto with Peas | Mushroom Risotto | 1
          Risotto with Peas | Soup with Peas | 0
          (untitled) | Soup |
          Soup | ♪ |
          """)
  void aDishIsToldByTheLastWordsOfItsName(String title, String original, Integer shared) {
    var plain = new PlainWords(DictionarySnapshot.EMPTY);
    assertEquals(
        shared == null ? OptionalDouble.empty() : OptionalDouble.of(Math.log1p(shared)),
        TitleDishes.of(title, plain).namedIn(Set.copyOf(plain.of(original)), word -> 1));
  }

  @Test
  void boilerplateCountsForLittleAndTheCachedCountsGiveTheSame() throws IOException {
    take(
        IntStream.range(0, 40)
            .mapToObj(i -> "'steps':['Press the start button. Add x" + "q".repeat(i) + "']")
            .toArray(String[]::new));
    var first = measure(1, 0);
    double common = 4 * Math.log(42.0 / 41);
    assertTrue(first.apply("text_similarity").orElseThrow() > 0.9);
    assertEquals(
        common / (common + Math.log(42.0 / 2)), first.apply("rare_phrases").orElseThrow(), 0.01);
    assertEquals(first.apply("rare_phrases"), measure(1, 0).apply("rare_phrases"));
  }

  @Test
  void theDictionaryMakesVariantsOneWordInBothLanguages() {
    var dictionary =
        new DictionarySnapshot(
            List.of(
                new DictionaryLine(DictionaryLine.Verb.NAME, "パクチー", "香菜"),
                new DictionaryLine(DictionaryLine.Verb.NAME, "green onion", "scallion")));
    var with = new PlainWords(dictionary);
    var without = new PlainWords(DictionarySnapshot.EMPTY);
    assertEquals(with.of("香菜を刻んで"), with.of("パクチーをきざみます♪"));
    assertNotEquals(without.of("香菜を刻む"), without.of("パクチーを刻む"));
    assertEquals(List.of("slice", "scallion"), with.of("Slicing the Green Onions."));
    assertNotEquals(with.edition(), without.edition());
  }

  @Test
  void ingredientsAreComparedByCanonicalNameAndParsedAmount() throws IOException {
    take(
        "'ingredients':[{'name':'醤油','amount':'大さじ1'},{'name':'オリーブ油 カップ1/2'},{'name':'卵2個'}]",
        "'ingredients':[{'name':'しょうゆ 小3'},{'name':'オリーブオイル','amount':'100cc'},{'name':'たまご 二個'}]",
        "'ingredients':[{'name':'しょうゆ 小3'},{'name':'オリーブオイル','amount':'100cc'},{'name':'たまご 三個'}]");
    assertEquals(1, measure(1, 0).apply("ingredient_similarity").orElseThrow(), CLOSE);
    assertEquals(1, measure(1, 0).apply("amount_similarity").orElseThrow());
    assertEquals(0.5, measure(2, 0).apply("amount_similarity").orElseThrow());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ２００ｇ | 200 g | true
          よく混ぜる。 | よく 混ぜる♪❤️ | true
          大さじ1/2 | 大さじ12 | false
          1.5 cups | 15 cups | false
          1 1/2 cups | 11/2 cups | false
          use .5 cup | use 5 cup | false
          -18℃ | 18℃ | false
          玉ねぎ | タマネギ | false
          """)
  void onlyDecorationIsForgivenOfTheSameContent(String one, String other, boolean same) {
    assertEquals(same, SameContent.of(recipe(one, "焼く"), recipe(other, "焼く")));
    assertEquals(same, SameContent.of(recipe("1", one), recipe("1", other)));
    assertFalse(SameContent.of(recipe(one, "♪"), recipe(one, "♪")));
  }

  private static Recipe recipe(String amount, String step) {
    return new Recipe(
        "",
        "",
        "",
        List.of(new Ingredient("塩", amount)),
        List.of(step),
        "",
        Optional.empty(),
        OptionalInt.empty(),
        "",
        "");
  }

  @Test
  void aContributedFeatureAnalysesEachRecipeOnceAndFillsTheRightRows() throws IOException {
    take(IntStream.range(0, 900).mapToObj(i -> "'reports':" + i).toArray(String[]::new));
    var column = new FeatureColumn("both", "Both", "両方", true);
    var analyses = new AtomicInteger();
    PairFeature feature =
        new PairFeature() {
          @Override
          public List<FeatureColumn> columns() {
            return List.of(column);
          }

          @Override
          public PairFeature.Measure open(Corpus of, Consumer<String> notes, Progress progress) {
            return new PerRecipeMeasure<Integer>(
                stored -> {
                  analyses.incrementAndGet();
                  return stored.recipe().reports().orElseThrow();
                },
                (a, b, out) -> out.accept(column, OptionalDouble.of(1000 * a + b)));
          }
        };
    var random = new Random(1);
    List<RecipePair> pairs =
        IntStream.range(0, 3000)
            .mapToObj(i -> new RecipePair(i % 900, random.nextInt(900)))
            .toList();
    FeatureTable table =
        new PairFeatures(List.of(feature)).measure(corpus, pairs, List.of(column), Progress.NONE);
    for (int row = 0; row < pairs.size(); row++) {
      RecipePair pair = pairs.get(row);
      assertEquals(1000 * pair.recipe() + pair.original(), table.value(row, "both").orElseThrow());
    }
    assertEquals(900, analyses.get());
  }

  @Test
  void aTableOfPairsKeepsItsColumnsAndNamesABadRow() throws IOException {
    take("'steps':['卵を焼く']", "'steps':['卵を焼く']");
    Path file = Files.writeString(folder.resolve("p.csv"), "Recipe,original,label\nr1,r0,exact\n");
    PairTable pairs = PairTable.read(file, corpus, Progress.NONE);
    PairFeatures features = PairFeatures.installed(Services.NONE);
    List<String> rows = new ArrayList<>();
    pairs
        .with(
            features.measure(
                corpus,
                pairs.pairs(),
                features.named(List.of("text_similarity", "same_author")),
                Progress.NONE))
        .rows()
        .accept(row -> rows.add(Json.text(row).replace('"', '\'')));
    assertEquals(
        List.of(
            "{'Recipe':'r1','original':'r0','label':'exact','text_similarity':1.0,'same_author':null}"),
        rows);
    Files.writeString(file, "recipe,original\nr1,r0\nr9,r0\n");
    String refusal =
        assertThrows(Problem.class, () -> PairTable.read(file, corpus, Progress.NONE)).getMessage();
    assertTrue(refusal.contains("row 3") && refusal.contains("r9"), refusal);
  }
}
