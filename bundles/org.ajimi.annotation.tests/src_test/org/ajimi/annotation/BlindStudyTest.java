package org.ajimi.annotation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.zip.ZipInputStream;
import org.ajimi.annotation.exchange.packages.MergePackages;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.annotation.exchange.packages.WritePackages;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.report.CampaignReport;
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
import org.ajimi.core.Services;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.io.TempDir;

class BlindStudyTest {
  @TempDir Path folder;

  /** On every recipe "secret-good" and "secret-twin" write one title, and "secret-poor" another. */
  private static Campaign study(TestProject lead, String formName, int recipes) {
    var table = new StringBuilder("recipe,system,text\n");
    for (int i = 0; i < recipes; i++) {
      table.append(
          "r%1$d,secret-good,良い%1$d\nr%1$d,secret-twin,良い%1$d \nr%1$d,secret-poor,悪い%1$d\n"
              .formatted(i));
    }
    var form = FormSource.named(formName);
    var items =
        ItemTableReader.read(
            Map.of(ItemFacts.Role.SHARED, lead.file("titles.csv", table.toString())),
            form,
            Services.ON_CLASS_PATH,
            Progress.NONE);
    return lead.create(
        new NewCampaign(
            "study", form, items, List.of("a", "b"), OptionalInt.empty(), 1, "secret-good.csv"));
  }

  private static String exported(Campaign study) {
    var text =
        new StringBuilder(
            CampaignReport.of(CampaignSnapshot.of(study), Clock.systemUTC()).toString());
    for (LabelExport kind : LabelExport.values()) {
      kind.of(CampaignSnapshot.of(study)).rows().accept(row -> text.append(Json.text(row)));
    }
    return text.toString();
  }

  @OnEachBackend
  void systemsAreNamedOnlyOnceAnswersCanNoLongerChange(Backend backend) {
    try (var lead = new TestProject(backend, folder)) {
      Campaign open = study(lead, "titles", 3);
      assertEquals(6, CampaignSnapshot.of(open).items().size());
      TestProject.label(open, "a", "1", "yes");
      assertFalse(exported(open).contains("secret"));

      Campaign closed = CloseStudy.close(open);
      assertTrue(exported(closed).contains("secret-good + secret-twin"));
      assertThrows(Problem.class, () -> TestProject.label(open, "a", "1", "no"));
      var adjudication = new Adjudication(open, "lead", Clock.systemUTC());
      assertThrows(
          Problem.class,
          () -> adjudication.exclude(CampaignSnapshot.of(open).itemNamed("1"), "why"));
    }
  }

  /** Prefers the good title wherever it is shown, and returns the items where that was first. */
  private static Set<String> preferGood(Campaign study, String annotator) {
    Set<String> shownFirst = new HashSet<>();
    var session = new LabellingSession(study, annotator, Clock.systemUTC());
    while (session.view().displayed().isPresent()) {
      Item item = session.view().displayed().orElseThrow().item();
      boolean first = item.text().startsWith("良い");
      if (first) {
        shownFirst.add(item.id());
      }
      session.label(first ? PreferenceSides.FIRST : PreferenceSides.SECOND, "", Duration.ZERO);
    }
    return shownFirst;
  }

  @OnEachBackend
  void sidesDifferByAnnotatorAndAnswersKeepTheirMeaningThroughPackages(Backend backend)
      throws IOException {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      Campaign study = study(lead, "preference", 40);
      Set<String> seenByA = preferGood(study, "a");
      Path out =
          new WritePackages(study, Clock.systemUTC(), Progress.NONE)
              .items(folder, List.of("b"))
              .get(0)
              .file();
      try (var zip = new ZipInputStream(Files.newInputStream(out))) {
        while (zip.getNextEntry() != null) {
          assertFalse(new String(zip.readAllBytes(), StandardCharsets.UTF_8).contains("secret"));
        }
      }
      try (Project away =
          Project.open(
              UnpackPackage.intoOneOf(
                      folder.resolve("own"), out, Services.ON_CLASS_PATH, Progress.NONE)
                  .project())) {
        Campaign held = Campaigns.open(away.work(), "study", Services.ON_CLASS_PATH);
        Set<String> seenByB = preferGood(held, "b");
        assertNotEquals(seenByA, seenByB);
        assertEquals(20, seenByA.size(), 10);
        assertEquals(20, seenByB.size(), 10);
        MergePackages.run(
            study,
            List.of(
                new WritePackages(held, Clock.systemUTC(), Progress.NONE).answers(folder).file()),
            Progress.NONE);
      }
      CampaignSnapshot snapshot = CampaignSnapshot.of(study);
      for (ItemFacts item : snapshot.items()) {
        String good =
            snapshot.shown(item).text().startsWith("良い")
                ? PreferenceSides.FIRST
                : PreferenceSides.SECOND;
        assertEquals(good, snapshot.response(item, "a", "cook").label());
        assertEquals(good, snapshot.response(item, "b", "cook").label());
      }
      var again = new LabellingSession(study, "a", Clock.systemUTC());
      for (int i = 0; i < 40; i++) {
        again.browse(-1);
        boolean first = seenByA.contains(again.view().displayed().orElseThrow().item().id());
        assertEquals(
            first ? PreferenceSides.FIRST : PreferenceSides.SECOND,
            again.view().responses().get(0).label());
      }
    }
  }

  @OnEachBackend
  void aVersionInUseCannotMeanAnotherForm(Backend backend) {
    try (var lead = new TestProject(backend, folder)) {
      var item = new NewItem("1", "r1", "", "text", false, Map.of(), "", Map.of(), p -> p);
      lead.create(
          new NewCampaign(
              "first",
              FormSource.named("ratings"),
              List.of(item),
              List.of("a"),
              OptionalInt.empty(),
              1,
              ""));
      String changed = FormSource.named("ratings").xml().replace("Very poor", "Awful");
      Path same = lead.file("same.form", changed);
      assertThrows(Problem.class, () -> study(lead, same.toString(), 1));
      Path next = lead.file("next.form", changed.replace("subject=", "version=\"2\" subject="));
      assertEquals(2, study(lead, next.toString(), 1).form().getVersion());
    }
  }

  @OnEachBackend
  void aCampaignRunElsewhereKeepsOnlyWhatWasAnswered(Backend backend) {
    try (var lead = new TestProject(backend, folder)) {
      var item = new NewItem("1", "unknown", "", "text", false, Map.of(), "", Map.of(), p -> p);
      var request =
          new NewCampaign(
              "past",
              FormSource.named("titles"),
              List.of(item),
              List.of("a", "b"),
              OptionalInt.empty(),
              1,
              "");
      CreateCampaign.ExtraWrites extraWrites =
          (sql, id) -> {
            var answerKey = new AnswerKey(ItemFacts.of(sql, id).get(0).item(), "a", "dish");
            AnswerTable.insert(
                sql,
                id,
                List.of(
                    new Answer(answerKey, Response.NONE.withLabel("yes", ""), 1, 1, 0, List.of())));
            AssignmentTable.keepAnswered(sql, id);
          };
      CampaignSnapshot snapshot =
          CampaignSnapshot.of(
              CreateCampaign.past(
                      lead.project().work(),
                      request,
                      Services.ON_CLASS_PATH,
                      Clock.systemUTC(),
                      extraWrites)
                  .campaign());
      assertEquals(List.of(1, 0), List.of(snapshot.queue("a").size(), snapshot.queue("b").size()));
    }
  }
}
