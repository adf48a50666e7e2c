package org.ajimi.ui.tests;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.cli.FrameworkServices;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.model.form.Question;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;

/** Tables and answers in proportion to a corpus, from a fixed seed. */
record TourMaterial(Path folder, List<Recipe> recipes) {
  private static final List<String> SYSTEMS = List.of("first", "second", "third");

  static TourMaterial of(Corpus corpus, Path folder) {
    int[] all = IntStream.range(0, corpus.version().size()).toArray();
    return new TourMaterial(folder, corpus.get(all).stream().map(StoredRecipe::recipe).toList());
  }

  /** One pair for each recipe. */
  Path pairs() {
    return write(
        "pairs",
        IntStream.range(0, recipes.size())
            .mapToObj(i -> Json.object().put("recipe", id(i)).put("original", id(i + 1))));
  }

  /** As many labels as a team gives in a few days. They mean nothing. */
  Path labels() {
    return write(
        "labels",
        IntStream.range(0, 500)
            .mapToObj(
                i ->
                    Json.object()
                        .put("recipe", id(2 * i + 1))
                        .put("original", id(2 * i))
                        .put("label", i % 2 == 0 ? "exact" : "distinct")));
  }

  /** Three systems' titles for one recipe in fifty. */
  Path titles() {
    return write(
        "titles",
        IntStream.range(0, recipes.size() / 50 * SYSTEMS.size())
            .mapToObj(
                i ->
                    Json.object()
                        .put("recipe", id(i / SYSTEMS.size()))
                        .put("system", SYSTEMS.get(i % SYSTEMS.size()))
                        .put("text", recipes.get(recipes.size() - 1 - i).title())));
  }

  /** Half as many names as there are recipes, every other one a variant. */
  Path names() {
    var random = new Random(1);
    List<String> names =
        Stream.generate(() -> new String(random.ints(6, 'カ', 'ポ').toArray(), 0, 6))
            .filter(name -> !name.contains("ッ"))
            .distinct()
            .limit(recipes.size() / 2)
            .toList();
    return write(
        "names",
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    Json.object()
                        .put("name", names.get(i))
                        .put("canonical", i % 2 == 0 ? "" : names.get(i - 1))));
  }

  /** The number of reports that leaves a few hundred recipes to train on. */
  int reportsOfTheTop() {
    return recipes.stream()
        .map(recipe -> recipe.reports().orElse(0))
        .sorted(Comparator.reverseOrder())
        .skip(Math.min(400, recipes.size() - 1))
        .findFirst()
        .orElseThrow();
  }

  /** Annotators a and b answer every question, and mostly agree. */
  static void answer(Project project, String name) {
    Campaign campaign = Campaigns.open(project.work(), name, new FrameworkServices());
    var random = new Random(1);
    List<Answer> answers = new ArrayList<>();
    for (ItemFacts item : CampaignSnapshot.of(campaign).items()) {
      for (Question question : campaign.form().getQuestions()) {
        List<String> labels = Forms.labels(question);
        int usual = random.nextInt(labels.size());
        for (String annotator : List.of("a", "b")) {
          String label = labels.get(random.nextInt(5) > 0 ? usual : random.nextInt(labels.size()));
          answers.add(
              new Answer(
                  new AnswerKey(item.item(), annotator, question.getName()),
                  Response.NONE.withLabel(label, ""),
                  campaign.guideline(),
                  Instant.parse("2026-01-01T00:00:00Z").toEpochMilli() + 4000L * answers.size(),
                  4000,
                  List.of()));
        }
      }
    }
    campaign
        .database()
        .write(
            sql -> {
              AnswerTable.insert(sql, campaign.id(), answers);
              return answers;
            });
  }

  private String id(int number) {
    return recipes.get(number % recipes.size()).id();
  }

  private Path write(String name, Stream<ObjectNode> rows) {
    Path file = folder.resolve(name + ".jsonl");
    try {
      return Files.write(file, rows.map(ObjectNode::toString).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
