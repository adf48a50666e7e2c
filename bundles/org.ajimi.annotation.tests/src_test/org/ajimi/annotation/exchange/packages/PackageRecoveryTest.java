package org.ajimi.annotation.exchange.packages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.exchange.packages.UnpackResult.State;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.report.CampaignReport;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.Project;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wrong clocks, lost projects and sync conflicts, while packages are out. */
class PackageRecoveryTest {
  @TempDir Path folder;
  private TestProject lead;
  private Campaign campaign;
  private PackageExchange exchange;

  @BeforeEach
  void open() {
    lead = new TestProject(Backend.H2, folder.resolve("lead"));
    campaign = lead.pairs(TestProject.pairItems(6), OptionalInt.of(2), "a", "b");
    exchange = new PackageExchange(folder);
  }

  @AfterEach
  void close() {
    lead.close();
  }

  private static void label(Campaign own, String name, int position) {
    TestProject.label(own, name, PackageExchange.queue(own, name).get(position), "exact");
  }

  private Project restored(Path backup) {
    Path home = folder.resolve(CampaignNames.randomId());
    BackupRestorer.run(backup, home);
    return Project.open(home);
  }

  private static Campaign pilot(Project project) {
    return Campaigns.open(project.work(), TestProject.CAMPAIGN, Services.ON_CLASS_PATH);
  }

  private Path packedIn(Campaign from, int year) {
    var clock = Clock.fixed(Instant.parse(year + "-01-01T00:00:00Z"), ZoneOffset.UTC);
    return new WritePackages(from, clock, Progress.NONE)
        .items(folder.resolve(CampaignNames.randomId()), List.of("a"))
        .get(0)
        .file();
  }

  private State unpacked(Path file) {
    return UnpackPackage.into(folder.resolve("a"), file, Services.ON_CLASS_PATH, Progress.NONE)
        .state();
  }

  @Test
  void whatHasBeenPackedIsInTheLatestBackup() {
    lead.project().backups().take();
    CampaignTeam.add(campaign, "z", true);
    Path back = exchange.work(exchange.send(campaign, "z"), "z", own -> label(own, "z", 0));
    try (Project project = restored(lead.project().backups().list().get(0).file())) {
      assertEquals(
          PackageExchange.queue(campaign, "z"), PackageExchange.queue(pilot(project), "z"));
      assertEquals(1, MergePackages.run(pilot(project), List.of(back), Progress.NONE).added());
    }
  }

  @Test
  void aRestoredCampaignTakesTheAnswersOfSomeoneAddedSince() throws IOException {
    Path old = lead.project().backups().take().file();
    assertEquals(3, CampaignTeam.add(campaign, "z", true));
    Path back =
        exchange.work(
            exchange.send(campaign, "z"),
            "z",
            own -> List.of(0, 1, 2).forEach(position -> label(own, "z", position)));
    Path forged = exchange.forged(back, "package.json", text -> text.replace("\"z\"", "\"y\""));
    try (Project project = restored(old)) {
      MergeResult merged =
          MergePackages.run(pilot(project), List.of(forged, back, back), Progress.NONE);
      assertEquals(
          List.of(true, false),
          merged.mergedFiles().stream().map(MergeResult.MergedFile::addedAgain).toList());
      assertEquals(List.of(3, 1), List.of(merged.added(), merged.refused().size()));
      assertEquals(List.of("a", "b", "z"), pilot(project).activeAnnotators());
      assertEquals(
          PackageExchange.queue(campaign, "z"), PackageExchange.queue(pilot(project), "z"));
    }
  }

  @Test
  void someoneAddedAgainUnderAnotherSpellingStaysOnePerson() {
    Path old = lead.project().backups().take().file();
    CampaignTeam.add(campaign, "Tanaka", false);
    String item = PackageExchange.queue(campaign, "Tanaka").get(0);
    Path back =
        exchange.work(
            exchange.send(campaign, "Tanaka"),
            "t",
            own -> {
              TestProject.label(own, "Tanaka", item, "partial");
              label(own, "Tanaka", 0);
            });
    try (Project project = restored(old)) {
      CampaignTeam.add(pilot(project), "tanaka", false);
      assertEquals(
          2, MergePackages.run(pilot(project), List.of(back, back), Progress.NONE).added());
      assertEquals(List.of("a", "b", "tanaka"), pilot(project).activeAnnotators());
      AnswerHistory history =
          CampaignSnapshot.of(pilot(project)).history(new AnswerKey(item, "tanaka", "duplicate"));
      assertEquals(
          List.of("exact"), history.heads().stream().map(it -> it.response().label()).toList());
    }
  }

  @Test
  void aNewPackageMendsATokenThatAnEarlierReleaseDrewAtRandom() {
    Path old = lead.project().backups().take().file();
    CampaignTeam.add(campaign, "z", false);
    campaign
        .database()
        .write(sql -> sql.update("UPDATE annotator SET token = 'random' WHERE name = 'z'"));
    Path back = exchange.work(exchange.send(campaign, "z"), "z", own -> label(own, "z", 0));
    try (Project project = restored(old)) {
      assertTrue(
          MergePackages.run(pilot(project), List.of(back), Progress.NONE)
              .refused()
              .get(0)
              .reason()
              .contains("add them again"));
      CampaignTeam.add(pilot(project), "z", false);
      Path again = exchange.work(exchange.send(pilot(project), "z"), "z", own -> {});
      assertEquals(1, MergePackages.run(pilot(project), List.of(again), Progress.NONE).added());
    }
  }

  @Test
  void packagesAreOrderedWhateverTheLeadsClockSays() {
    Path old = lead.project().backups().take().file();
    Path ahead = packedIn(campaign, 2099);
    Path behind = packedIn(campaign, 1999);
    assertEquals(
        List.of(State.CREATED, State.UPDATED, State.OLDER),
        Stream.of(ahead, behind, ahead).map(this::unpacked).toList());
    try (Project project = restored(old)) {
      assertEquals(State.UPDATED, unpacked(packedIn(pilot(project), 2027)));
    }
    assertEquals(State.OLDER, unpacked(behind));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1960", "2099", "+20000"})
  void answersGivenUnderAWrongClockAreMergedAndCanBeChanged(String year) {
    var clock = Clock.fixed(Instant.parse(year + "-01-01T00:00:00Z"), ZoneOffset.UTC);
    String item = PackageExchange.queue(campaign, "a").get(0);
    Path back =
        exchange.work(
            exchange.send(campaign, "a"),
            "a",
            own -> {
              new LabellingSession(own, "a", clock).label("partial", "", Duration.ZERO);
              label(own, "a", 0);
            });
    assertEquals(2, MergePackages.run(campaign, List.of(back), Progress.NONE).added());
    CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
    assertEquals(
        "exact",
        snapshot.history(new AnswerKey(item, "a", "duplicate")).response(campaign).label());
    CampaignReport.of(snapshot, Clock.systemUTC()).write(folder.resolve("report.html"));
  }

  @Test
  void aRetiredAnnotatorReturnsWithTheirAnswers() {
    exchange.work(exchange.send(campaign, "a"), "a", own -> label(own, "a", 0));
    CampaignTeam.retire(campaign, "a");
    exchange.work(exchange.send(campaign, "a"), "a", own -> {});
    assertEquals(4, CampaignTeam.add(campaign, "a", true));
    Path back = exchange.work(exchange.send(campaign, "a"), "a", own -> label(own, "a", 3));
    assertEquals(2, MergePackages.run(campaign, List.of(back), Progress.NONE).added());
  }

  @ParameterizedTest
  @CsvSource({
    "work.mv (conflicted copy 2027-01-01).db,false",
    "work.mv.sync-conflict-20270101-ABC.db,true",
    "work 2.mv.db,false"
  })
  void answersInAConflictedCopyAreTakenInAndReported(String name, boolean withChecksumOfCopy)
      throws IOException {
    Path file = exchange.send(campaign, "a");
    exchange.work(file, "laptop", own -> label(own, "a", 0));
    exchange.work(file, "desktop", own -> label(own, "a", 1));
    Path databases = folder.resolve("desktop/database");
    Path copy = Files.copy(folder.resolve("laptop/database/work.mv.db"), databases.resolve(name));
    if (withChecksumOfCopy) {
      Files.copy(
          folder.resolve("laptop/database/work.seal"),
          databases.resolve("work.seal"),
          StandardCopyOption.REPLACE_EXISTING);
    }
    try (Project project = Project.open(folder.resolve("desktop"))) {
      String message = assertThrows(Problem.class, () -> pilot(project)).getMessage();
      assertTrue(message.contains(name) && message.contains("now in the project: 1."), message);
      assertEquals(2, PackageExchange.answers(pilot(project)).size());
    }
    assertEquals(-1, Files.mismatch(copy, folder.resolve("laptop/database/work.mv.db")));
    Files.delete(copy);
    exchange.work(file, "desktop", own -> assertEquals(2, PackageExchange.answers(own).size()));
  }

  @Test
  void aConflictedCopyThatIsMerelyOlderStopsNothing() throws IOException {
    Path home = folder.resolve("other");
    BackupRestorer.run(lead.project().backups().take().file(), home);
    CampaignTeam.add(campaign, "c", true);
    CampaignTeam.retire(campaign, "b");
    lead.close();
    Files.copy(home.resolve("database/work.mv.db"), folder.resolve("lead/database/work.mv (1).db"));
    try (Project project = Project.open(folder.resolve("lead"))) {
      assertEquals(List.of("a", "c"), pilot(project).activeAnnotators());
    }
  }

  @Test
  void aConflictedCopyWithARetirementSinceUndoneIsSaidToBePerhapsOlder() throws IOException {
    Path home = folder.resolve("other");
    CampaignTeam.retire(campaign, "b");
    BackupRestorer.run(lead.project().backups().take().file(), home);
    CampaignTeam.add(pilot(lead.project()), "b", false);
    lead.close();
    Files.copy(home.resolve("database/work.mv.db"), folder.resolve("lead/database/work.mv (1).db"));
    try (Project project = Project.open(folder.resolve("lead"))) {
      String message = assertThrows(Problem.class, () -> pilot(project)).getMessage();
      assertTrue(message.contains("the copy is merely older"), message);
    }
  }

  @Test
  void aRespeltAnswerKeepsItsStoredIdWhenItsNoteIsPurged() {
    var key = new AnswerKey("i1", "Tanaka", "duplicate");
    label(campaign, "a", 0);
    Response exact = PackageExchange.answers(campaign).iterator().next().response();
    var noted = new Answer(key, exact.withNote("same steps"), 1, 1, 0, List.of());
    var later = new Answer(key, exact, 1, 2, 0, List.of(noted.id()));
    List<Answer> stored =
        Answer.respelt(List.of(noted, later), "tanaka", List.of()).stream()
            .map(Answer::withoutNote)
            .toList();
    assertEquals(stored, Answer.respelt(List.of(noted.withoutNote(), later), "tanaka", stored));
  }

  @Test
  void aConflictedCopyWithOtherWorkStopsTheProjectUntilItIsMoved() throws IOException {
    Path home = folder.resolve("other");
    BackupRestorer.run(lead.project().backups().take().file(), home);
    CampaignTeam.retire(campaign, "b");
    lead.close();
    Path copy =
        Files.copy(
            folder.resolve("lead/database/work.mv.db"), home.resolve("database/work.mv (1).db"));
    try (Project project = Project.open(home)) {
      for (int attempt = 0; attempt < 2; attempt++) {
        assertTrue(
            assertThrows(Problem.class, () -> pilot(project))
                .getMessage()
                .contains("cannot be merged"));
      }
      Files.move(copy, folder.resolve("copy"));
      assertEquals(List.of("a", "b"), pilot(project).activeAnnotators());
    }
  }
}
