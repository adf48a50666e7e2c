package org.ajimi.sample;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.packages.Unpack;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Project;
import org.ajimi.project.Restore;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens what each released format left on users' disks. An archive holds the sample project with a
 * note and a decision, a backup, and a package. It is never made again.
 */
class ReleasedFormatsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = "format-1.zip")
  void theProjectItsBackupAndItsPackageOpenWhole(String archive) throws IOException {
    try (var zip = new ZipInputStream(Files.newInputStream(Path.of("src_test", archive)))) {
      for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path file = folder.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        Files.copy(zip, file);
      }
    }
    Restore.run(folder.resolve("backup.zip"), folder.resolve("restored"));
    for (String name : List.of("project", "restored")) {
      try (Project project = Project.open(folder.resolve(name))) {
        Ledger ledger = Ledger.of(Campaigns.open(project.work(), Sample.CAMPAIGN));
        assertEquals(
            new Response("partial", "same-steps", "手順が同じ", false, true),
            ledger.response(ledger.itemNamed("1"), Sample.VISITOR, "duplicate"));
        assertEquals("distinct", ledger.outcome(ledger.itemNamed("50"), "duplicate").label());
        assertEquals(
            90, CampaignAgreement.of(ledger, Forms.question(ledger.campaign().form(), "")).items());
      }
    }
    try (Project project = Project.open(folder.resolve("project"))) {
      assertEquals("シャキシャキきんぴらごぼう", new Corpus(project).get("s001").recipe().title());
    }
    assertEquals(90, Unpack.beside(folder.resolve("you.ajimi"), Progress.NONE).items());
  }
}
