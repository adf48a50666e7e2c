package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.OnEachBackend;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.core.Services;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.io.TempDir;

class RestoreCampaignTest {
  @TempDir Path folder;

  private static List<String> history(Campaign campaign) {
    List<String> rows = new ArrayList<>();
    LabelExport.HISTORY
        .of(CampaignSnapshot.of(campaign))
        .rows()
        .accept(row -> rows.add(Json.text(row)));
    return rows;
  }

  @OnEachBackend
  void aRestoredCampaignGoesOnWhereItWas(Backend backend) {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      Campaign campaign = lead.pairs(4, "a", "b");
      TestProject.respond(
          campaign, "a", "1", r -> r.withLabel("exact", "").withNote("𠮷野家\n\"風\""));
      new Adjudication(campaign, "lead", Clock.systemUTC())
          .exclude(CampaignSnapshot.of(campaign).itemNamed("2"), "広告");
      byte[] photo = {0, -1, 10, 34};
      lead.project()
          .work()
          .write(sql -> sql.update("UPDATE snapshot SET photo = ? WHERE recipe = 'r1'", photo));
      BackupRestorer.run(lead.project().backups().take().file(), folder.resolve("restored"));
      try (Project project = Project.open(folder.resolve("restored"))) {
        Campaign restored = Campaigns.open(project.work(), campaign.name(), Services.ON_CLASS_PATH);
        assertEquals(2, history(campaign).size());
        assertEquals(history(campaign), history(restored));
        assertEquals(
            CampaignSnapshot.of(campaign).queue("b"), CampaignSnapshot.of(restored).queue("b"));
        DisplayedItem first =
            DisplayedItem.read(restored, CampaignSnapshot.of(restored).itemNamed("1").item());
        assertArrayEquals(photo, first.recipe().photo().orElseThrow());
        assertTrue(first.original().orElseThrow().photo().isEmpty());
        assertEquals("partial", TestProject.label(restored, "b", "1", "partial").label());
      }
    }
  }
}
