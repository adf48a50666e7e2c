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
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleTest {
  @TempDir Path folder;

  @Test
  void bothRatersHaveLabelledEveryPairAndBuildingAgainAddsNothing() {
    Sample.build(folder, Clock.systemUTC(), Progress.NONE);
    Sample.build(folder, Clock.systemUTC(), Progress.NONE);
    try (Project project = Project.open(folder)) {
      Ledger ledger = Ledger.of(Campaigns.open(project.work(), Sample.CAMPAIGN));
      // Four authors of group A, one of B and one of C.
      int pairs = 4 * 10 + 20 + 30;
      List<ObjectNode> history = new ArrayList<>();
      LabelExport.HISTORY.of(ledger).rows().accept(history::add);
      assertEquals(2 * pairs, history.size());
      assertEquals(
          pairs,
          CampaignAgreement.of(ledger, Forms.question(ledger.campaign().form(), "")).items());
    }
  }

  @Test
  void aUsersOwnProjectIsLeftAlone() {
    Project.openOrCreate(folder).close();
    List<Path> before = Folders.list(folder);
    assertThrows(Problem.class, () -> Sample.build(folder, Clock.systemUTC(), Progress.NONE));
    assertEquals(before, Folders.list(folder));
  }
}
