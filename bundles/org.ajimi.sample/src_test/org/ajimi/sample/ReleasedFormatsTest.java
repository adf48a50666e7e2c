package org.ajimi.sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.PurgedCampaigns;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.ImportedSources;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.Project;
import org.ajimi.purge.ProjectPurge;
import org.ajimi.purge.PurgePlan;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens what each released format left on users' disks. An archive holds the sample project with a
 * note and a decision, a backup, and a package. It is never made again.
 */
class ReleasedFormatsTest {
  @TempDir Path folder;

  private void unzip(String archive) throws IOException {
    try (var zip = new ZipInputStream(Files.newInputStream(Path.of("src_test", archive)))) {
      for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path file = folder.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        Files.copy(zip, file);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = "format-1.zip")
  void aPurgeMigratesTheBackupAndKeepsEveryLabel(String archive) throws IOException {
    unzip(archive);
    Path backup = Files.move(folder.resolve("backup.zip"), folder.resolve("project/backup.zip"));
    try (Project project = Project.open(folder.resolve("project"))) {
      PurgePlan plan = ProjectPurge.plan(project, Services.NONE, Progress.NONE);
      assertEquals(
          List.of(),
          ProjectPurge.run(project, plan, Services.NONE, Clock.systemUTC(), Progress.NONE)
              .problems());
      BackupRestorer.run(project.backups().list().get(0).file(), folder.resolve("migration"));
    }
    BackupRestorer.run(backup, folder.resolve("restored"));
    for (String name : List.of("project", "restored", "migration")) {
      try (Project project = Project.open(folder.resolve(name))) {
        assertTrue(PurgedCampaigns.is(checked(project, "")));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1.zip", "format-2.zip"})
  void anEarlierCorpusBecomesOneSourceAndAPurgeForgetsThePaths(String archive)
      throws IOException, SQLException {
    unzip(archive);
    Path home = folder.resolve("project");
    List<String> before = new ArrayList<>();
    String url = "jdbc:h2:" + home.resolve("database/corpus") + ";ACCESS_MODE_DATA=r";
    try (var connection = DriverManager.getConnection(url);
        var statement = connection.createStatement();
        var rows = statement.executeQuery("SELECT id FROM recipe ORDER BY number")) {
      while (rows.next()) {
        before.add(rows.getString(1));
      }
    }
    Path added = Files.writeString(folder.resolve("secret-name.jsonl"), "{\"title\": \"新作\"}");
    try (Project project = Project.open(home)) {
      var corpus = new Corpus(project);
      List<String> after = new ArrayList<>();
      corpus.forEach(0, corpus.version().size(), Progress.NONE, it -> after.add(it.recipe().id()));
      assertEquals(before, after);
      ImportRecipes.run(corpus, ImportRequest.of(added), Progress.NONE);
      var sources = new ImportedSources(corpus);
      assertEquals(List.of("earlier-imports", "secret-name.jsonl"), sources.names());
      assertEquals(before.size(), sources.recipesOf("earlier-imports").cardinality());
      assertEquals("{" + before.size() + "}", sources.recipesOf(added.toString()).toString());
      PurgePlan plan = ProjectPurge.plan(project, Services.NONE, Progress.NONE);
      ProjectPurge.run(project, plan, Services.NONE, Clock.systemUTC(), Progress.NONE);
      assertEquals(List.of(), new ImportedSources(corpus).names());
    }
    assertFalse(
        Files.readString(home.resolve("database/corpus.mv.db"), StandardCharsets.ISO_8859_1)
            .contains("secret-name"));
    BackupRestorer.run(folder.resolve("backup.zip"), folder.resolve("restored"));
    try (Project project = Project.open(folder.resolve("restored"))) {
      ImportRecipes.run(new Corpus(project), ImportRequest.of(added), Progress.NONE);
      assertEquals(List.of("secret-name.jsonl"), new ImportedSources(new Corpus(project)).names());
    }
  }

  private static Campaign checked(Project project, String note) {
    CampaignSnapshot snapshot =
        CampaignSnapshot.of(
            Campaigns.open(project.work(), SampleProject.CAMPAIGN, Services.ON_CLASS_PATH));
    assertEquals(
        new Response("partial", "same-steps", note, false, true),
        snapshot.response(snapshot.itemNamed("1"), SampleProject.VISITOR, "duplicate"));
    assertEquals("distinct", snapshot.outcome(snapshot.itemNamed("50"), "duplicate").label());
    assertEquals(
        90, CampaignAgreement.of(snapshot, Forms.question(snapshot.campaign().form(), "")).items());
    return snapshot.campaign();
  }

  @ParameterizedTest
  @ValueSource(strings = "format-1.zip")
  void theProjectItsBackupAndItsPackageOpenWhole(String archive) throws IOException {
    unzip(archive);
    BackupRestorer.run(folder.resolve("backup.zip"), folder.resolve("restored"));
    for (String name : List.of("project", "restored")) {
      try (Project project = Project.open(folder.resolve(name))) {
        assertFalse(PurgedCampaigns.is(checked(project, "手順が同じ")));
      }
    }
    try (Project project = Project.open(folder.resolve("project"))) {
      assertEquals("シャキシャキきんぴらごぼう", new Corpus(project).get("s001").recipe().title());
    }
    assertEquals(
        90,
        UnpackPackage.intoOneOf(
                folder.resolve("own"),
                folder.resolve("you.ajimi"),
                Services.ON_CLASS_PATH,
                Progress.NONE)
            .items());
  }
}
