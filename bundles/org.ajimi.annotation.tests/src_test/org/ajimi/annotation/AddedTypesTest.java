package org.ajimi.annotation;

import static org.ajimi.fixtures.AddedServices.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.agreement.AgreementMeasure;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.exchange.packages.MergePackages;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.annotation.exchange.packages.WritePackages;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.report.AnnotatorProgress;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.ItemTableReader;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.Database;
import org.ajimi.project.Project;
import org.ajimi.purge.ProjectPurge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** A campaign whose item type and question type come from another bundle. */
class AddedTypesTest {
  private static final String FORM =
      """
      <form:Form xmlns:form="urn:ajimi:form:1" name="clarity" subject="com.example/step">
        <questions name="clear" kind="com.example/grade">
          <choices name="low"/><choices name="middle"/><choices name="high"/>
        </questions>
      </form:Form>
      """;
  private static final String STEPS = "recipe,step\nr1,1\nr1,2\nr2,2\nr3,2\n";
  private static final Services ADDED = with(new StepType(), new TipType(), new GradeType());

  @TempDir Path folder;

  private static final class StepType extends ItemType {
    StepType() {
      super("com.example/step", "Step", "手順");
    }

    @Override
    public Optional<String> textColumn() {
      return Optional.of("step");
    }

    @Override
    public String text(String cell, Recipe recipe) {
      if (!cell.matches("[12]")) {
        throw new Problem("no such step.");
      }
      return recipe.steps().get(Integer.parseInt(cell) - 1);
    }
  }

  private static final class TipType extends ItemType {
    TipType() {
      super("com.example/tip", "Tip", "コツ", Trait.SYSTEM_TEXT);
    }
  }

  private static final class GradeType extends QuestionType {
    GradeType() {
      super("com.example/grade", "Grade", "等級", Trait.ORDERED);
    }

    @Override
    public List<Choice> newChoices() {
      return Stream.of("low", "middle", "high").map(Forms::choice).toList();
    }
  }

  private static Campaign create(TestProject lead, String steps) {
    var form = new FormSource(FORM, Guideline.NONE);
    Map<Role, Path> tables =
        Map.of(
            Role.SHARED,
            lead.file("steps.csv", steps),
            Role.GOLD,
            lead.file("gold.csv", "recipe,step,label\nr9,2,high\n"));
    List<NewItem> items = ItemTableReader.read(tables, form, ADDED, Progress.NONE);
    var request =
        new NewCampaign("steps", form, items, List.of("a", "b"), OptionalInt.empty(), 1, "");
    return CreateCampaign.run(lead.corpus(), request, ADDED, Clock.systemUTC(), Progress.NONE)
        .campaign();
  }

  private static List<String> finalLabels(Campaign campaign) {
    List<String> rows = new ArrayList<>();
    LabelExport.FINAL
        .of(CampaignSnapshot.of(campaign))
        .rows()
        .accept(
            row ->
                rows.add(
                    Stream.of("recipe", "step", "label")
                        .map(key -> row.path(key).asText())
                        .collect(Collectors.joining(" "))));
    return rows;
  }

  private Path packageForB(Campaign campaign) {
    return new WritePackages(campaign, Clock.systemUTC(), Progress.NONE)
        .items(folder.resolve("out"), List.of("b"))
        .get(0)
        .file();
  }

  private Path answersOfB(Campaign campaign, Map<String, String> labelsByText) {
    Path away =
        UnpackPackage.into(folder.resolve("b"), packageForB(campaign), ADDED, Progress.NONE)
            .project();
    try (Project project = Project.open(away)) {
      var session =
          new LabellingSession(
              Campaigns.open(project.work(), "steps", ADDED), "b", Clock.systemUTC());
      while (session.view().displayed().isPresent()) {
        session.label(
            labelsByText.get(session.view().displayed().get().item().text()), "", Duration.ZERO);
      }
      return new WritePackages(session.campaign(), Clock.systemUTC(), Progress.NONE)
          .answers(folder.resolve("back"))
          .file();
    }
  }

  @OnEachBackend
  void itGoesThroughAPackageAndAdjudicationAndOutlastsAPurge(Backend backend) {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      Campaign campaign = create(lead, STEPS);
      Map.of("1", "low", "2", "middle", "3", "high", "4", "high")
          .forEach((item, label) -> TestProject.label(campaign, "a", item, label));
      Path answers =
          answersOfB(
              campaign,
              Map.of(
                  "切る。", "low", "1分煮る。", "high", "2分煮る。", "high", "3分煮る。", "high", "9分煮る。",
                  "high"));
      MergePackages.run(campaign, List.of(answers), Progress.NONE);
      Adjudication.Case disputed = Adjudication.queue(CampaignSnapshot.of(campaign), false).get(0);
      new Adjudication(campaign, "lead", Clock.systemUTC())
          .decide(disputed.item(), disputed.question(), "middle", "");

      // The purge runs without the added types.
      ProjectPurge.run(
          lead.project(),
          ProjectPurge.plan(lead.project(), Services.ON_CLASS_PATH, Progress.NONE),
          Services.ON_CLASS_PATH,
          Clock.systemUTC(),
          Progress.NONE);
      List<Item> left = campaign.database().read(sql -> Item.all(sql, campaign.id()));
      assertEquals(List.of(""), left.stream().map(Item::text).distinct().toList());

      assertEquals(
          List.of("r1 1 low", "r1 2 middle", "r2 2 high", "r3 2 high"), finalLabels(campaign));
      CampaignDashboard dashboard = CampaignDashboard.of(CampaignSnapshot.of(campaign));
      assertEquals(new AnnotatorProgress.Gold(1, 1), dashboard.annotators().get(1).gold());
      AgreementReport agreement = dashboard.questions().get(0).agreement();
      // They agree on 3 of 4, and would by chance on (1 × 1 + 1 × 0 + 2 × 3) of 16.
      assertEquals(
          (12.0 - 7) / (16 - 7),
          agreement.get(AgreementMeasure.COHEN_KAPPA).measured().orElseThrow().value(),
          1e-12);
      assertTrue(agreement.get(AgreementMeasure.ALPHA_ORDINAL).measured().isPresent());
    }
  }

  @OnEachBackend
  void withoutItsBundleItIsRefusedAndListedAndBackedUp(Backend backend) {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      lead.pairs(2, "a");
      Campaign campaign = create(lead, STEPS);
      Database work = lead.project().work();
      assertSays(
          "\"com.example/step\" is not installed. Put the bundle com.example in",
          () -> Campaigns.open(work, "steps", Services.ON_CLASS_PATH));
      assertSays(
          "question type \"com.example/grade\"",
          () -> Campaigns.open(work, "steps", with(new StepType())));
      Path sent = packageForB(campaign);
      assertSays(
          "com.example/step",
          () ->
              UnpackPackage.into(folder.resolve("b"), sent, Services.ON_CLASS_PATH, Progress.NONE));
      assertFalse(Files.exists(folder.resolve("b")));

      assertEquals(
          Map.of("steps", true, TestProject.CAMPAIGN, false),
          Campaigns.all(work, Services.ON_CLASS_PATH).stream()
              .collect(Collectors.toMap(Campaign::name, it -> it.fault().isPresent())));
      assertTrue(UsedItems.of(lead.project(), it -> true, Progress.NONE).hasPair("r0", "r1"));
      BackupRestorer.run(lead.project().backups().take().file(), folder.resolve("restored"));
      try (Project restored = Project.open(folder.resolve("restored"))) {
        assertEquals(4, finalLabels(Campaigns.open(restored.work(), "steps", ADDED)).size());
      }
    }
  }

  @Test
  void aCellThatItsTypeRefusesIsNamedByItsRow() {
    try (var lead = new TestProject(Backend.H2, folder)) {
      assertSays("steps.csv, row 6: no such step.", () -> create(lead, STEPS + "r4,3\n"));
    }
  }

  @Test
  void aMisspeltTypeAndOneThatTwoBundlesProvideAreRefused() {
    Form misspelt = Forms.parse(FORM.replace("com.example/step", "titel"));
    assertSays(
        "There are: pair, steps, title.",
        () -> FormTypes.installed(Services.ON_CLASS_PATH).checked(misspelt));
    var twice = FormTypes.installed(with(new StepType(), new StepType()));
    assertSays("Remove the bundle of one", () -> twice.checked(Forms.parse(FORM)));
  }

  private static Campaign createOfSystems(TestProject lead, String subject) {
    var form =
        new FormSource(
            FORM.replace("com.example/step", subject).replace("clarity", "texts"), Guideline.NONE);
    Path texts = lead.file("texts.csv", "recipe,system,text\nr1,hidden-a,弱火で\nr1,hidden-b,強火で\n");
    List<NewItem> items =
        ItemTableReader.read(Map.of(Role.SHARED, texts), form, ADDED, Progress.NONE);
    var request = new NewCampaign("texts", form, items, List.of("a"), OptionalInt.empty(), 1, "");
    return CreateCampaign.run(lead.corpus(), request, ADDED, Clock.systemUTC(), Progress.NONE)
        .campaign();
  }

  private static boolean namesSystems(Campaign campaign) {
    List<String> rows = new ArrayList<>();
    LabelExport.FINAL
        .of(CampaignSnapshot.of(campaign))
        .rows()
        .accept(row -> rows.add(row.toString()));
    return rows.toString().contains("hidden-a");
  }

  @Test
  void textsOfSystemsAreBlindUntilTheirCampaignIsClosed() {
    try (var lead = new TestProject(Backend.H2, folder)) {
      Campaign tips = createOfSystems(lead, "com.example/tip");
      List.of("1", "2").forEach(item -> TestProject.label(tips, "a", item, "high"));
      assertFalse(namesSystems(tips));
      assertTrue(
          namesSystems(CloseStudy.close(Studies.openToClose(lead.project(), "texts", ADDED))));

      create(lead, STEPS);
      assertSays(
          "steps hides no systems", () -> Studies.openToClose(lead.project(), "steps", ADDED));
    }
  }

  @Test
  void aStudyWithoutItsQuestionTypeIsListedWithTheReason() {
    try (var lead = new TestProject(Backend.H2, folder)) {
      createOfSystems(lead, "title");
      Problem fault =
          Studies.all(lead.project(), Services.ON_CLASS_PATH).get(0).fault().orElseThrow();
      assertTrue(fault.getMessage().contains("com.example/grade"), fault.getMessage());
    }
  }

  private static void assertSays(String words, Executable refused) {
    String message = assertThrows(Problem.class, refused).getMessage();
    assertTrue(message.contains(words), message);
  }
}
