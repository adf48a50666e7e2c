package org.ajimi.annotation.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Problem;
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
  private Ledger ledger;
  private Database asA;

  @BeforeEach
  void labelEverything(@TempDir Path folder) {
    lead = new TestProject(Backend.POSTGRES, folder);
    List<NewItem> items = new ArrayList<>(TestProject.pairItems(10));
    items.add(TestProject.known("gold", Role.GOLD, "distinct"));
    campaign = lead.pairs(items, OptionalInt.of(2), "a", "b");
    lead.titles(2, "b");
    ledger = Ledger.of(campaign);
    for (String name : List.of("a", "b")) {
      Campaign own = lead.as(name, campaign);
      ledger.queue(name).forEach(item -> TestProject.label(own, name, item, "exact"));
    }
    new Adjudication(campaign, "lead", Clock.systemUTC()).exclude(ledger.itemNamed("1"), "spam");
    asA = lead.as("a", campaign).database();
  }

  @AfterEach
  void close() {
    lead.close();
  }

  private Set<String> seen(String query) {
    return Set.copyOf(asA.read(sql -> sql.list(query, row -> row.getString(1))));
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
    assertEquals(Set.copyOf(ledger.queue("a")), seen("SELECT id FROM item"));
    assertEquals(
        seen("SELECT recipe FROM item UNION SELECT original FROM item"),
        seen("SELECT recipe FROM snapshot"));
    for (String table : List.of("item_fact", "design", "decision")) {
      assertEquals(Set.of(), seen("SELECT campaign FROM " + table), table);
      assertTrue(campaign.database().read(sql -> sql.number("SELECT COUNT(*) FROM " + table)) > 0);
    }
    assertThrows(Problem.class, () -> Ledger.of(lead.as("a", campaign)));
    try (Project stranger = lead.server().join(lead.project().folder().resolve("c"), "c")) {
      assertEquals(List.of(), Campaigns.names(stranger.work()));
    }
  }

  @Test
  void anAnnotatorCanOnlyAddAnswersOfTheirOwn() {
    String insert =
        "INSERT INTO answer VALUES (?, ?, ?, ?, 'duplicate', 'exact', '', '', FALSE, FALSE, 1, 1, 1, '')";
    String own = ledger.queue("a").get(0);
    String others =
        ledger.queue("b").stream()
            .filter(item -> !ledger.queue("a").contains(item))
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
    int added = asA.write(sql -> sql.update(insert, "allowed", campaign.id(), own, "a"));
    assertEquals(1, added);
    campaign.database().write(sql -> sql.update("UPDATE annotator SET retired = (name = 'a')"));
    assertRefused(insert, "retired", campaign.id(), own, "a");
  }
}
