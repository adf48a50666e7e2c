package org.ajimi.annotation.exchange.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.OnEachBackend;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.Guidelines;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class LabelStudioTest {
  private static final Map<String, String> USERS = Map.of("1", "a", "b@example.com", "b");
  private static final String B = "{\"id\": 2, \"email\": \"b@example.com\"}";

  private static String annotation(String user, String question, String label, int minute) {
    return """
        {"completed_by": %s, "was_cancelled": false, "updated_at": "2025-04-01T09:%02d:00.123456Z", \
        "lead_time": 2.5, "result": [{"from_name": "%s", "type": "choices", "value": {"choices": ["%s"]}}]}\
        """
        .formatted(user, minute, question, label);
  }

  private static String task(int id, String item, String... annotations) {
    return "{\"id\": %d, \"data\": {\"item\": \"%s\", \"guideline\": 1}, \"annotations\": [%s], \"drafts\": [], \"predictions\": []}"
        .formatted(id, item, String.join(",", annotations));
  }

  private static Path export(TestProject lead, String name, String... tasks) {
    return lead.file(name, "[" + String.join(",", tasks) + "]");
  }

  private static LabelImportResult take(Campaign campaign, Path file) {
    return ImportLabels.run(campaign, file, USERS, Progress.NONE);
  }

  @OnEachBackend
  void laterExportsUpdateAndEarlierOnesAddNothing(Backend backend, @TempDir Path folder) {
    try (var lead = new TestProject(backend, folder)) {
      Campaign campaign = lead.titles(1, "a", "b");
      ItemFacts item = CampaignSnapshot.of(campaign).itemNamed("1");
      String other = annotation(B, "syntax", "no", 1);
      Path early =
          export(
              lead, "early.json", task(7, item.item(), annotation("1", "dish", "yes", 1), other));
      Path late =
          export(lead, "late.json", task(7, item.item(), annotation("1", "dish", "no", 2), other));

      assertEquals(new LabelImportResult(2, 0, 0, 0, List.of()), take(campaign, early));
      assertEquals(new LabelImportResult(0, 2, 0, 0, List.of()), take(campaign, early));
      assertEquals(new LabelImportResult(1, 1, 0, 0, List.of()), take(campaign, late));
      assertEquals(new LabelImportResult(0, 1, 1, 0, List.of()), take(campaign, early));

      CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
      assertFalse(snapshot.history(new AnswerKey(item.item(), "a", "dish")).isConflicted(campaign));
      assertEquals("no", snapshot.response(item, "a", "dish").label());
      assertEquals(2500, snapshot.independent(item, "b", "syntax").orElseThrow().duration());

      Campaign revised =
          Guidelines.requeueBefore(Guidelines.revise(campaign, new Guideline("New.", "")), 2);
      assertEquals(0, take(revised, late).added(), "old tasks do not answer the new guideline");
      assertEquals(2, CampaignSnapshot.of(revised).requeued());
    }
  }

  @Test
  void onlyAnnotationsAreLabelsAndBadOnesAreNamed(@TempDir Path folder) {
    try (var lead = new TestProject(Backend.H2, folder)) {
      Campaign campaign = lead.pairs(3, "a", "b");
      String exact = annotation("1", "duplicate", "exact", 1);
      Path file =
          export(
              lead,
              "export.json",
              task(11, "1", exact.replace("false", "true")).replace("[]", "[" + exact + "]"),
              task(12, "2", exact, annotation(B, "duplicate", "maybe", 1)),
              task(13, "99", exact),
              task(
                  14,
                  "3",
                  annotation("null", "duplicate", "exact", 1),
                  annotation("5", "duplicate", "exact", 1)),
              task(15, "3", annotation("1", "duplicate", "exact\", \"partial", 1)));

      LabelImportResult imported = take(campaign, file);

      assertEquals(
          List.of(1, 3, 5),
          List.of(imported.added(), imported.ignored(), imported.rejected().size()));
      for (String named :
          List.of("task 12: \"maybe\"", "task 13", "task 14", "task 15", "--annotator 5=")) {
        assertTrue(imported.rejected().toString().contains(named), named);
      }
      assertThrows(Problem.class, () -> ToolExportLabels.read(file, Progress.NONE));
    }
  }

  @Test
  void anAnnotationThatSomeoneElseChangedIsNobodysLabel(@TempDir Path folder) {
    try (var lead = new TestProject(Backend.H2, folder)) {
      Campaign campaign = lead.pairs(3, "a", "b");
      String byA = annotation("1, \"updated_by\": @", "duplicate", "exact", 1);
      String byB = annotation(B + ", \"updated_by\": @", "duplicate", "exact", 1);
      Path file =
          export(
              lead,
              "export.json",
              task(1, "1", byA.replace(": @", ": 2"), byB.replace(": @", ": 2")),
              task(2, "2", byA.replace(": @", ": 1"), byB.replace(": @", ": 1")),
              task(3, "3", byA.replace(": @", ": null")));

      LabelImportResult imported = take(campaign, file);

      assertEquals(List.of(3, 2), List.of(imported.added(), imported.rejected().size()));
      assertTrue(
          imported
              .rejected()
              .get(0)
              .contains("task 1: user 1 made an annotation and user 2 changed it"));
      CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
      assertEquals("", snapshot.response(snapshot.itemNamed("1"), "a", "duplicate").label());
      assertEquals("", snapshot.response(snapshot.itemNamed("2"), "b", "duplicate").label());
      assertThrows(Problem.class, () -> ToolExportLabels.read(file, Progress.NONE));
    }
  }

  @Test
  void eachAnnotatorGetsAFileOfTheirOwnItems(@TempDir Path folder) throws Exception {
    try (var lead = new TestProject(Backend.H2, folder)) {
      Campaign campaign = lead.pairs(TestProject.pairItems(10), OptionalInt.of(2), "a", "b");
      var written =
          new WriteTasks(campaign, LabellingTool.LABEL_STUDIO, Progress.NONE)
              .to(folder.resolve("tasks.json"), Optional.empty());
      assertEquals(10, written.items());
      assertFalse(Files.exists(folder.resolve("tasks.json")));
      for (String name : List.of("a", "b")) {
        String tasks = Files.readString(folder.resolve("tasks-" + name + ".json"));
        assertEquals(
            CampaignSnapshot.of(campaign).queue(name), Json.parse(tasks).findValuesAsText("item"));
      }
      var again = new WriteTasks(campaign, LabellingTool.LABEL_STUDIO, Progress.NONE);
      assertEquals(written, again.to(folder.resolve("tasks.json"), Optional.empty()));
      try (var out = Files.newOutputStream(folder.resolve("tasks-b.json"))) {
        LabelStudioTasks.of(campaign).write(List.of(), out);
      }
      assertEquals(written, again.to(folder.resolve("tasks.json"), Optional.empty()));
      Path mine = Files.writeString(folder.resolve("tasks-b.json"), "[{\"id\": 1}]");
      assertThrows(Problem.class, () -> again.to(folder.resolve("tasks.json"), Optional.empty()));
      assertEquals("[{\"id\": 1}]", Files.readString(mine));
    }
  }

  @Test
  void ratingsTakeEachUsersLatestAnnotationAndLeaveTablesAlone(@TempDir Path folder) {
    try (var lead = new TestProject(Backend.H2, folder)) {
      Path file =
          export(
              lead,
              "export.json",
              task(
                  1,
                  "same",
                  annotation("1", "q", "x", 2),
                  annotation("1", "q", "y", 1),
                  annotation(B, "q", "x", 1)),
              task(
                  2,
                  "same",
                  annotation("1", "q", "y", 1),
                  annotation(B, "q", "y", 1),
                  annotation(B, "r", "y", 1)));
      Map<String, QuestionLabels> ratings =
          ToolExportLabels.read(file, Progress.NONE).orElseThrow();
      assertEquals(List.of("q", "r"), List.copyOf(ratings.keySet()));
      AgreementReport report = AgreementReport.of(ratings.get("q"), List.of());
      assertEquals(List.of(2, OptionalDouble.of(1)), List.of(report.items(), report.observed()));
      Path table =
          lead.file(
              "all.jsonl",
              "{\"item\": 1, \"annotator\": \"a\", \"text\": \"t\", \"label\": \"x\"}");
      assertEquals(Optional.empty(), ToolExportLabels.read(table, Progress.NONE));
    }
  }

  @Test
  void tasksAreBlindAndTheConfigKeepsWordingsAsText(@TempDir Path folder) throws Exception {
    try (var lead = new TestProject(Backend.H2, folder)) {
      String xml =
          FormSource.named("duplicates")
              .xml()
              .replace("\"Exact\"", "\"&lt;View&gt; &quot;$item&amp;\"");
      List<NewItem> items = new ArrayList<>(TestProject.pairItems(20));
      items.add(TestProject.known("secret", Role.GOLD, "partial"));
      items.add(TestProject.known("practice", Role.PRACTICE, "partial"));
      Campaign campaign =
          lead.create(
              new NewCampaign(
                  "c",
                  new FormSource(xml, Guideline.NONE),
                  items,
                  List.of("a"),
                  OptionalInt.empty(),
                  1,
                  ""));

      var written =
          new WriteTasks(campaign, LabellingTool.named("label-studio"), Progress.NONE)
              .to(folder.resolve("out"), Optional.empty());

      String tasks = Files.readString(written.tasks().get(0));
      assertFalse(Pattern.compile("secret|gold|partial|high|author|r59").matcher(tasks).find());
      List<String> ids = Json.parse(tasks).findValuesAsText("item");
      assertEquals(21, ids.size());

      var config =
          DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(written.setup().toFile());
      var choice = (Element) config.getElementsByTagName("Choice").item(0);
      assertEquals("1. <View> \"＄item&", choice.getAttribute("value"));
      assertEquals("exact", choice.getAttribute("alias"));
      Pattern.compile("\\$(\\w+)")
          .matcher(Files.readString(written.setup()))
          .results()
          .forEach(field -> assertEquals(21, Json.parse(tasks).findValues(field.group(1)).size()));
    }
  }
}
