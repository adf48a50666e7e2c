package org.ajimi.detector;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.labelling.AnswerRecorder;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.detector.judging.CopyProposal;
import org.ajimi.detector.judging.Detection;
import org.ajimi.detector.judging.PairVerdict;
import org.ajimi.detector.labels.CampaignLabels;
import org.ajimi.detector.labels.FoldGrouping;
import org.ajimi.detector.labels.LabelFile;
import org.ajimi.detector.labels.LabelledPair;
import org.ajimi.detector.labels.LabelledPairs;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.detector.labels.TrainingSetBuilder;
import org.ajimi.detector.learning.Classifier;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.model.form.Question;
import org.ajimi.project.Project;
import org.ajimi.tables.Sheet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a campaign's labels to the exports, in a project of dishes "o" and later versions "c". */
class DetectorTest {
  private static final int DISHES = 40;
  private static final List<String> FEATURES = List.of(FeatureColumn.TEXT, FeatureColumn.MORPHEMES);

  @TempDir Path folder;
  private Project project;
  private Corpus corpus;

  /**
   * Dishes 0 to 5 are copied whole and the other even ones in part. The rest share only a phrase.
   */
  @BeforeEach
  void importRecipes() throws IOException {
    project = Project.openOrCreate(folder);
    corpus = new Corpus(project);
    var random = new Random(1);
    var lines = new StringBuilder();
    for (int dish = 0; dish < DISHES; dish++) {
      String steps = words(random, 20);
      int kept = dish < 6 ? 20 : dish % 2 == 0 ? 15 + random.nextInt(4) : 2 + random.nextInt(6);
      lines.append(recipe("o" + dish, steps, "2020-01-01"));
      lines.append(
          recipe(
              "c" + dish,
              steps.substring(0, 6 * kept) + words(random, 20 - kept),
              dish == 5 ? "2020-01-01" : "2021-01-01"));
    }
    load(lines.toString());
  }

  @AfterEach
  void close() {
    project.close();
  }

  private static String words(Random random, int count) {
    return IntStream.range(0, 6 * count)
        .mapToObj(at -> at % 6 == 5 ? " " : Character.toString('a' + random.nextInt(26)))
        .collect(Collectors.joining());
  }

  private static String recipe(String id, String steps, String posted) {
    return "%s,dish,salt,%s,%s\n".formatted(id, steps, posted);
  }

  private void load(String lines) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("recipes.csv"), "id,title,ingredients,steps,posted\n" + lines);
    ImportRecipes.run(corpus, new ImportRequest(List.of(file), Map.of(), true, ""), Progress.NONE);
  }

  private Campaign campaign(String name, OptionalInt overlap) {
    List<NewItem> items =
        IntStream.range(0, DISHES)
            .mapToObj(dish -> NewItem.pair("" + dish, "c" + dish, "o" + dish, Map.of()))
            .toList();
    var request =
        new NewCampaign(
            name,
            FormSource.named(FormSource.DUPLICATES),
            items,
            List.of("a", "b"),
            overlap,
            1,
            "");
    return CreateCampaign.run(
            corpus, request, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE)
        .campaign();
  }

  private static void label(Campaign campaign, String annotator, String item, String label) {
    var recorder = new AnswerRecorder(campaign, annotator, Clock.systemUTC());
    Question question = campaign.form().getQuestions().get(0);
    recorder.respond(
        recorder.itemNamed(item),
        question,
        AnswerRecorder.labelling(question, label, ""),
        Duration.ZERO);
  }

  private DetectorFile train() throws IOException {
    return train(FEATURES, Optional.of(Classifier.SVM), DISHES);
  }

  private DetectorFile train(List<String> features, Optional<Classifier> classifier, int dishes)
      throws IOException {
    String rows =
        IntStream.range(6, dishes)
            .mapToObj(dish -> "c%d,o%1$d,%d\n".formatted(dish, 1 - dish % 2))
            .collect(Collectors.joining());
    Path table = Files.writeString(folder.resolve("labels.csv"), "recipe,original,label\n" + rows);
    var builder =
        new TrainingSetBuilder(
            LabelFile.read(table, Progress.NONE),
            Optional.of(corpus),
            PairFeatures.installed(Services.NONE));
    return new TrainDetector(
            DetectorFile.named(project, "mine"), features, classifier, FoldGrouping.AUTO, 1)
        .run(builder, Clock.systemUTC(), Progress.NONE)
        .file();
  }

  private Detection detection() throws IOException {
    return new Detection(
        corpus,
        Services.NONE,
        train().read(),
        CampaignLabels.read(corpus, List.of(), Services.ON_CLASS_PATH, Progress.NONE),
        0.5);
  }

  private static List<String> column(Sheet sheet, String name) {
    List<String> cells = new ArrayList<>();
    sheet.rows().accept(row -> cells.add(row.path(name).asText()));
    return cells;
  }

  private Set<String> proposed(CopyProposal.Action action) throws IOException {
    return Set.copyOf(
        column(
            detection().ofScan(ScanRequest.PUBLISHED, Progress.NONE).recipesTo(action), "recipe"));
  }

  @Test
  void wholeCopiesAreRemovedUnlessTheirOrderIsUnknownAndPartCopiesRankLower() throws IOException {
    assertEquals(Set.of("c0", "c1", "c2", "c3", "c4"), proposed(CopyProposal.Action.REMOVE));
    assertEquals(
        IntStream.range(3, DISHES / 2).mapToObj(half -> "c" + 2 * half).collect(Collectors.toSet()),
        proposed(CopyProposal.Action.LOWER));
    assertEquals(1, proposed(CopyProposal.Action.REVIEW).size());
  }

  @Test
  void peopleOverrideTheDetectorAndTheLeadOverridesThem() throws IOException {
    Campaign campaign = campaign("pilot", OptionalInt.empty());
    label(campaign, "a", "0", "distinct");
    label(campaign, "a", "7", "exact");
    assertEquals(
        List.of(),
        CampaignLabels.read(corpus, List.of(), Services.ON_CLASS_PATH, Progress.NONE).pairs());
    assertTrue(
        proposed(CopyProposal.Action.REVIEW).contains("c0"), "one of two has called it distinct");
    label(campaign, "b", "0", "distinct");
    label(campaign, "b", "7", "exact");
    for (String item : List.of("1", "2", "3")) {
      label(campaign, "a", item, "exact");
      label(campaign, "b", item, item.equals("3") ? "partial" : "distinct");
    }
    new Adjudication(campaign, "lead", Clock.systemUTC())
        .decide(
            CampaignSnapshot.of(campaign).itemNamed("2"),
            campaign.form().getQuestions().get(0),
            "exact",
            "");
    assertEquals(Set.of("c2", "c4", "c7"), proposed(CopyProposal.Action.REMOVE));
    assertTrue(proposed(CopyProposal.Action.REVIEW).contains("c1"));
    assertTrue(proposed(CopyProposal.Action.LOWER).contains("c3"));

    load(recipe("c7", "Rewritten since it was labelled", "2021-01-01"));
    assertEquals(Set.of("c2", "c4"), proposed(CopyProposal.Action.REMOVE));
  }

  @Test
  void aDecisionOverridesTheLabelsOfAnotherCampaign() {
    Campaign first = campaign("first", OptionalInt.empty());
    Campaign second = campaign("second", OptionalInt.empty());
    for (Campaign campaign : List.of(first, second)) {
      label(campaign, "a", "1", "exact");
      label(campaign, "b", "1", "distinct");
    }
    new Adjudication(first, "lead", Clock.systemUTC())
        .decide(
            CampaignSnapshot.of(first).itemNamed("1"),
            first.form().getQuestions().get(0),
            "distinct",
            "");
    assertEquals(
        List.of(Optional.of(PairLabel.DISTINCT)),
        CampaignLabels.read(corpus, List.of(), Services.ON_CLASS_PATH, Progress.NONE)
            .pairs()
            .stream()
            .map(LabelledPair::label)
            .toList());
  }

  @Test
  void aPendingPairThatTheCorpusLacksIsPassedOver() throws IOException {
    var gone = new LabelledPair("1", "gone", "o1", Optional.empty(), Map.of(), problem -> problem);
    var labels = new LabelledPairs("purged", List.of(), List.of(gone), Set.of(), List.of());
    var detection = new Detection(corpus, Services.NONE, train().read(), labels, 0.5);
    assertEquals(DISHES, detection.ofTable(allPairs(), Progress.NONE).verdicts().size());
  }

  @Test
  void aTableOfPairsIsJudgedWithoutItsLabelsAndTheRightWayRound() throws IOException {
    Path pairs =
        Files.writeString(
            folder.resolve("pairs.csv"),
            "recipe,original,label\nc7,o7,exact\no0,c0,distinct\nc8,o8,distinct\no1,o1,\n");
    Sheet table = detection().ofTable(pairs, Progress.NONE).table(Progress.NONE);
    assertEquals(List.of("c7", "c0", "c8", "o1"), column(table, "recipe"));
    assertEquals(List.of("distinct", "exact", "partial", "exact"), column(table, "label"));
    assertEquals(List.of("null", "remove", "lower", "null"), column(table, "action"));
  }

  @Test
  void orderingMovesOnlyUnansweredSinglePairsAndPutsTheLeastCertainFirst() throws IOException {
    Campaign campaign = campaign("second", OptionalInt.of(10));
    CampaignSnapshot before = CampaignSnapshot.of(campaign);
    Map<String, ItemFacts> facts =
        before.items().stream().collect(Collectors.toMap(ItemFacts::item, item -> item));
    List<String> singles =
        before.queue("a").stream()
            .filter(id -> facts.get(id).role() == ItemFacts.Role.SINGLE)
            .toList();
    label(campaign, "a", singles.get(3), "distinct");
    Detector detector = train().read();
    assertEquals(
        29,
        new OrderByUncertainty(corpus, PairFeatures.installed(Services.NONE), detector)
            .run(campaign, Progress.NONE)
            .pairs());

    List<String> after = CampaignSnapshot.of(campaign).queue("a");
    assertEquals(Set.copyOf(before.queue("a")), Set.copyOf(after));
    List<PairVerdict> verdicts = detection().ofTable(allPairs(), Progress.NONE).verdicts();
    List<Double> certainty = new ArrayList<>();
    for (int place = 0; place < after.size(); place++) {
      String id = after.get(place);
      if (singles.contains(id) && !id.equals(singles.get(3))) {
        certainty.add(Math.abs(verdicts.get(facts.get(id).position()).probability() - 0.5));
      } else {
        assertEquals(before.queue("a").get(place), id);
      }
    }
    assertEquals(14, certainty.size());
    assertEquals(certainty.stream().sorted().toList(), certainty);
  }

  @Test
  void orderingPutsLastWhatAnotherCampaignHas() throws IOException {
    campaign("pilot", OptionalInt.empty());
    Detector detector = train().read();
    List<NewItem> items = new ArrayList<>();
    for (int dish = 0; dish < 10; dish++) {
      items.add(NewItem.pair("old" + dish, "c" + (dish + 10), "o" + (dish + 10), Map.of()));
      items.add(NewItem.pair("new" + dish, "c" + dish, "o" + (dish + 1), Map.of()));
    }
    var form = FormSource.named(FormSource.DUPLICATES);
    var request = new NewCampaign("next", form, items, List.of("a"), OptionalInt.of(0), 1, "");
    Campaign next =
        CreateCampaign.run(
                corpus, request, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE)
            .campaign();
    assertEquals(
        new OrderByUncertainty.Ordered(20, 10, List.of()),
        new OrderByUncertainty(corpus, PairFeatures.installed(Services.NONE), detector)
            .run(next, Progress.NONE));
    CampaignSnapshot snapshot = CampaignSnapshot.of(next);
    Map<String, String> names =
        snapshot.items().stream().collect(Collectors.toMap(ItemFacts::item, ItemFacts::name));
    assertTrue(
        snapshot.queue("a").stream().limit(10).allMatch(id -> names.get(id).startsWith("new")));
  }

  private Path allPairs() throws IOException {
    return Files.write(
        folder.resolve("all.csv"),
        Stream.concat(
                Stream.of("recipe,original"),
                IntStream.range(0, DISHES).mapToObj(dish -> "c" + dish + ",o" + dish))
            .toList());
  }

  @Test
  void aFewLabelsLeaveTheBuiltInDetectorAsItIsAndItSaysWhatItRestsOn() throws IOException {
    Detector refined = train(List.of(), Optional.empty(), 9).read();
    assertEquals(Detector.builtIn().model().json(), refined.model().json());
    for (Detector each : List.of(Detector.builtIn(), refined)) {
      assertEquals(1, each.caveats().size());
      assertTrue(each.caveats().get(0).contains("model-labelled"));
    }
    assertEquals(List.of(), train().read().caveats());
  }

  @ParameterizedTest
  @CsvSource({"rare_words,1", "text_similarity,0"})
  void anEarlierReleasesDetectorJudgesAndSaysIfItsFeaturesHaveChanged(String feature, int notes)
      throws IOException {
    DetectorFile file = train(List.of(feature), Optional.of(Classifier.MLP), DISHES);
    assertEquals(List.of(), file.read().caveats());
    Files.writeString(
        file.path(), Files.readString(file.path()).replaceFirst(",\"features_edition\":\\d+", ""));
    var none = new LabelledPairs("none", List.of(), List.of(), Set.of(), List.of());
    var result =
        new Detection(corpus, Services.NONE, file.read(), none, 0.5)
            .ofTable(allPairs(), Progress.NONE);
    assertEquals(
        notes, result.notes().stream().filter(it -> it.contains("Train it again")).count());
    assertEquals(23, result.verdicts().stream().filter(it -> it.label().isDuplicate()).count());
  }

  @Test
  void aNewerOrForeignFileIsNeitherReadNorReplaced() throws IOException {
    DetectorFile file = train();
    assertEquals("labels.csv", file.read().provenance().path("labels").asText());
    String newer = Files.readString(file.path()).replace("\"version\":1", "\"version\":3");
    for (String text : List.of(newer, "{\"mine\": 1}", newer.substring(0, 100))) {
      Files.writeString(file.path(), text);
      String message = assertThrows(Problem.class, file::read).getMessage();
      assertTrue(message.contains(text.equals(newer) ? "format 3" : "not a detector"), message);
      assertThrows(Problem.class, this::train);
      assertEquals(text, Files.readString(file.path()));
    }
    assertThrows(Problem.class, () -> DetectorFile.named(project, "../outside"));
  }
}
