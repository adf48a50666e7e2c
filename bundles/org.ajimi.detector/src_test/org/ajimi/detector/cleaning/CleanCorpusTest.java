package org.ajimi.detector.cleaning;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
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
import java.util.stream.IntStream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.labelling.AnswerRecorder;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Folders;
import org.ajimi.core.LockFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.ProjectFiles;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.detector.Detector;
import org.ajimi.detector.decisions.CopyDecision;
import org.ajimi.detector.decisions.DecisionFile;
import org.ajimi.detector.decisions.RecipeMark;
import org.ajimi.detector.families.CopyFamilies;
import org.ajimi.detector.families.CopyFamily;
import org.ajimi.detector.families.DropLevel;
import org.ajimi.detector.families.FamilySearch;
import org.ajimi.detector.families.LikelyCopies;
import org.ajimi.detector.judging.CopyProposal;
import org.ajimi.detector.judging.Detection;
import org.ajimi.detector.judging.DetectionResult;
import org.ajimi.detector.labels.LabelledPairs;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.model.form.Question;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an import to the cleaned corpus, with the built-in detector and people's decisions. */
class CleanCorpusTest {
  private static final String HEADER = "id,title,ingredients,steps,posted,reports,summary\n";
  private static final String STEW = "\"豚肉\n玉ねぎ\nじゃがいも\n醤油\nみりん\",豚肉と玉ねぎを炒め、じゃがいもを加えて醤油とみりんで15分煮る。";
  private static final String KIT = "\"具材 1パック\nソース 1パック\",内鍋に入れてスタートを押す。";

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void open() {
    project = Project.openOrCreate(folder.resolve("project"));
  }

  @AfterEach
  void close() {
    project.close();
  }

  private void load(String... rows) throws IOException {
    Path file = Files.writeString(folder.resolve("in.csv"), HEADER + String.join("\n", rows));
    var request = new ImportRequest(List.of(file), Map.of(), true, "");
    assertEquals(0, ImportRecipes.run(new Corpus(project), request, Progress.NONE).rejected());
  }

  private static String stew(String id, String rest) {
    return id + ",肉じゃが," + STEW + "," + rest;
  }

  private CopyFamilies families() {
    return FamilySearch.run(
            new Corpus(project), Detector.usual(project), Services.ON_CLASS_PATH, Progress.NONE)
        .families(Progress.NONE);
  }

  private List<String> removed(DropLevel level) {
    List<String> rows = new ArrayList<>();
    new CleanCorpus(families(), level)
        .removed()
        .rows()
        .accept(row -> rows.add(row.get("recipe").asText() + ">" + row.get("kept").asText()));
    return rows;
  }

  private void decide(CopyDecision.Action action, String id) {
    CopyFamilies families = families();
    new DecisionFile(project).add(List.of(families.decision(action, families.ids().number(id))));
  }

  @Test
  void keepsTheEarliestThenTheMostReportedThenTheFullestThenTheFirst() throws IOException {
    load(stew("z", ",,"), stew("a", ",,"));
    assertEquals(List.of("a>z"), removed(DropLevel.EXACT));
    load(stew("full", ",,冬の定番"));
    assertEquals(List.of("z>full", "a>full"), removed(DropLevel.EXACT));
    load(stew("liked", ",3,"));
    assertEquals(List.of("z>liked", "a>liked", "full>liked"), removed(DropLevel.EXACT));
    load(stew("late", "2021-01-01,9,"), stew("early", "2020-01-01,,"));
    assertTrue(removed(DropLevel.EXACT).stream().allMatch(row -> row.endsWith(">early")));

    Path out = folder.resolve("clean.jsonl");
    assertEquals(1, new CleanCorpus(families(), DropLevel.EXACT).write(out, Progress.NONE));
    assertEquals("early", Json.parse(Files.readString(out)).get("id").asText());
  }

  @Test
  void kitsAndPlaceholdersStayUntilAcceptedAndASiteIsNotToldToRemoveThem() throws IOException {
    load(
        "k1,ボルシチ," + KIT + ",2020-01-01,,",
        "k2,クラムチャウダー," + KIT + ",2020-02-01,,",
        "k3,簡単クラムチャウダー," + KIT + ",2020-03-01,,",
        "p1,なます,,作り方の記載なし,,,",
        "p2,すいとん,,作り方の記載なし,,,");
    assertEquals(List.of("k3>k2"), removed(DropLevel.EXACT));
    assertEquals(List.of("k3>k2"), removed(DropLevel.PARTIAL));
    assertEquals(1, families().all().size());

    var none = new LabelledPairs("", List.of(), List.of(), Set.of(), List.of());
    DetectionResult detected =
        new Detection(
                new Corpus(project), Services.ON_CLASS_PATH, Detector.usual(project), none, 0.5)
            .ofPairs(List.of(new RecipePair(1, 0)), families().ids(), Progress.NONE);
    assertEquals(CopyProposal.Action.REVIEW, detected.proposal(0).orElseThrow().action());

    decide(CopyDecision.Action.ACCEPT, "k3");
    assertEquals(List.of("k2>k1", "k3>k1"), removed(DropLevel.EXACT));
  }

  @Test
  void theSearchForIdenticalRecipesDropsWhatTheFullSearchDropsAsExact() throws IOException {
    var random = new Random(1);
    List<String> titles = List.of("肉じゃが", "簡単肉じゃが", "豚汁", "ボルシチ");
    List<String> contents = List.of(STEW, STEW.replaceFirst("\\d", "7"), KIT, ",作り方の記載なし");
    load(
        IntStream.range(0, 40)
            .mapToObj(
                id ->
                    "r%d,%s,%s,,%d,"
                        .formatted(
                            id,
                            titles.get(random.nextInt(titles.size())),
                            contents.get(random.nextInt(contents.size())),
                            random.nextInt(9)))
            .toArray(String[]::new));
    CopyFamilies identical =
        FamilySearch.ofIdentical(
                new Corpus(project), Detector.usual(project), Services.ON_CLASS_PATH, Progress.NONE)
            .families(Progress.NONE);
    int[] staying = new CleanCorpus(identical, DropLevel.EXACT).staying();
    assertTrue(staying.length < 30);
    assertArrayEquals(new CleanCorpus(families(), DropLevel.EXACT).staying(), staying);
  }

  private Optional<List<String>> likelyCopiesOf(String id) {
    var corpus = new Corpus(project);
    return new LikelyCopies(corpus)
        .of(corpus.get(id).recipe())
        .map(copies -> copies.stream().map(it -> it.stored().recipe().id()).sorted().toList());
  }

  @Test
  void aRecipesLikelyCopiesFollowSplitsAndAreForgottenWithAChange() throws IOException {
    load(stew("a", ",,"), stew("b", ",,"), stew("c", ",,"), "p,なます,,作り方の記載なし,,,");
    assertEquals(Optional.empty(), likelyCopiesOf("a"));
    families();
    assertEquals(Optional.of(List.of("b", "c")), likelyCopiesOf("a"));
    assertEquals(Optional.of(List.of("a", "c")), likelyCopiesOf("b"));
    assertEquals(Optional.of(List.of()), likelyCopiesOf("p"));
    decide(CopyDecision.Action.SPLIT, "c");
    assertEquals(Optional.of(List.of("a")), likelyCopiesOf("b"));
    new DecisionFile(project).undo();
    assertEquals(Optional.of(List.of("a", "b")), likelyCopiesOf("c"));
    load(stew("d", ",,"));
    assertEquals(Optional.empty(), likelyCopiesOf("a"));
  }

  @Test
  void aLabelOverridesTheSameContent() throws IOException {
    load(stew("a", ",,"), stew("b", ",,"));
    labelDistinct();
    assertEquals(List.of(), families().all());
  }

  @Test
  void aLabelOfDistinctHoldsForIdenticalRecipesToo() throws IOException {
    load(stew("a", ",,"), stew("twin", ",5,"), stew("b", ",,").replace("15分", "16分"));
    assertEquals(List.of("a>twin", "b>twin"), removed(DropLevel.PARTIAL));
    labelDistinct();
    assertEquals(List.of("a>twin"), removed(DropLevel.PARTIAL));
  }

  @Test
  void aSplitHoldsForIdenticalRecipesImportedLater() throws IOException {
    load(stew("a", ",,"), stew("b", ",1,").replace("15分", "16分"));
    decide(CopyDecision.Action.SPLIT, "a");
    load(stew("twin", ",5,"));
    assertEquals(List.of("a>twin"), removed(DropLevel.PARTIAL));
  }

  private void labelDistinct() {
    var request =
        new NewCampaign(
            "pilot",
            FormSource.named(FormSource.DUPLICATES),
            List.of(NewItem.pair("1", "b", "a", Map.of())),
            List.of("x"),
            OptionalInt.empty(),
            1,
            "");
    Campaign campaign =
        CreateCampaign.run(
                new Corpus(project),
                request,
                Services.ON_CLASS_PATH,
                Clock.systemUTC(),
                Progress.NONE)
            .campaign();
    var recorder = new AnswerRecorder(campaign, "x", Clock.systemUTC());
    Question question = campaign.form().getQuestions().get(0);
    recorder.respond(
        recorder.itemNamed("1"),
        question,
        AnswerRecorder.labelling(question, "distinct", ""),
        Duration.ZERO);
  }

  @Test
  void decisionsOutlastImportsAndARestoreAndLapseWithAChange() throws IOException {
    String kit = ",ボルシチ," + KIT + ",,,";
    String other = ",ポトフ," + KIT + ",,,";
    load("a" + kit, "b" + other, stew("s1", ",,"), stew("s2", ",,"));
    decide(CopyDecision.Action.KEEP, "b");
    decide(CopyDecision.Action.ACCEPT, "b");
    decide(CopyDecision.Action.SPLIT, "s2");
    assertEquals(List.of("a>b"), removed(DropLevel.EXACT));
    new DecisionFile(project).undo();
    assertEquals(List.of("a>b", "s2>s1"), removed(DropLevel.EXACT));
    new DecisionFile(project).redo();
    assertThrows(Problem.class, new DecisionFile(project)::redo);
    assertFalse(
        Files.readString(project.folder().resolve(ProjectFiles.COPY_DECISIONS)).contains("ボルシチ"));

    Path backup = project.backups().take().file();
    project.close();
    BackupRestorer.run(backup, folder.resolve("restored"));
    project = Project.open(folder.resolve("restored"));
    load(
        stew("s2", ",,"),
        "c,シチュー," + KIT + ",2001-01-01,,",
        "b" + other,
        stew("s1", ",,"),
        "a" + kit);
    assertEquals(List.of("a>b"), removed(DropLevel.PARTIAL));
    assertEquals(1, families().count(CopyFamily.Status.REVIEW));
    assertEquals(Optional.empty(), families().lapseNote());

    load("a,ミネストローネ," + KIT + ",,,");
    assertEquals(List.of(), removed(DropLevel.PARTIAL));
    assertTrue(families().lapseNote().orElseThrow().endsWith("1 (a)."));
  }

  @Test
  void writersThatRaceLoseNothingAndDamageIsNamed() throws IOException {
    List<RecipeMark> keeper = List.of(new RecipeMark("k", "0"));
    IntStream.range(0, 40)
        .parallel()
        .mapToObj(at -> List.of(new RecipeMark("" + at, "0")))
        .map(others -> new CopyDecision(CopyDecision.Action.ACCEPT, keeper, others))
        .forEach(decision -> new DecisionFile(project).add(List.of(decision)));
    assertEquals(40, Set.copyOf(new DecisionFile(project).read()).size());

    Path file = project.folder().resolve(ProjectFiles.COPY_DECISIONS);
    String damaged = Files.readString(file) + "{\"action\":";
    Files.writeString(file, damaged);
    assertTrue(
        assertThrows(Problem.class, new DecisionFile(project)::undo).getMessage().contains("42"));
    assertEquals(damaged, Files.readString(file));
  }

  @Test
  void aScratchProjectClearsAwayItselfAndThoseOfDeadProcessesOnly() throws IOException {
    Path parent = Files.createDirectory(folder.resolve("tmp"));
    Files.createDirectories(parent.resolve("ajimi-scratch-999999999-1/database"));
    Path mine = Files.createDirectory(parent.resolve("ajimi-scratch-notes"));
    Path elsewhere = Files.createDirectory(parent.resolve("ajimi-scratch-999999998-1"));
    try (var lock = LockFile.open(elsewhere.resolve("in-use.lock"))) {
      assertTrue(lock.tryLock());
      new ScratchProject(parent).close();
      assertTrue(Files.exists(elsewhere));
    }
    try (var first = new ScratchProject(parent)) {
      new ScratchProject(parent).close();
      assertEquals(Set.of(mine, first.project().folder()), Set.copyOf(Folders.list(parent)));
    }
    assertEquals(List.of(mine), Folders.list(parent));
  }
}
