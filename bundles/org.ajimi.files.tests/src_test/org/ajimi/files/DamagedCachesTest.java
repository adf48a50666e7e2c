package org.ajimi.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.dictionary.dishes.TitleCollection;
import org.ajimi.dictionary.ingredients.ClusterRequest;
import org.ajimi.dictionary.ingredients.IngredientStatistics;
import org.ajimi.dictionary.ingredients.Word2VecOptions;
import org.ajimi.duplicates.SavedScan;
import org.ajimi.duplicates.ScanCorpus;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.fixtures.Damage;
import org.ajimi.picking.IngredientPicker;
import org.ajimi.picking.PickRule;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Whatever happens to a file under {@code cache/}, results stay the same. Photos, which need a
 * model, and the undo history, which cannot be computed again, are tested in their own bundles.
 */
class DamagedCachesTest {
  private static final List<String> FOODS =
      List.of("卵", "玉ねぎ", "たまねぎ", "豆腐", "豚肉", "にんじん", "塩", "砂糖", "バター", "キャベツ");
  private static final List<String> VERBS = List.of("切る", "炒める", "煮る", "混ぜる", "焼く", "蒸す");

  enum Use {
    TITLES(DamagedCachesTest::titles),
    SEARCH(DamagedCachesTest::search),
    SCAN(DamagedCachesTest::scan),
    FEATURES(DamagedCachesTest::features),
    INGREDIENTS(DamagedCachesTest::ingredients),
    PICKING(DamagedCachesTest::picking);

    private final Function<Corpus, Object> results;

    Use(Function<Corpus, Object> results) {
      this.results = results;
    }
  }

  private final Random random = new Random(1);
  @TempDir Path folder;
  private Corpus corpus;

  @BeforeEach
  void open() throws IOException {
    corpus = new Corpus(Project.openOrCreate(folder.resolve("project")));
    add(0, 300);
  }

  @AfterEach
  void close() {
    corpus.project().close();
  }

  private String any(List<String> words) {
    return words.get(random.nextInt(words.size()));
  }

  private void add(int first, int count) throws IOException {
    List<String> rows = new ArrayList<>();
    for (int id = first; id < first + count; id++) {
      ObjectNode recipe =
          Json.object()
              .put("id", "r" + id)
              .put("title", any(FOODS) + "と" + any(FOODS) + "のスープ")
              .put("author", "u" + random.nextInt(9))
              .put("category", "c" + random.nextInt(4))
              .put("posted", (2000 + random.nextInt(20)) + "-01-01");
      var ingredients = recipe.putArray("ingredients");
      var steps = recipe.putArray("steps");
      for (int line = 0; line < 3; line++) {
        String food = any(FOODS);
        ingredients.addObject().put("name", food);
        steps.add(food + "を" + any(VERBS));
      }
      rows.add(Json.text(recipe));
    }
    Path file = Files.write(folder.resolve("recipes.jsonl"), rows);
    ImportRecipes.run(corpus, ImportRequest.of(file), Progress.NONE);
  }

  @ParameterizedTest
  @EnumSource
  void noDamagedFileIsBelieved(Use use) throws IOException {
    // Some files are written only when the corpus has grown since the last use.
    use.results.apply(corpus);
    add(300, 30);
    Damage.assertHarmless(
        corpus.project().cache(""), use == Use.SEARCH ? 12 : 4, () -> use.results.apply(corpus));
  }

  private static Object titles(Corpus corpus) {
    TitleCollection titles = TitleCollection.of(corpus, corpus.version(), Progress.NONE);
    return IntStream.range(0, titles.size()).mapToObj(titles::get).toList();
  }

  private static Object search(Corpus corpus) {
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      List<Object> results = new ArrayList<>(index.categories());
      for (String food : FOODS) {
        for (String verb : VERBS) {
          int[] found = index.find(RecipeQuery.of(food + "を" + verb), Progress.NONE);
          assertFalse(found.length == 0);
          results.addAll(List.of(Arrays.toString(found), index.overview(found)));
        }
      }
      return results;
    }
  }

  private static Object scan(Corpus corpus) {
    var saved =
        SavedScan.readOrRun(corpus, ScanRequest.DEFAULT, Services.NONE, Progress.NONE).candidates();
    assertFalse(saved.isEmpty());
    assertEquals(
        saved, ScanCorpus.run(corpus, ScanRequest.DEFAULT, Progress.NONE).scan().candidates());
    return saved;
  }

  private static Object features(Corpus corpus) {
    var features = PairFeatures.installed(Services.NONE);
    List<RecipePair> pairs = IntStream.range(1, 40).mapToObj(i -> new RecipePair(i, 0)).toList();
    var table = features.measure(corpus, pairs, features.columns(), Progress.NONE);
    return IntStream.range(0, pairs.size()).mapToObj(i -> table.fill(i, Json.object())).toList();
  }

  /** Training on one thread gives the same vectors each time. */
  private static Object ingredients(Corpus corpus) {
    ClusterRequest usual = ClusterRequest.DEFAULT;
    var word2vec = new Word2VecOptions(OptionalInt.of(2), 1, 1);
    IngredientStatistics statistics =
        IngredientStatistics.of(
            corpus,
            new ClusterRequest(usual.method(), usual.thresholds(), word2vec),
            Progress.NONE);
    return List.of(
        statistics.names(),
        statistics.examples().stream().map(Arrays::toString).toList(),
        IntStream.range(0, statistics.vectors().size())
            .mapToObj(name -> Arrays.toString(statistics.vectors().row(name)))
            .toList());
  }

  private static Object picking(Corpus corpus) {
    IngredientPicker picker = IngredientPicker.open(corpus.project(), Progress.NONE);
    return List.of(
        picker.pick("卵、バター、豆腐、キャベツ", PickRule.DEFAULT, 5, 5),
        IntStream.range(0, corpus.version().size()).mapToObj(picker::namesIn).toList());
  }
}
