package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Project;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(named = "AJIMI_TEST_POSTGRES", matches = ".+")
class IsolationTest {
  private TestProject lead;
  private Campaign campaign;
  private Campaign asA;
  private String item;

  @BeforeEach
  void open(@TempDir Path folder) {
    lead = new TestProject(Backend.POSTGRES, folder);
    campaign = lead.pairs(TestProject.pairItems(6), OptionalInt.of(0), "a", "b");
    asA = lead.as("a", campaign);
    item = CampaignSnapshot.of(campaign).queue("a").get(0);
  }

  @AfterEach
  void close() {
    lead.close();
  }

  /** Starts the second while the first is uncommitted, and sees that it waits. */
  private static <T> CompletableFuture<T> overlap(
      Campaign where, Runnable first, Supplier<T> second) {
    return where
        .database()
        .write(
            sql -> {
              first.run();
              var waiting = CompletableFuture.supplyAsync(second, task -> new Thread(task).start());
              assertThrows(TimeoutException.class, () -> waiting.get(200, TimeUnit.MILLISECONDS));
              return waiting;
            });
  }

  @Test
  void aReadSeesOneMoment() {
    String count = "SELECT COUNT(*) FROM answer";
    List<Long> counts =
        campaign
            .database()
            .read(
                sql -> {
                  long before = sql.number(count);
                  TestProject.label(asA, "a", item, "exact");
                  return List.of(before, sql.number(count));
                });
    assertEquals(List.of(0L, 0L), counts);
    assertEquals(1, (long) campaign.database().read(sql -> sql.number(count)));
  }

  @Test
  void retiringWaitsForAnAnswerAndLeavesItsItem() {
    var reassigned =
        overlap(
            asA,
            () -> TestProject.label(asA, "a", item, "exact"),
            () -> CampaignTeam.retire(campaign, "a"));
    assertEquals(2, reassigned.join());
    assertEquals(List.of(item), CampaignSnapshot.of(campaign).queue("a"));
  }

  @Test
  void anAnswerWaitsForRetiringAndIsRefused() {
    var answer =
        overlap(
            campaign,
            () -> CampaignTeam.retire(campaign, "a"),
            () -> TestProject.label(asA, "a", item, "exact"));
    assertInstanceOf(
        Problem.class, assertThrows(CompletionException.class, answer::join).getCause());
    assertTrue(CampaignSnapshot.of(campaign).queue("b").contains(item));
  }

  @Test
  void oneAnnotatorInTwoWindowsMakesNoConflictAndHoldsUpNobodyElse() {
    Campaign asB = lead.as("b", campaign);
    String itemOfB = CampaignSnapshot.of(campaign).queue("b").get(0);
    try (Project second = lead.server().join(lead.project().folder().resolve("second"), "a")) {
      Campaign again = Campaigns.open(second.work(), campaign.name(), Services.ON_CLASS_PATH);
      overlap(
              asA,
              () -> {
                TestProject.label(asA, "a", item, "exact");
                TestProject.label(asB, "b", itemOfB, "exact");
              },
              () -> TestProject.label(again, "a", item, "partial"))
          .join();
    }
    AnswerHistory history =
        CampaignSnapshot.of(campaign).history(new AnswerKey(item, "a", "duplicate"));
    assertEquals(2, history.answers().size());
    assertEquals(
        List.of("partial"), history.heads().stream().map(a -> a.response().label()).toList());
  }
}
