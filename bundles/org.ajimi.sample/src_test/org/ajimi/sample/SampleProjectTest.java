package org.ajimi.sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleProjectTest {
  @TempDir Path folder;

  @Test
  void bothRatersHaveLabelledEveryPairAndBuildingAgainAddsNothing() {
    SampleProject.build(folder, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE);
    SampleProject.build(folder, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE);
    try (Project project = Project.open(folder)) {
      CampaignSnapshot snapshot =
          CampaignSnapshot.of(
              Campaigns.open(project.work(), SampleProject.CAMPAIGN, Services.ON_CLASS_PATH));
      // Four authors of group A, one of B and one of C.
      int pairs = 4 * 10 + 20 + 30;
      List<ObjectNode> history = new ArrayList<>();
      LabelExport.HISTORY.of(snapshot).rows().accept(history::add);
      assertEquals(2 * pairs, history.size());
      assertEquals(
          pairs,
          CampaignAgreement.of(snapshot, Forms.question(snapshot.campaign().form(), "")).items());
    }
  }

  @Test
  void aUsersOwnProjectIsLeftAlone() {
    Project.openOrCreate(folder).close();
    List<Path> before = Folders.list(folder);
    assertThrows(
        Problem.class,
        () ->
            SampleProject.build(folder, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE));
    assertEquals(before, Folders.list(folder));
  }
}
