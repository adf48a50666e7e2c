package org.ajimi.purge;

import static org.ajimi.purge.PurgeFixture.figures;
import static org.ajimi.purge.PurgeFixture.purgeWhole;
import static org.ajimi.purge.PurgeFixture.traces;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.OnEachBackend;
import org.ajimi.annotation.PurgedCampaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.TestServer;
import org.ajimi.annotation.exchange.packages.MergePackages;
import org.ajimi.annotation.exchange.packages.MergeResult;
import org.ajimi.annotation.exchange.packages.PackageExchange;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.annotation.exchange.packages.WritePackages;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.fixtures.Traces;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.FolderLock;
import org.ajimi.project.Project;
import org.ajimi.project.PurgeRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class PurgeTest {
  private static final String ORIGIN = "{\"dish_dictionary_version\": \"\"}";

  @TempDir Path folder;

  private PurgeFixture fixture(Backend backend) throws IOException {
    return new PurgeFixture(backend, folder.resolve("lead"));
  }

  private static void refused(String words, Runnable action) {
    String message = assertThrows(Problem.class, action::run).getMessage();
    assertTrue(message.contains(words), message);
  }

  private static PurgePlan plan(Project project) {
    return ProjectPurge.plan(project, PurgeFixture.SERVICES, Progress.NONE);
  }

  @OnEachBackend
  void noTraceStaysAndEveryFigureDoes(Backend backend) throws IOException {
    try (var fixture = fixture(backend)) {
      Project project = fixture.project;
      project.backups().writeTo(fixture.home.resolve("by hand.zip"));
      new WritePackages(fixture.pilot, PurgeFixture.CLOCK, Progress.NONE)
          .items(fixture.home.resolve("packages"), List.of("a"));
      Files.writeString(Folders.create(project.cache("anything")).resolve("new.bin"), "秘手順文");
      fixture.lead.file("database/.ajimi-0-1.draft/work.mv.db", "秘手順文");
      List<Object> before = figures(project);
      for (String marker : backend == Backend.H2 ? PurgeFixture.MARKERS : List.<String>of()) {
        Set<String> files = new Traces(List.of(marker)).under(fixture.home);
        assertTrue(
            files.contains(
                marker.equals("secret-extra") ? "database/corpus.mv.db" : "database/work.mv.db"),
            marker);
      }
      assertTrue(
          traces(fixture.home)
              .containsAll(List.of("by hand.zip", "packages/pilot-a.ajimi", "in/photos/3.png")));
      PurgePlan plan = plan(project);
      assertEquals(List.of(), plan.of(FileKind.UNKNOWN));
      assertEquals(List.of("a", "b"), plan.content().annotators());
      assertFalse(plan.isClean());

      PurgeResult result = PurgeFixture.purge(project, Progress.NONE);
      assertEquals(List.of(), result.problems());
      assertEquals(PurgeFixture.withInputs("packages/pilot-a.ajimi"), traces(fixture.home));
      assertTrue(plan(project).isClean());
      for (String text : List.of(result.outcome(), plan(project).text())) {
        assertTrue(text.contains("Recipes remain"), text);
        traces(fixture.home).forEach(name -> assertTrue(text.contains(name), name));
      }
      assertEquals(8, plan(project).of(FileKind.PHOTO).size());

      PurgePlan rest = plan(project).deleting(plan(project).deletable());
      assertFalse(rest.isClean());
      result =
          ProjectPurge.run(project, rest, PurgeFixture.SERVICES, PurgeFixture.CLOCK, Progress.NONE);
      assertFalse(result.json().path("recipes_left").asBoolean(true));
      assertEquals(Set.of(), traces(fixture.home));
      assertEquals(before, figures(project));
      assertEquals(
          Map.of("group", "g1", "text_similarity", "0.5"),
          CampaignSnapshot.of(fixture.pilot).itemNamed("1").attributes());
      BackupRestorer.run(fixture.home.resolve("by hand.zip"), folder.resolve("restored"));
      try (Project restored = Project.open(folder.resolve("restored"))) {
        assertEquals(before, figures(restored));
      }
    }
    assertEquals(Set.of(), traces(folder));
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "AJIMI_TEST_POSTGRES", matches = ".+")
  void aServersFilesLoseTheTextOnceOlderTransactionsEnd() throws Exception {
    try (var fixture = fixture(Backend.POSTGRES)) {
      TestServer server = fixture.lead.server();
      server.inspect("ANALYZE");
      Path files =
          Path.of(
              server.inspect(
                  "SELECT current_setting('data_directory') || '/base/' || oid FROM pg_database WHERE datname = current_database()"));
      server.inspect("CHECKPOINT");
      assertTrue(
          traces(files)
              .contains(
                  Path.of(server.inspect("SELECT pg_relation_filepath('pg_statistic')"))
                      .getFileName()
                      .toString()));
      assertTrue(traces(files).size() >= 6);
      Project member = server.join(folder.resolve("a"), "a");
      try (member) {
        purgeWhole(member);
        assertFalse(PurgedCampaigns.is(fixture.pilot), "an annotator purges only their own folder");
        var begun = new CountDownLatch(1);
        var reader =
            CompletableFuture.runAsync(
                () ->
                    member
                        .work()
                        .read(
                            sql -> {
                              sql.number("SELECT 1");
                              begun.countDown();
                              return sql.list("SELECT pg_sleep(3)", row -> 1);
                            }));
        begun.await();
        purgeWhole(fixture.project);
        reader.get();
        refused(
            "has been purged",
            () ->
                TestProject.label(
                    Campaigns.open(member.work(), "pilot", Services.ON_CLASS_PATH),
                    "a",
                    CampaignSnapshot.of(fixture.pilot).queue("a").get(0),
                    "exact"));
      }
      server.inspect("CHECKPOINT");
      assertEquals(Set.of(), traces(files));
    }
  }

  @Test
  void everyColumnThatCouldHoldTextHasBeenDecided() throws IOException {
    String emptied =
        "answer.note decision.note item.feedback item.rival item.text item_fact.attributes snapshot.content snapshot.photo";
    String kept =
        """
        (\\w+\\.(id|campaign|item|annotator|question|label|name|recipe|original))|annotator.token|answer.(reason|replaces|checksum)\
        |campaign.(form|holder)|decision.(adjudicator|saw)|design.provenance|guideline.(english|japanese)\
        |item.solution|item_fact.(role|gold)""";
    String query =
        "SELECT LOWER(table_name || '.' || column_name) FROM information_schema.columns WHERE table_schema = CURRENT_SCHEMA"
            + " AND data_type NOT IN ('INTEGER', 'BIGINT', 'BOOLEAN', 'DOUBLE PRECISION') ORDER BY 1";
    try (Project project = Project.openOrCreate(folder)) {
      List<String> columns = project.work().read(sql -> sql.texts(query));
      assertEquals(
          emptied,
          columns.stream().filter(it -> !it.matches(kept)).collect(Collectors.joining(" ")));
    }
  }

  private Path answerAway(Path out, String copy, String label, boolean purge) throws IOException {
    UnpackPackage.into(folder.resolve(copy), out, Services.ON_CLASS_PATH, Progress.NONE);
    try (Project away = Project.open(folder.resolve(copy))) {
      Campaign own = Campaigns.open(away.work(), "pilot", Services.ON_CLASS_PATH);
      var session = new LabellingSession(own, own.viewer().orElseThrow(), Clock.systemUTC());
      session.label("exact", "", Duration.ZERO);
      session.goToOpen();
      session.remark(it -> it.withNote("秘メモ書"));
      session.label(label, "", Duration.ZERO);
      Path back =
          new WritePackages(own, PurgeFixture.CLOCK, Progress.NONE).answers(away.folder()).file();
      if (purge) {
        purgeWhole(away);
        Path again =
            new WritePackages(own, PurgeFixture.CLOCK, Progress.NONE)
                .answers(away.folder().resolve("again"))
                .file();
        assertEquals(
            PackageExchange.entries(back).keySet(), PackageExchange.entries(again).keySet());
        assertTrue(PackageExchange.entries(again).get("answers.jsonl").contains("checksum"));
      }
      return back;
    }
  }

  @OnEachBackend
  void packagesThatComeBackBringLabelsAndNoText(Backend backend) throws IOException {
    try (var fixture = fixture(backend)) {
      var out =
          new WritePackages(fixture.pilot, PurgeFixture.CLOCK, Progress.NONE)
              .items(folder.resolve("out"), List.of());
      List<Path> back =
          List.of(
              answerAway(out.get(0).file(), "a", "partial", false),
              answerAway(out.get(1).file(), "b", "partial", true));
      assertTrue(traces(folder.resolve("a")).contains("pilot-a.answers.ajimi"));
      assertEquals(Set.of(), traces(folder.resolve("b")));
      refused(
          "has been purged",
          () ->
              UnpackPackage.into(
                  folder.resolve("b"), out.get(1).file(), Services.ON_CLASS_PATH, Progress.NONE));

      purgeWhole(fixture.project);
      for (int added : List.of(6, 0)) {
        MergeResult merged = MergePackages.run(fixture.pilot, back, Progress.NONE);
        assertEquals(List.of(), merged.refused());
        assertEquals(
            added, merged.mergedFiles().stream().mapToInt(MergeResult.MergedFile::added).sum());
      }
      List<Answer> answers =
          fixture.project.work().read(sql -> AnswerTable.all(sql, fixture.pilot));
      assertEquals(
          2, answers.stream().filter(it -> it.response().label().equals("partial")).count());
      fixture.project.backups().take();
      assertEquals(PurgeFixture.withInputs(), traces(fixture.home));
    }
  }

  @Test
  void anotherProjectsBackupAndACopyOfTheDatabaseAreNamedAndLeft() throws IOException {
    try (var fixture = fixture(Backend.H2);
        var other = new TestProject(Backend.H2, folder.resolve("other"))) {
      other.pairs(2, "a");
      Path backup = fixture.home.resolve("other.zip");
      other.project().backups().writeTo(backup);
      byte[] before = Files.readAllBytes(backup);
      Path copy = fixture.lead.file("database/corpus.mv (1).db", "copy");
      assertThrows(Problem.class, () -> other.project().backups().writeTo(copy));

      assertEquals(List.of(), PurgeFixture.purge(fixture.project, Progress.NONE).problems());

      assertArrayEquals(before, Files.readAllBytes(backup));
      assertEquals(List.of(backup), plan(fixture.project).of(FileKind.FOREIGN));
      assertEquals(List.of(copy), plan(fixture.project).of(FileKind.COPY));
    }
  }

  @Test
  void anAnswerThatHasLostItsNoteStillShowsDamage() throws IOException {
    for (boolean damagedFirst : List.of(false, true)) {
      try (var fixture = new PurgeFixture(Backend.H2, folder.resolve("" + damagedFirst))) {
        String damage = "UPDATE answer SET label = 'partial' WHERE note || checksum <> ''";
        if (!damagedFirst) {
          purgeWhole(fixture.project);
        }
        fixture.project.work().write(sql -> sql.update(damage));
        purgeWhole(fixture.project);
        assertTrue(
            CampaignSnapshot.of(fixture.pilot)
                .omissions()
                .toString()
                .contains("does not match its checksum"));
      }
    }
  }

  @Test
  void aPurgedProjectSaysSoAndTakesItsCorpusAgain() throws IOException {
    try (var fixture = fixture(Backend.H2);
        Project window = Project.open(fixture.home)) {
      Campaign open = Campaigns.open(window.work(), "pilot", Services.ON_CLASS_PATH);
      var session = new LabellingSession(open, "b", Clock.systemUTC());
      assertEquals(68, new Corpus(window).version().size());
      purgeWhole(fixture.project);
      assertEquals("(Purged)", session.view().displayed().orElseThrow().recipe().recipe().title());
      refused("has been purged", () -> session.label("exact", "", Duration.ZERO));
      refused(
          "has been purged",
          () ->
              new WritePackages(open, PurgeFixture.CLOCK, Progress.NONE).items(folder, List.of()));
      assertEquals(0, new Corpus(window).version().size());
      Path late = Files.writeString(window.cache("late.bin"), "秘手順文");
      window.close();
      assertFalse(Files.exists(late));

      Path again = Files.writeString(folder.resolve("again.jsonl"), TestProject.recipes(61));
      assertEquals(
          61,
          ImportRecipes.run(fixture.lead.corpus(), ImportRequest.of(again), Progress.NONE).added());
      TestProject.label(
          fixture.lead.create(
              new NewCampaign(
                  "new",
                  FormSource.named(FormSource.DUPLICATES),
                  TestProject.pairItems(2),
                  List.of("a"),
                  OptionalInt.empty(),
                  1,
                  "")),
          "a",
          "1",
          "exact");
      assertEquals(List.of("new"), plan(fixture.project).content().campaigns());
      purgeWhole(fixture.project);
      List<String> ids = Files.readAllLines(fixture.home.resolve(RecipeIdList.FILE));
      assertEquals(
          List.of(69, "{\"id\":\"m0\"}", "{\"id\":\"r60\"}"),
          List.of(ids.size(), ids.get(60), ids.get(68)));
      assertTrue(Files.exists(again));
    }
  }

  @Test
  void aUsersFilesInAjimisFoldersAreNamedAndLeft() throws IOException {
    List<String> mine =
        List.of(
            "backups/mine.zip",
            "cache/.ajimi-notes.draft",
            "cache/embeddings.npy",
            "cache/embeddings-v1.bin",
            "cache/mine.lock",
            "cache/photos/1.jpg",
            "cache/search/v1-0-ab/notes.txt",
            "cache/titles/mine.txt",
            "database/mine.mv.db",
            "models/one/data/mine.jsonl",
            "models/theirs/config.json",
            "models/theirs/model.safetensors",
            "models/theirs/run.json");
    List<String> ours =
        List.of(
            "cache/scan-v1.bin",
            "cache/photos/files-v2-0",
            "cache/dishes-history/REDO-000000001.bin",
            "cache/grams-added-v2.bin",
            "cache/photos/v1-ab/graph/_0.cfs",
            "cache/search/v1-0-ab/segments_1",
            "cache/dishes-history/UNDO-000000001",
            "cache/studies/.ajimi-0--1.draft/outputs-1.jsonl",
            "models/one/data/test.jsonl");
    try (var fixture = fixture(Backend.H2);
        Project window = Project.open(fixture.home)) {
      fixture.lead.file("models/one/run.json", ORIGIN);
      for (String name : Stream.concat(mine.stream(), ours.stream()).toList()) {
        fixture.lead.file(name, name);
      }
      Path empty = Folders.create(fixture.home.resolve("cache/empty"));
      Path link = Files.createSymbolicLink(fixture.home.resolve("cache/link"), empty);
      PurgePlan plan = plan(fixture.project);
      assertEquals(
          Set.copyOf(mine),
          plan.of(FileKind.UNKNOWN).stream().map(plan::shown).collect(Collectors.toSet()));
      purgeWhole(fixture.project);
      window.close();
      for (String name : mine) {
        assertEquals(name, Files.readString(fixture.home.resolve(name)));
      }
      ours.forEach(name -> assertFalse(Files.exists(fixture.home.resolve(name)), name));
      assertTrue(Files.isDirectory(link));
    }
  }

  @Test
  void onlyAListedFileCanBeChosenAndItsCopiesInBackupsGoWithIt() throws IOException {
    try (var fixture = fixture(Backend.H2)) {
      fixture.lead.file("guidelines/copy.csv", "id,title\nm1,秘題𩸽名1\n");
      fixture.project.backups().take();
      fixture.project.backups().writeTo(fixture.home.resolve("by hand.zip"));
      Path outside = Files.writeString(folder.resolve("outside.csv"), "mine");
      Files.createSymbolicLink(
          fixture.home.resolve("link"), fixture.home.resolve("in/marked.jsonl"));
      purgeWhole(fixture.project);
      PurgePlan plan = plan(fixture.project);
      for (String name :
          List.of(
              "database/work.mv.db",
              "in",
              "link",
              "absent",
              "../outside.csv",
              outside.toString())) {
        refused("not one of your files", () -> plan.deleting(List.of(Path.of(name))));
      }
      PurgePlan chosen = plan.deleting(List.of(Path.of("guidelines/copy.csv")));
      assertTrue(
          ProjectPurge.run(
                  fixture.project, chosen, PurgeFixture.SERVICES, PurgeFixture.CLOCK, Progress.NONE)
              .finished());
      Files.delete(fixture.home.resolve("link"));
      assertEquals(PurgeFixture.withInputs(), traces(fixture.home));
    }
  }

  @Test
  void aUsersWorkAndWhatLinksLeadToAreListedAndLeft() throws IOException {
    try (var fixture = fixture(Backend.H2)) {
      TestProject lead = fixture.lead;
      lead.file("labels.csv", "title,steps,label\n秘題𩸽名1,秘手順文1,exact\n");
      lead.file("dishes.csv", "title,dish\n秘題𩸽名1,煮物\n");
      lead.file("models/mine/model.safetensors", "mine");
      lead.file("in/photos/holiday.png", "mine");
      lead.file("inner/ajimi.properties", "format=1");
      lead.file("inner/cache/x", "theirs");
      Path outside =
          Files.writeString(Folders.create(folder.resolve("outside")).resolve("0.png"), "秘手順文");
      Files.delete(fixture.home.resolve("in/photos/0.png"));
      Files.createSymbolicLink(fixture.home.resolve("in/photos/0.png"), outside);
      Path link = Files.createSymbolicLink(fixture.project.cache("search"), outside.getParent());
      PurgePlan plan = plan(fixture.project);
      Path unlisted =
          Files.copy(fixture.home.resolve("in/marked.jsonl"), fixture.home.resolve("later.jsonl"));
      assertEquals(
          "cache/search own_link, dishes.csv unknown, in/photos/0.png link, in/photos/holiday.png unknown,"
              + " inner project, labels.csv unknown, models/mine/model.safetensors unknown",
          plan.json()
              .path("left")
              .valueStream()
              .filter(it -> !it.path("kind").asText().matches("source|photo"))
              .map(it -> it.path("file").asText() + " " + it.path("kind").asText())
              .collect(Collectors.joining(", ")));
      assertTrue(
          plan.text().contains("in/marked.jsonl") && plan.text().contains("in/photos/7.png"));

      assertFalse(
          ProjectPurge.run(
                  fixture.project, plan, PurgeFixture.SERVICES, PurgeFixture.CLOCK, Progress.NONE)
              .finished());
      Set<String> left = PurgeFixture.withInputs("dishes.csv", "labels.csv", "later.jsonl");
      left.remove("in/photos/0.png");
      assertEquals(left, traces(fixture.home));
      plan.json()
          .path("left")
          .forEach(it -> assertTrue(Files.exists(fixture.home.resolve(it.path("file").asText()))));
      assertTrue(
          Files.exists(outside)
              && Files.exists(unlisted)
              && Files.exists(fixture.home.resolve("inner/cache/x")));
      Files.delete(link);
      assertFalse(plan(fixture.project).isClean());
      purgeWhole(fixture.project);
    }
  }

  @Test
  void aDamagedBackupIsLeftAndKeepsThePurgeUnfinished() throws IOException {
    try (var fixture = fixture(Backend.H2)) {
      Path cut = fixture.project.backups().take().file();
      Path flipped = fixture.project.backups().take().file();
      byte[] bytes = Files.readAllBytes(cut);
      Files.write(cut, Arrays.copyOf(bytes, bytes.length / 2));
      bytes[bytes.length / 2] ^= 1;
      Files.write(flipped, bytes);
      List<String> problems = PurgeFixture.purge(fixture.project, Progress.NONE).problems();
      assertEquals(
          2, problems.stream().filter(it -> it.contains("damaged")).count(), problems.toString());
      assertArrayEquals(bytes, Files.readAllBytes(flipped));
      assertTrue(plan(fixture.project).text().contains("did not finish"));
      Files.delete(cut);
      Files.delete(flipped);
      purgeWhole(fixture.project);
    }
  }

  @Test
  void aRunThatIsBeingTrainedStopsThePurgeBeforeItBegins() throws IOException {
    try (var fixture = fixture(Backend.H2)) {
      Path run = fixture.lead.file("models/one/run.json", ORIGIN).getParent();
      PurgePlan plan = plan(fixture.project);
      try (FolderLock training = FolderLock.on(run)) {
        refused("is in use", () -> plan(fixture.project));
        refused(
            "is in use",
            () ->
                ProjectPurge.run(
                    fixture.project,
                    plan,
                    PurgeFixture.SERVICES,
                    PurgeFixture.CLOCK,
                    Progress.NONE));
      }
      assertFalse(PurgedCampaigns.is(fixture.pilot));
      assertEquals(Optional.empty(), PurgeRecord.in(fixture.home));
    }
  }

  /** A copy of the folder at some moment of a purge is what a kill at that moment would leave. */
  @Test
  void aPurgeCutShortAnywhereLosesNothingAndIsFinishedByTheNext() throws IOException {
    List<Path> copies = new ArrayList<>();
    List<Object> before;
    try (var fixture = fixture(Backend.H2)) {
      before = figures(fixture.project);
      var random = new Random(1);
      PurgeFixture.purge(
          fixture.project,
          new Progress() {
            @Override
            public void begin(String stage, long total) {
              copies.add(copy(fixture.home, folder.resolve("copy" + copies.size())));
            }

            @Override
            public void advance(long amount) {
              if (random.nextInt(50) == 0) {
                begin("", 0);
              }
            }
          });
    }
    assertTrue(copies.size() > 6);
    for (Path copy : copies) {
      try (Project project = Project.open(copy)) {
        assertFalse(plan(project).isClean());
        purgeWhole(project);
        assertEquals(before, figures(project));
      }
      assertEquals(PurgeFixture.withInputs(), traces(copy));
      assertEquals(68, Files.readAllLines(copy.resolve(RecipeIdList.FILE)).size());
    }
  }

  /** Drafts are renamed as those of a process that has died. */
  private static Path copy(Path from, Path to) {
    try {
      if (!Files.isDirectory(from)) {
        return Files.copy(from, to);
      }
      Folders.create(to);
      for (Path entry : Folders.list(from)) {
        copy(
            entry,
            to.resolve(entry.getFileName().toString().replaceFirst("^\\.ajimi-\\d+", ".ajimi-0")));
      }
      return to;
    } catch (NoSuchFileException finishedMeanwhile) {
      return to;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
