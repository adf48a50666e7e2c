package org.ajimi.dictionary.ingredients;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLayout;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.dictionary.ingredients.clusters.LinkReason;
import org.ajimi.dictionary.search.DictionaryGlossary;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From imported recipes to proposals, decisions and search. */
class CurationTest {
  private static final ClusterRequest REQUEST = ClusterRequest.DEFAULT;
  private static final List<String> RECIPES =
      List.of("★玉ねぎ|塩・こしょう", "玉ねぎ(薄切り)|しお|塩", "【具】|たまねぎ|コショー", "玉葱|ブロッコリー|ブロッコリ", "アボカド|アボガド");

  private final Path folder;
  private final Project project;
  private final Corpus corpus;
  private final DictionaryFile dictionary;

  CurationTest(@TempDir Path folder) throws IOException {
    this.folder = folder;
    project = Project.openOrCreate(folder.resolve("project"));
    corpus = new Corpus(project);
    dictionary = new DictionaryFile(project, DictionaryKind.INGREDIENTS);
    dictionary.apply(DictionaryEdit.clear());
    add(RECIPES);
  }

  @AfterEach
  void close() {
    project.close();
  }

  private void add(List<String> recipes) throws IOException {
    List<String> rows = new ArrayList<>();
    for (String lines : recipes) {
      ObjectNode recipe = Json.object().put("title", "料理");
      var ingredients = recipe.putArray("ingredients");
      Stream.of(lines.split("\\|")).forEach(line -> ingredients.addObject().put("name", line));
      rows.add(Json.text(recipe));
    }
    Path file = Files.write(folder.resolve("recipes.jsonl"), rows);
    ImportRecipes.run(corpus, ImportRequest.of(file), Progress.NONE);
  }

  private IngredientStatistics statistics() {
    return IngredientStatistics.of(corpus, REQUEST, Progress.NONE);
  }

  private Clusters clusters() {
    return statistics().cluster(REQUEST, Progress.NONE).under(dictionary.read());
  }

  private void merge(String name, ClusterDecisions.Unticked rest, String... ticked) {
    dictionary.apply(
        ClusterDecisions.merge(
            clusters().of("玉ねぎ"), dictionary.read(), name, List.of(ticked), rest));
  }

  private int hits(String text) {
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      var query = RecipeQuery.of(text).widened(new DictionaryGlossary(), project);
      return index.find(query, Progress.NONE).length;
    }
  }

  @Test
  void searchUsesApprovedSynonymsAndNoProposals() {
    assertEquals(List.of("玉ねぎ", "たまねぎ", "玉葱"), clusters().of("玉葱").names());
    assertEquals(1, hits("玉葱"));
    merge("玉ねぎ", ClusterDecisions.Unticked.OPEN, "玉ねぎ", "玉葱");
    assertEquals(3, hits("玉葱"));
    assertTrue(clusters().of("玉葱").isOpen());
  }

  @Test
  void theCuratorPicksTheNameAndCanChangeTheirMind() {
    merge("オニオン", ClusterDecisions.Unticked.OPEN, "玉ねぎ", "たまねぎ", "玉葱");
    assertEquals("オニオン", clusters().of("玉葱").name());
    assertFalse(clusters().of("玉葱").isOpen());
    merge("たまねぎ", ClusterDecisions.Unticked.NEVER, "玉ねぎ", "たまねぎ");
    assertEquals(List.of("たまねぎ", "玉ねぎ"), clusters().of("玉ねぎ").names());
    assertTrue(dictionary.read().lines().contains(DictionaryLine.apart("たまねぎ", "玉葱")));
    dictionary.undo();
    assertEquals(4, clusters().of("オニオン").names().size());
  }

  @Test
  void bulkApprovalStopsAtTheGroundsGiven() {
    dictionary.apply(ClusterDecisions.mergeAll(clusters().all(), LinkReason.SPELLING));
    assertEquals(
        Map.of("こしょう", List.of("こしょう", "コショー"), "ブロッコリ", List.of("ブロッコリ", "ブロッコリー")),
        dictionary.read().groups());
    dictionary.apply(ClusterDecisions.mergeAll(clusters().all(), LinkReason.READING));
    assertEquals(
        List.of("アボカド"),
        ClusterSelection.OPEN.from(clusters(), "").stream().map(Cluster::name).toList());
    assertEquals(1, ClusterSelection.APPROVED.from(clusters(), "タマ").size());
  }

  @Test
  void examplesAreTheLinesAsWritten() {
    assertEquals(
        List.of("★玉ねぎ", "玉ねぎ(薄切り)"),
        IngredientExample.of("玉ねぎ", statistics(), corpus).stream()
            .map(IngredientExample::line)
            .toList());
  }

  @Test
  void aSurveyIsKeptUntilItIsDamagedOrOutOfDate() throws IOException {
    IngredientStatistics first = statistics();
    IngredientStatistics kept = IngredientStatistics.saved(corpus, REQUEST).orElseThrow();
    assertEquals(first.names(), kept.names());
    assertArrayEquals(first.vectors().row(1), kept.vectors().row(1));
    var reseeded = new Word2VecOptions(OptionalInt.empty(), REQUEST.word2vec().threads(), 2);
    var other = new ClusterRequest(REQUEST.method(), REQUEST.thresholds(), reseeded);
    assertEquals(Optional.empty(), IngredientStatistics.saved(corpus, other));

    Path file = project.cache("ingredients-guarded-v2.bin");
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Files.write(file, bytes);
    assertEquals(Optional.empty(), IngredientStatistics.saved(corpus, REQUEST));

    statistics();
    add(List.of("タマネギ"));
    assertEquals(4, clusters().of("玉ねぎ").names().size());
  }

  @Test
  void foodsThatTheTreeTellsApartAreNotProposed() {
    assertEquals(2, clusters().of("アボカド").names().size());
    List<String> both = List.of("アボカド", "アボガド");
    dictionary.apply(DictionaryEdit.accept(both).and(DictionaryEdit.setBroader(both, "果物")));
    assertEquals(List.of("アボカド"), clusters().of("アボカド").names());
  }

  @Test
  void scoresCountOnlyPairsThatBothSidesHave() throws IOException {
    Path file = folder.resolve("synonyms.csv");
    Files.writeString(file, "words\n玉ねぎ、玉葱、オニオン\n塩、こしょう\nたまねぎ\n");
    ClusteringScore score =
        ClusteringScore.of(
                corpus,
                REQUEST,
                ReferenceSynonyms.read(file, DictionaryLayout.HEADED),
                Progress.NONE)
            .get(0);
    assertEquals(new ClusteringScore(score.method(), 1, 5, 3, 2, 1), score);
    assertEquals(OptionalDouble.of(0.5), score.recall());
    dictionary.apply(DictionaryEdit.makeVariants(List.of("こしょう"), "塩"));
    ClusteringScore known =
        ClusteringScore.of(
                corpus,
                REQUEST,
                ReferenceSynonyms.read(file, DictionaryLayout.HEADED),
                Progress.NONE)
            .get(4);
    assertEquals("dictionary", known.method().key());
    assertEquals(new ClusteringScore(known.method(), 1, 5, 1, 2, 1), known);
  }
}
