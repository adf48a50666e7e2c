package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.labelling.AnswerRecorder;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.storage.CuttingProxy.Cut;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Login;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(named = "AJIMI_TEST_POSTGRES", matches = ".+")
class DroppedConnectionTest {
  @TempDir Path folder;

  /** Unlike giving a label, this would show if it were done twice. */
  private static Response addMark(Campaign campaign, String item) {
    return new AnswerRecorder(campaign, "a", Clock.systemUTC())
        .respond(
            item,
            campaign.form().getQuestions().get(0),
            r -> r.withNote(r.note() + "x"),
            Duration.ZERO);
  }

  private static List<String> notes(Campaign campaign) {
    return new AnswerHistory(campaign.database().read(sql -> AnswerTable.all(sql, campaign)))
        .answers().stream().map(answer -> answer.response().note()).toList();
  }

  @Test
  void aCutAtAnyRequestNeitherLosesNorDoubles() throws IOException {
    try (var lead = new TestProject(Backend.POSTGRES, folder);
        var proxy = new CuttingProxy(lead.server().address("a"))) {
      Campaign direct = lead.pairs(1, "a");
      String item = CampaignSnapshot.of(direct).itemNamed("1").item();
      try (Project member = lead.server().join(folder.resolve("a"), proxy.address())) {
        Campaign campaign = Campaigns.open(member.work(), direct.name(), Services.ON_CLASS_PATH);
        List<String> expected = new ArrayList<>();
        for (Cut cut : Cut.values()) {
          int request = 0;
          do {
            proxy.cutAt(++request, cut, false);
            expected.add("x".repeat(expected.size() + 1));
            assertEquals(expected.size(), addMark(campaign, item).note().length());
            assertEquals(expected, notes(direct), cut + " " + request);
          } while (proxy.mend() && request < 20);
          assertTrue(request > 3 && request < 20, "each request up to COMMIT was cut: " + request);
        }
        proxy.cutAt(1, Cut.REPLY, false);
        assertEquals(expected, notes(campaign), "a read is repeated too");
      }
    }
  }

  @Test
  void anOutageDuringCommitIsReportedAndAnsweringAgainAddsNothing() throws IOException {
    try (var lead = new TestProject(Backend.POSTGRES, folder);
        var proxy = new CuttingProxy(lead.server().address("a"))) {
      Campaign direct = lead.pairs(2, "a");
      try (Project member = lead.server().join(folder.resolve("a"), proxy.address())) {
        var session =
            new LabellingSession(
                Campaigns.open(member.work(), direct.name(), Services.ON_CLASS_PATH),
                "a",
                Clock.systemUTC());
        session.view();
        Problem failure =
            assertThrows(
                Problem.class,
                () ->
                    member
                        .work()
                        .write(
                            sql -> {
                              String item = session.view().displayed().orElseThrow().item().id();
                              TestProject.label(session.campaign(), "a", item, "exact");
                              proxy.cutAt(1, Cut.REPLY, true);
                              return item;
                            }));
        assertTrue(failure.getMessage().contains("may have been saved"), failure.getMessage());
        assertFalse(Login.wouldSolve(failure));
        assertEquals(1, notes(direct).size());
        proxy.mend();
        session.label("exact", "", Duration.ZERO);
        assertEquals(1, session.view().labelled());
        assertEquals(1, notes(direct).size());
      }
    }
  }
}
