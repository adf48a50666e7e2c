package org.ajimi.purge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.report.CampaignReport;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.annotation.setup.SystemTextItems;
import org.ajimi.core.Folders;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.fixtures.Traces;
import org.ajimi.project.Project;

/** A lead's project with a marker word in every place where a recipe can be stored. */
final class PurgeFixture implements AutoCloseable {
  static final List<String> MARKERS =
      List.of(
          "秘題𩸽名",
          "秘紹介文",
          "秘材料名",
          "秘分量値",
          "秘手順文",
          "secret-extra",
          "秘生成題",
          "秘列の値",
          "秘メモ書",
          "秘裁定記",
          "秘解説文",
          Traces.PHOTOS);
  static final Clock CLOCK = Clock.fixed(Instant.parse("2030-01-01T00:00:00Z"), ZoneOffset.UTC);

  /** What the Annotator edition has. */
  static final Services SERVICES = Services.ON_CLASS_PATH;

  final TestProject lead;
  final Project project;
  final Path home;
  final Campaign pilot;

  PurgeFixture(Backend backend, Path home) throws IOException {
    this.home = home;
    lead = new TestProject(backend, home);
    project = lead.project();
    String line =
        """
        {"id": "m%d", "title": "秘題𩸽名%1$d", "summary": "秘紹介文", "ingredients": [{"name": "秘材料名", "amount": "秘分量値"}], \
        "steps": ["秘手順文%1$d"], "tip": "secret-extra", "image": "photos/%1$d.png"}
        """;
    Path source =
        lead.file(
            "in/marked.jsonl",
            IntStream.range(0, 8).mapToObj(line::formatted).collect(Collectors.joining()));
    for (int i = 0; i < 8; i++) {
      var photo = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
      ImageIO.write(
          photo, "png", Folders.create(home.resolve("in/photos")).resolve(i + ".png").toFile());
    }
    ImportRecipes.run(lead.corpus(), ImportRequest.of(source), Progress.NONE);
    pilot = lead.pairs(pairs(), OptionalInt.empty(), "a", "b");
    label();
    for (String form : List.of("titles", "preference", "instructions")) {
      study(form);
    }
    project.backups().take();
  }

  private static List<NewItem> pairs() {
    List<NewItem> items = new ArrayList<>();
    for (int i = 1; i < 7; i++) {
      var columns = Map.of("group", "g" + i % 2, "text_similarity", "0.5", "title", "秘列の値");
      items.add(NewItem.pair("" + i, "m" + i, "m" + (i - 1), columns));
    }
    items.add(
        new NewItem(
            "p", "m7", "m0", "", true, Map.of("duplicate", "exact"), "秘解説文", Map.of(), it -> it));
    return items;
  }

  /** Item 1 is decided on an answer with a note, which its annotator then replaces. */
  private void label() {
    for (int i = 1; i < 5; i++) {
      TestProject.label(pilot, "a", "" + i, i < 3 ? "exact" : "distinct");
      TestProject.label(pilot, "b", "" + i, i == 2 ? "exact" : "distinct");
      TestProject.respond(pilot, "a", "" + i, it -> it.withNote("秘メモ書"));
    }
    new Adjudication(pilot, "lead", CLOCK)
        .decide(
            CampaignSnapshot.of(pilot).itemNamed("1"),
            pilot.form().getQuestions().get(0),
            "partial",
            "秘裁定記");
    TestProject.label(pilot, "a", "1", "distinct");
  }

  private void study(String name) {
    var form = FormSource.named(name);
    List<NewItem> rows = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      var system = Map.of("system", "s" + i % 2, "version of s" + i % 2, "v1");
      rows.add(
          new NewItem(
              "" + (i + 1), "m" + i / 2, "", "秘生成題" + i, false, Map.of(), "", system, it -> it));
    }
    List<NewItem> items =
        SystemTextItems.of(
            rows, FormTypes.installed(Services.ON_CLASS_PATH).compares(Forms.parse(form.xml())));
    Campaign study =
        lead.create(
            new NewCampaign(name, form, items, List.of("a", "b"), OptionalInt.empty(), 1, "test"));
    for (String annotator : List.of("a", "b")) {
      TestProject.label(
          study, annotator, "1", Forms.labels(study.form().getQuestions().get(0)).get(0));
    }
    CloseStudy.close(study);
  }

  static PurgeResult purge(Project project, Progress progress) {
    return ProjectPurge.run(
        project, ProjectPurge.plan(project, SERVICES, Progress.NONE), SERVICES, CLOCK, progress);
  }

  static void purgeWhole(Project project) {
    assertEquals(List.of(), purge(project, Progress.NONE).problems());
  }

  /** The files with markers that were imported, and these. */
  static SortedSet<String> withInputs(String... others) {
    SortedSet<String> names = new TreeSet<>(List.of(others));
    names.add("in/marked.jsonl");
    IntStream.range(0, 8).forEach(i -> names.add("in/photos/" + i + ".png"));
    return names;
  }

  static SortedSet<String> traces(Path folder) throws IOException {
    return new Traces(MARKERS).under(folder);
  }

  /** Every export but for its notes, every report, and every answer's id. */
  static List<Object> figures(Project project) {
    List<Object> figures = new ArrayList<>();
    for (String name : new TreeSet<>(Campaigns.names(project.work()))) {
      Campaign campaign = Campaigns.open(project.work(), name, Services.ON_CLASS_PATH);
      CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
      for (LabelExport export : LabelExport.values()) {
        export.of(snapshot).rows().accept(row -> figures.add(row.without("note")));
      }
      figures.add(CampaignReport.of(snapshot, CLOCK).toJson());
      figures.add(Campaigns.guideline(campaign, 1));
      figures.add(
          project.work().read(sql -> AnswerTable.all(sql, campaign)).stream()
              .map(Answer::id)
              .sorted()
              .toList());
    }
    return figures;
  }

  @Override
  public void close() {
    lead.close();
  }
}
