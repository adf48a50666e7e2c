package org.ajimi.annotation.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.agreement.AgreementMeasure;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.LabelTableReader;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.annotation.report.QuestionSummary;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.Guidelines;
import org.ajimi.annotation.setup.ItemTableReader;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.model.form.Question;
import org.ajimi.stats.Coefficient;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What counts in a campaign's figures. */
class ValidityTest {
  private static final String QUESTION = "duplicate";

  @TempDir Path folder;
  private TestProject lead;

  @BeforeEach
  void open() {
    lead = new TestProject(Backend.H2, folder);
  }

  @AfterEach
  void close() {
    lead.close();
  }

  private static ItemOutcome outcome(Campaign campaign, String item) {
    CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
    return snapshot.outcome(snapshot.itemNamed(item), QUESTION);
  }

  @Test
  void anItemIsPendingUntilEveryoneWhoHasItHasLabelledIt() {
    Campaign campaign = lead.pairs(2, "a", "b", "c");
    var pending = new ItemOutcome(ItemOutcome.Status.PENDING, "");
    TestProject.label(campaign, "a", "1", "exact");
    assertEquals(pending, outcome(campaign, "1"));
    TestProject.label(campaign, "b", "1", "exact");
    TestProject.respond(campaign, "c", "1", Response::asSkipped);
    assertEquals(pending, outcome(campaign, "1"));
    Question question = Forms.question(campaign.form(), "");
    GroupTable.Row all =
        GroupTable.of(CampaignSnapshot.of(campaign), question, Optional.empty()).rows().get(2);
    assertEquals(List.of(List.of(0, 0, 0), 1), List.of(all.counts(), all.pending()));
    CampaignTeam.retire(campaign, "c");
    assertEquals(new ItemOutcome(ItemOutcome.Status.AGREED, "exact"), outcome(campaign, "1"));
    CampaignTeam.add(campaign, "C", false);
    assertEquals(pending, outcome(campaign, "1"));
    TestProject.label(campaign, "c", "1", "partial");
    assertEquals(ItemOutcome.Status.DISPUTED, outcome(campaign, "1").status());
  }

  /** With a: x y z x and b: x y x z, 2 of 4 agree and chance is 6/16, so kappa is 0.2. */
  @ParameterizedTest
  @CsvSource({"good,bad,NA,true", "null,nan,N/A,true", "+,-,?,true", "1,1.0,x,false"})
  void everyChoiceCountsWhateverItsName(String x, String y, String z, boolean distinctInATable) {
    String choices =
        Stream.of(x, y, z).map("<choices name='%s'/>"::formatted).collect(Collectors.joining());
    String xml =
        "<f:Form xmlns:f='urn:ajimi:form:1' subject='pair'><questions name='q'>"
            + choices
            + "</questions></f:Form>";
    Campaign campaign =
        lead.create(
            new NewCampaign(
                "c",
                new FormSource(xml, Guideline.NONE),
                TestProject.pairItems(4),
                List.of("a", "b"),
                OptionalInt.empty(),
                1,
                ""));
    for (int i = 0; i < 4; i++) {
      TestProject.label(campaign, "a", "" + (i + 1), List.of(x, y, z, x).get(i));
      TestProject.label(campaign, "b", "" + (i + 1), List.of(x, y, x, z).get(i));
    }
    CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
    QuestionSummary summary = CampaignDashboard.of(snapshot).questions().get(0);
    assertEquals(0.2, kappa(summary.agreement()), 1e-12);
    assertEquals(
        0.2, summary.trend().points().get(summary.trend().points().size() - 1).kappa(), 1e-12);

    assertEquals(
        Coefficient.Undefined.NO_ORDER, summary.agreement().get(AgreementMeasure.LINEAR_KAPPA));
    if (distinctInATable) {
      Path export = folder.resolve("labels.csv");
      Sheet sheet = LabelExport.LABELS.of(snapshot);
      TableWriter.write(export, sheet.columns(), sheet.rows());
      QuestionLabels read =
          LabelTableReader.read(export, null, List.of(), Progress.NONE).get(LabelTableReader.WHOLE);
      assertEquals(0.2, kappa(AgreementReport.of(read, List.of())), 1e-12);
    }
  }

  private static double kappa(AgreementReport report) {
    return report.get(AgreementMeasure.COHEN_KAPPA).measured().orElseThrow().value();
  }

  @Test
  void aPairIsAnItemOnceAndNeverBesideItsAnswer() {
    NewItem gold = TestProject.known("gold", Role.GOLD, "exact");
    NewItem practice = TestProject.known("practice", Role.PRACTICE, "exact");
    List<NewItem> items = new ArrayList<>(TestProject.pairItems(2));
    items.add(NewItem.pair("reversed", "r0", "r1", Map.of()));
    items.add(NewItem.pair("as gold", gold.original(), gold.recipe(), Map.of()));
    items.add(NewItem.pair("as practice", practice.recipe(), practice.original(), Map.of()));
    items.addAll(List.of(gold, practice));
    var request =
        new NewCampaign(
            "c", FormSource.named("duplicates"), items, List.of("a"), OptionalInt.of(5), 1, "");

    var created =
        CreateCampaign.run(
            lead.corpus(), request, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE);

    assertEquals(List.of("reversed", "as gold", "as practice"), created.repeats());
    assertEquals(
        List.of("1", "2", "gold", "practice"),
        CampaignSnapshot.of(created.campaign()).items().stream().map(ItemFacts::name).toList());
    items.add(gold.named("again"));
    assertThrows(Problem.class, () -> lead.pairs(items, OptionalInt.empty(), "a"));
  }

  @Test
  void aRepeatThatAnEarlierReleaseStoredCountsNowhere() {
    Campaign campaign = lead.pairs(3, "a", "b");
    String second = CampaignSnapshot.of(campaign).itemNamed("2").item();
    campaign
        .database()
        .write(
            sql ->
                sql.update("UPDATE item SET recipe = 'r0', original = 'r1' WHERE id = ?", second));
    CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
    assertEquals(List.of("1", "3"), snapshot.data().stream().map(ItemFacts::name).toList());
    assertEquals(1, snapshot.omissions().size());
  }

  @Test
  void oneNameIsOnePersonInEveryCampaign() {
    assertThrows(Problem.class, () -> lead.pairs(2, "Tanaka", "ｔａｎａｋａ"));
    Campaign campaign = lead.pairs(2, "Tanaka", "山田 花子");
    assertEquals(List.of("Tanaka", "山田 花子"), lead.titles(1, "TANAKA", "山田花子").activeAnnotators());
    assertThrows(Problem.class, () -> CampaignTeam.add(campaign, "tanaka", false));
    TestProject.label(campaign, "tanaka", "1", "exact");
    CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
    assertEquals("exact", snapshot.independentLabel(snapshot.itemNamed("1"), "Tanaka", QUESTION));
  }

  @Test
  void aNulIsRefusedWithItsFileAndRow() {
    Path file =
        lead.file(
            "texts.jsonl", "{\"recipe\": \"r1\", \"system\": \"x\", \"text\": \"煮物\\u0000\"}\n");
    FormSource form = FormSource.named("titles");
    List<NewItem> items =
        ItemTableReader.read(
            Map.of(Role.SHARED, file), form, Services.ON_CLASS_PATH, Progress.NONE);
    Problem problem =
        assertThrows(
            Problem.class,
            () -> new NewCampaign("c", form, items, List.of("a"), OptionalInt.empty(), 1, ""));
    assertTrue(
        problem
            .getMessage()
            .endsWith("texts.jsonl, row 1: the text has a NUL character after \"煮物\". Remove it."),
        problem.getMessage());
    Campaign campaign = lead.pairs(1, "a");
    assertThrows(Problem.class, () -> Guidelines.revise(campaign, new Guideline("a\0", "")));
  }
}
