package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.report.CampaignReport;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.Database;
import org.ajimi.project.Project;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** What the server itself allows an annotator, whatever statements they send. */
@EnabledIfEnvironmentVariable(named = "AJIMI_TEST_POSTGRES", matches = ".+")
class PrivacyTest {
  private TestProject lead;
  private Campaign campaign;
  private CampaignSnapshot snapshot;
  private Database asA;

  @BeforeEach
  void labelEverything(@TempDir Path folder) {
    lead = new TestProject(Backend.POSTGRES, folder);
    List<NewItem> items = new ArrayList<>(TestProject.pairItems(10));
    items.add(TestProject.known("gold", Role.GOLD, "distinct"));
    campaign = lead.pairs(items, OptionalInt.of(2), "a", "b");
    lead.titles(2, "b");
    snapshot = CampaignSnapshot.of(campaign);
    for (String name : List.of("a", "b")) {
      Campaign own = lead.as(name, campaign);
      snapshot.queue(name).forEach(item -> TestProject.label(own, name, item, "exact"));
    }
    new Adjudication(campaign, "lead", Clock.systemUTC()).exclude(snapshot.itemNamed("1"), "spam");
    asA = lead.as("a", campaign).database();
  }

  @AfterEach
  void close() {
    lead.close();
  }

  private Set<String> seen(String query) {
    return Set.copyOf(asA.read(sql -> sql.texts(query)));
  }

  private void assertRefused(String statement, Object... values) {
    Problem problem =
        assertThrows(
            Problem.class, () -> asA.write(sql -> sql.update(statement, values)), statement);
    assertEquals("42501", ((SQLException) problem.getCause()).getSQLState(), problem.getMessage());
  }

  @Test
  void anAnnotatorReadsOnlyTheirOwnWork() {
    assertEquals(Optional.of("a"), asA.restrictedTo());
    assertEquals(Optional.empty(), campaign.database().restrictedTo());
    assertEquals(Set.of("a"), seen("SELECT annotator FROM answer"));
    assertEquals(Set.of("a"), seen("SELECT annotator FROM assignment"));
    assertEquals(Set.of("a"), seen("SELECT member FROM receipt"));
    assertEquals(1, seen("SELECT token FROM annotator").size());
    assertEquals(Set.of(campaign.id()), seen("SELECT id FROM campaign"));
    assertEquals(Set.of(campaign.id()), seen("SELECT campaign FROM guideline"));
    assertEquals(Set.copyOf(snapshot.queue("a")), seen("SELECT id FROM item"));
    assertEquals(
        seen("SELECT recipe FROM item UNION SELECT original FROM item"),
        seen("SELECT recipe FROM snapshot"));
    for (String table : List.of("item_fact", "design", "decision")) {
      if (table.equals("item_fact")) {
        assertEquals(Set.of(), seen("SELECT campaign FROM " + table));
      } else {
        assertRefused("SELECT campaign FROM " + table);
      }
      assertTrue(campaign.database().read(sql -> sql.number("SELECT COUNT(*) FROM " + table)) > 0);
    }
    assertThrows(Problem.class, () -> CampaignSnapshot.of(lead.as("a", campaign)));
    try (Project unassigned = lead.server().join(lead.project().folder().resolve("c"), "c")) {
      assertEquals(List.of(), Campaigns.names(unassigned.work()));
    }
  }

  @Test
  void anAnnotatorSeesNoRealRecipeId() {
    for (String table : List.of("item", "snapshot", "assigned_item")) {
      assertRefused("SELECT recipe FROM ajimi." + table);
    }
    Set<String> all = seen("SELECT item::TEXT FROM item UNION SELECT snapshot::TEXT FROM snapshot");
    assertEquals(
        List.of(), all.stream().filter(Pattern.compile("\\br\\d\\d?\\b").asPredicate()).toList());
    for (String item : snapshot.queue("a")) {
      DisplayedItem real = DisplayedItem.read(campaign, item);
      DisplayedItem shown = DisplayedItem.read(lead.as("a", campaign), item);
      assertEquals(real.recipe().recipe().steps(), shown.recipe().recipe().steps());
      assertEquals(
          real.original().orElseThrow().recipe().title(),
          shown.original().orElseThrow().recipe().title());
    }
  }

  @Test
  void aMalformedRowIsPassedOverAndItsAuthorNamed(@TempDir Path folder) {
    String own = snapshot.queue("a").get(0);
    var answerKey = new AnswerKey(own, "a", "duplicate");
    List<Answer> malformed =
        List.of(
            new Answer(answerKey, Response.NONE.withLabel("maybe", ""), 1, 1, 1, List.of()),
            new Answer(
                answerKey, Response.NONE.withLabel("partial", ""), 1, Long.MAX_VALUE, 1, List.of()),
            new Answer(answerKey, Response.NONE.withLabel("partial", ""), 1, 1, -1, List.of()),
            new Answer(
                answerKey, Response.NONE.withLabel("partial", ""), 1, 1, 1, List.of(), "x x"));
    JsonNode before = CampaignReport.of(CampaignSnapshot.of(campaign), Clock.systemUTC()).toJson();
    asA.write(
        sql -> {
          AnswerTable.insert(sql, campaign.id(), malformed);
          return sql.update(
              "INSERT INTO answer VALUES ('x', ?, ?, 'a', 'duplicate', 'partial', '', '', FALSE, FALSE, 1, 1, 1, '')",
              campaign.id(),
              own);
        });

    BackupRestorer.run(lead.project().backups().take().file(), folder.resolve("restored"));
    try (Project restored = Project.open(folder.resolve("restored"))) {
      for (Campaign where :
          List.of(
              campaign, Campaigns.open(restored.work(), campaign.name(), Services.ON_CLASS_PATH))) {
        var report = CampaignReport.of(CampaignSnapshot.of(where), Clock.systemUTC());
        report.write(folder.resolve("report.html"));
        assertEquals(before.get("agreement"), report.toJson().get("agreement"));
        assertEquals(before.get("dashboard"), report.toJson().get("dashboard"));
        assertTrue(
            report
                .provenance()
                .warning()
                .startsWith("Malformed answers from a that count nowhere: 5."));
      }
    }
    assertEquals(
        "distinct", TestProject.label(lead.as("a", campaign), "a", own, "distinct").label());
  }

  @Test
  void anAnnotatorCanOnlyAddAnswersOfTheirOwn() {
    String insert =
        "INSERT INTO answer VALUES (?, ?, ?, ?, 'duplicate', 'exact', '', '', FALSE, FALSE, 1, 1, 1, '')";
    String own = snapshot.queue("a").get(0);
    String others =
        snapshot.queue("b").stream()
            .filter(item -> !snapshot.queue("a").contains(item))
            .findFirst()
            .orElseThrow();
    assertRefused(insert, "as b", campaign.id(), others, "b");
    assertRefused(insert, "not assigned", campaign.id(), others, "a");
    assertRefused("UPDATE answer SET label = 'partial'");
    assertRefused("UPDATE campaign SET guideline = 9");
    assertRefused("UPDATE annotator SET retired = FALSE");
    assertRefused("INSERT INTO assignment VALUES (?, 'a', ?, 99)", campaign.id(), others);
    assertRefused("DELETE FROM answer");
    assertRefused("TRUNCATE answer");
    assertRefused("CALL drop_policies()");
    assertRefused("CALL admit('b', 'a', TRUE)");
    assertRefused("UPDATE member SET name = 'b'");
    assertRefused(insert, "x".repeat(100_001), campaign.id(), own, "a");
    int added = asA.write(sql -> sql.update(insert, "allowed", campaign.id(), own, "a"));
    assertEquals(1, added);
    campaign.database().write(sql -> sql.update("UPDATE annotator SET retired = (name = 'a')"));
    assertRefused(insert, "retired", campaign.id(), own, "a");
  }
}
