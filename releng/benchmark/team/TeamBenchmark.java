import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.labelling.AnswerRecorder;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.project.Credentials;
import org.ajimi.project.Login;
import org.ajimi.project.MoveWorkDatabase;
import org.ajimi.project.Project;
import org.ajimi.project.Server;
import org.ajimi.project.ServerMembers;

/**
 * Annotators label the same pairs at once, each in a project and under a role of their own. Before
 * each answer they pause for a random time whose mean is the think time. Every save is timed, from
 * the first, and the lead's ledger must then hold exactly the labels that were acknowledged.
 */
final class TeamBenchmark {
  private static final String CAMPAIGN = "benchmark";
  private static final double TARGET_MILLIS = 50;

  private record Saved(AnswerKey answerKey, String label, double millis) {}

  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    int annotators = Integer.parseInt(arguments[1]);
    int items = Integer.parseInt(arguments[2]) / annotators;
    int think = Integer.parseInt(arguments[3]);
    List<String> names = IntStream.rangeClosed(1, annotators).mapToObj(i -> "a" + i).toList();
    Server server = Server.parse(System.getenv("AJIMI_TEST_POSTGRES"));
    createCampaign(folder.resolve("lead"), items, names);
    MoveWorkDatabase.toServer(folder.resolve("lead"), server, new Credentials());
    try (Project lead = Project.open(folder.resolve("lead"))) {
      List<Callable<List<Saved>>> team = new ArrayList<>();
      for (String name : names) {
        Login login = ServerMembers.add(lead, name);
        MoveWorkDatabase.toServer(folder.resolve(name), server, new Credentials().use(login));
        Project own = Project.open(folder.resolve(name));
        own.credentials().use(login);
        Campaign campaign = Campaigns.open(own.work(), CAMPAIGN, Services.ON_CLASS_PATH);
        team.add(() -> label(campaign, think));
      }
      var threads = Executors.newFixedThreadPool(annotators);
      long start = System.nanoTime();
      var results = threads.invokeAll(team);
      double seconds = (System.nanoTime() - start) / 1e9;
      threads.shutdown();
      List<Saved> saved = new ArrayList<>();
      for (var result : results) {
        saved.addAll(result.get());
      }
      System.out.printf(
          "%d annotators, mean think time %d ms, fsync %s, synchronous_commit %s%n",
          annotators, think, setting(lead, "fsync"), setting(lead, "synchronous_commit"));
      boolean fast = reportTimes(saved, seconds);
      if (!reportAccount(saved, lead) || !fast) {
        System.exit(1);
      }
    }
  }

  private static void createCampaign(Path folder, int items, List<String> names)
      throws IOException {
    try (Project project = Project.openOrCreate(folder)) {
      String line = "{\"id\": \"r%d\", \"title\": \"Stew %1$d\", \"steps\": [\"Boil.\"]}";
      Path recipes =
          Files.write(
              folder.resolve("recipes.jsonl"),
              IntStream.rangeClosed(0, items).mapToObj(line::formatted).toList());
      var corpus = new Corpus(project);
      ImportRecipes.run(corpus, ImportRequest.of(recipes), Progress.NONE);
      List<NewItem> pairs =
          IntStream.rangeClosed(1, items)
              .mapToObj(i -> NewItem.pair("" + i, "r" + i, "r" + (i - 1), Map.of()))
              .toList();
      var form = FormSource.named(FormSource.DUPLICATES);
      var request = new NewCampaign(CAMPAIGN, form, pairs, names, OptionalInt.empty(), 1, CAMPAIGN);
      CreateCampaign.run(corpus, request, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE);
    }
  }

  private static List<Saved> label(Campaign campaign, int thinkMillis) {
    String name = campaign.viewer().orElseThrow();
    var recorder = new AnswerRecorder(campaign, name, Clock.systemUTC());
    var question = campaign.form().getQuestions().get(0);
    List<String> labels = Forms.labels(question);
    var random = new Random(name.hashCode());
    List<Saved> saved = new ArrayList<>();
    for (var item :
        campaign.database().read(sql -> AssignmentTable.queue(sql, campaign.id(), name))) {
      var thought = Duration.ofNanos((long) (random.nextExponential() * thinkMillis * 1e6));
      LockSupport.parkNanos(thought.toNanos());
      String label = labels.get(random.nextInt(labels.size()));
      long start = System.nanoTime();
      recorder.respond(item, question, AnswerRecorder.labelling(question, label, ""), thought);
      double millis = (System.nanoTime() - start) / 1e6;
      saved.add(new Saved(new AnswerKey(item, name, question.getName()), label, millis));
    }
    return saved;
  }

  private static String setting(Project lead, String name) {
    return lead.work()
        .read(sql -> sql.first("SELECT current_setting(?)", row -> row.getString(1), name))
        .orElseThrow();
  }

  private static boolean reportTimes(List<Saved> saved, double seconds) {
    double[] millis = saved.stream().mapToDouble(Saved::millis).sorted().toArray();
    int n = millis.length;
    double within = 100.0 * Arrays.stream(millis).filter(ms -> ms <= TARGET_MILLIS).count() / n;
    System.out.printf("%,d answers in %.1f s (%,.0f a second)%n", n, seconds, n / seconds);
    System.out.printf(
        "median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms; %.2f%% within %.0f ms%n",
        millis[n / 2], millis[(int) Math.ceil(n * 0.99) - 1], millis[n - 1], within, TARGET_MILLIS);
    return within >= 99;
  }

  private static boolean reportAccount(List<Saved> saved, Project lead) {
    CampaignSnapshot snapshot =
        CampaignSnapshot.of(Campaigns.open(lead.work(), CAMPAIGN, Services.ON_CLASS_PATH));
    long found =
        saved.stream()
            .filter(
                one -> {
                  List<Answer> answers = snapshot.history(one.answerKey).answers();
                  return answers.size() == 1 && answers.get(0).response().label().equals(one.label);
                })
            .count();
    long rows = lead.work().read(sql -> sql.number("SELECT COUNT(*) FROM answer"));
    System.out.printf(
        "%,d acknowledged, %,d found once with their label, %,d rows%n", saved.size(), found, rows);
    return found == saved.size() && rows == found;
  }
}
