package org.ajimi.sample;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.labelling.AnswerRecorder;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.duplicates.BurstWindow;
import org.ajimi.duplicates.PairSampling;
import org.ajimi.duplicates.ScanCorpus;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.model.form.Question;
import org.ajimi.project.Project;
import org.ajimi.tables.TableReader;

/** Builds the sample: recipes, a scan, and campaigns that two models have labelled. */
public final class SampleProject {
  public static final String CAMPAIGN = "sample";
  public static final List<String> RATERS = List.of("model-a", "model-b");

  /** An annotator with every pair still to label. */
  public static final String VISITOR = "you";

  /**
   * The same pairs without the visitor. None is pending there, so a detector can learn from them.
   */
  private static final String FINISHED = "models-only";

  private static final String RECIPES = "recipes.jsonl";

  private SampleProject() {}

  /** Running it again finishes an interrupted build, and keeps whatever the user has done since. */
  public static void build(Path folder, Services services, Clock clock, Progress progress) {
    Path data = dataIn(folder);
    if (Project.existsIn(folder) && !Files.exists(data.resolve(RECIPES))) {
      throw Problem.of(
              "this is a project of your own. Name another folder for the sample.",
              "ここは既存のプロジェクトです。サンプルには別のフォルダーを指定してください。")
          .in(folder);
    }
    Stream.concat(Stream.of("README.md", RECIPES), RATERS.stream().map(SampleProject::labelsOf))
        .forEach(name -> unpack(name, Folders.create(data).resolve(name)));
    try (Project project = Project.openOrCreate(folder)) {
      var corpus = new Corpus(project);
      ImportRecipes.run(corpus, ImportRequest.of(data.resolve(RECIPES)), progress);
      List<String> existing = Campaigns.names(project.work());
      // The window opens the newest campaign, so none is made after the visitor's.
      for (String name :
          existing.contains(CAMPAIGN) ? List.of(CAMPAIGN) : List.of(FINISHED, CAMPAIGN)) {
        if (!existing.contains(name)) {
          createCampaign(name, corpus, services, clock, progress);
        }
        Campaign campaign = Campaigns.open(project.work(), name, services);
        RATERS.forEach(rater -> label(campaign, rater, data.resolve(labelsOf(rater)), clock));
      }
      ScanCorpus.run(corpus, ScanRequest.DEFAULT, progress);
    }
  }

  /** The folder of the sample's own files, which each build writes again. */
  public static Path dataIn(Path folder) {
    return folder.resolve("sample");
  }

  private static String labelsOf(String rater) {
    return "labels-" + rater + ".csv";
  }

  private static void unpack(String name, Path file) {
    if (!Files.exists(file)) {
      AtomicFile.write(
          file,
          out -> {
            try (var in = SampleProject.class.getResourceAsStream("data/" + name)) {
              in.transferTo(out);
            }
          });
    }
  }

  private static void createCampaign(
      String name, Corpus corpus, Services services, Clock clock, Progress progress) {
    var plan =
        new PairSampling(
            PairSampling.Plan.PAPER, ScanRequest.PUBLISHED, 1, BurstWindow.HOUR, 1, true);
    var request =
        new NewCampaign(
            name,
            FormSource.named(FormSource.DUPLICATES),
            plan.run(corpus, progress).pairs().items(),
            name.equals(FINISHED)
                ? RATERS
                : Stream.concat(Stream.of(VISITOR), RATERS.stream()).toList(),
            OptionalInt.empty(),
            1,
            "the sample, model-labelled");
    CreateCampaign.run(corpus, request, services, clock, progress);
  }

  private static void label(Campaign campaign, String rater, Path file, Clock clock) {
    Map<List<String>, String> labels = new HashMap<>();
    try (var table = TableReader.open(file, "label"::equals, Progress.NONE)) {
      table.forEach(
          row -> {
            ObjectNode cells = row.cells();
            labels.put(
                List.of(cells.path("recipe").asText(), cells.path("original").asText()),
                cells.path("label").asText());
          });
    }
    Question question = Forms.question(campaign.form(), "");
    CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
    List<AnswerRecorder.Change> changes = new ArrayList<>();
    for (ItemFacts facts : snapshot.items()) {
      Item item = snapshot.shown(facts);
      String label = labels.getOrDefault(List.of(item.recipe(), item.original()), "");
      if (!label.isEmpty()
          && snapshot
              .history(new AnswerKey(item.id(), rater, question.getName()))
              .answers()
              .isEmpty()) {
        changes.add(
            new AnswerRecorder.Change(
                item.id(), question, AnswerRecorder.labelling(question, label, ""), Duration.ZERO));
      }
    }
    new AnswerRecorder(campaign, rater, clock).respond(changes);
  }
}
