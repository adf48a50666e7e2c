package org.ajimi.annotation;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.labelling.AnswerRecorder;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.model.form.Question;
import org.ajimi.project.Project;

/**
 * A lead's project with the recipes r0 to r59, and short ways to make and label campaigns in it.
 *
 * <pre>
 * &#64;OnEachBackend
 * void example(Backend backend) {
 *   try (var lead = new TestProject(backend, folder)) {
 *     Campaign campaign = lead.pairs(10, "a", "b");
 *     TestProject.label(campaign, "a", "1", "exact");
 *   }
 * }
 * </pre>
 */
public final class TestProject implements AutoCloseable {
  public static final int RECIPES = 60;
  private static final int RING = RECIPES - 1;
  public static final String CAMPAIGN = "pilot";
  public static final long SEED = 7;

  private final Optional<TestServer> server;
  private final Project project;
  private final Map<String, Project> members = new HashMap<>();

  public TestProject(Backend backend, Path folder) {
    Project.openOrCreate(folder).close();
    server = backend == Backend.POSTGRES ? Optional.of(new TestServer()) : Optional.empty();
    project =
        server
            .map(fresh -> fresh.join(folder, TestServer.LEAD))
            .orElseGet(() -> Project.open(folder));
    Path recipes = file("recipes.jsonl", recipes(RECIPES));
    ImportRecipes.run(corpus(), ImportRequest.of(recipes), Progress.NONE);
  }

  /** JSON Lines of recipes whose ids run from r0, each posted a minute after the one before. */
  public static String recipes(int count) {
    String line =
        """
        {"id": "r%d", "title": "肉じゃが その%1$d", "ingredients": [{"name": "じゃがいも", "amount": "%1$d個"}], \
        "steps": ["切る。", "%1$d分煮る。"], "author": "author-%d", "posted": "%s"}
        """;
    Instant first = Instant.parse("2020-01-01T00:00:00Z");
    return IntStream.range(0, count)
        .mapToObj(i -> line.formatted(i, i % 5, first.plusSeconds(60L * i)))
        .collect(Collectors.joining());
  }

  public Project project() {
    return project;
  }

  public TestServer server() {
    return server.orElseThrow();
  }

  /** The campaign as an annotator reaches it: on a server, under their own role. */
  public Campaign as(String annotator, Campaign campaign) {
    if (server.isEmpty()) {
      return reopened(campaign);
    }
    Project member =
        members.computeIfAbsent(
            annotator, name -> server().join(project.folder().resolve("member-" + name), name));
    return Campaigns.open(member.work(), campaign.name(), Services.ON_CLASS_PATH);
  }

  public Corpus corpus() {
    return new Corpus(project);
  }

  /** Writes a text file into the project's folder. */
  public Path file(String name, String text) {
    Path file = project.folder().resolve(name);
    Folders.create(file.getParent());
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    return file;
  }

  /**
   * Up to 1,000 different pairs, named from 1. Odd ones are in the burst group "high", even ones in
   * "low".
   */
  public static List<NewItem> pairItems(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            i ->
                NewItem.pair(
                    "" + i,
                    "r" + ((i - 1) % RING + 1 + (i - 1) / RING) % (RING + 1),
                    "r" + (i - 1) % RING,
                    Map.of(ItemFacts.GROUP, i % 2 == 1 ? "high" : "low")))
        .toList();
  }

  /** A gold or practice pair with its right label. Its recipes follow from its name. */
  public static NewItem known(String name, Role role, String label) {
    boolean practice = role == Role.PRACTICE;
    return new NewItem(
        name,
        "r59",
        "r" + (20 + Math.floorMod(name.hashCode(), 19)),
        "",
        practice,
        Map.of("duplicate", label),
        practice ? "Compare the steps." : "",
        Map.of(),
        problem -> problem);
  }

  /** The campaign "pilot", in which everyone labels every pair. */
  public Campaign pairs(int count, String... annotators) {
    return pairs(pairItems(count), OptionalInt.empty(), annotators);
  }

  public Campaign pairs(List<NewItem> items, OptionalInt overlap, String... annotators) {
    var form = FormSource.named(FormSource.DUPLICATES);
    return create(
        new NewCampaign(CAMPAIGN, form, items, List.of(annotators), overlap, SEED, "test"));
  }

  /** The campaign "titles": items named from 1, by the systems "system-0" and "system-1". */
  public Campaign titles(int count, String... annotators) {
    List<NewItem> items = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Map<String, String> system = Map.of("system", "system-" + i % 2);
      items.add(
          new NewItem(
              "" + (i + 1), "r" + i / 2, "", "ほっこり煮物" + i, false, Map.of(), "", system, p -> p));
    }
    var form = FormSource.named("titles");
    return create(
        new NewCampaign(
            "titles", form, items, List.of(annotators), OptionalInt.empty(), SEED, "test"));
  }

  public Campaign create(NewCampaign request) {
    return CreateCampaign.run(
            corpus(), request, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE)
        .campaign();
  }

  /** The campaign as it now stands. */
  public static Campaign reopened(Campaign campaign) {
    return Campaigns.reopen(campaign);
  }

  /** Labels the first question of an item, given by its name or id, in two seconds. */
  public static Response label(Campaign campaign, String annotator, String item, String label) {
    Question question = campaign.form().getQuestions().get(0);
    return respond(campaign, annotator, item, AnswerRecorder.labelling(question, label, ""));
  }

  public static Response respond(
      Campaign campaign, String annotator, String item, UnaryOperator<Response> change) {
    var recorder = new AnswerRecorder(campaign, annotator, Clock.systemUTC());
    Question question = campaign.form().getQuestions().get(0);
    return recorder.respond(recorder.itemNamed(item), question, change, Duration.ofSeconds(2));
  }

  @Override
  public void close() {
    members.values().forEach(Project::close);
    project.close();
    server.ifPresent(TestServer::close);
  }
}
