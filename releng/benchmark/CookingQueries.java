import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.Detector;
import org.ajimi.detector.matching.RecipeMatcher;
import org.ajimi.duplicates.CookingProfiles;
import org.ajimi.duplicates.SavedScan;
import org.ajimi.duplicates.cooking.CookingCandidates;
import org.ajimi.duplicates.cooking.CookingSearch;
import org.ajimi.duplicates.cooking.CookingSearch.Match;
import org.ajimi.duplicates.cooking.CookingSimilarity;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;

/**
 * Checks a project's last scan by the cooking source against comparing every pair, and times
 * matching. Arguments: that project, imported earliest first; a project of other recipes; and how
 * many recipes to check. Prints JSON.
 */
public final class CookingQueries {
  private static final int TOP = 3;

  public static void main(String[] args) {
    try (Project project = Project.open(Path.of(args[0]));
        Project other = Project.open(Path.of(args[1]))) {
      ObjectNode result = Json.object();
      timeMatching(new Corpus(project), new Corpus(other), result);
      countRecall(new Corpus(project), Integer.parseInt(args[2]), result);
      System.out.println(Json.text(result));
    }
  }

  private static void timeMatching(Corpus corpus, Corpus other, ObjectNode result) {
    long began = System.nanoTime();
    try (var matcher =
        new RecipeMatcher(
            corpus, Services.ON_CLASS_PATH, Detector.builtIn(), note -> {}, Progress.NONE)) {
      result.put("open", (System.nanoTime() - began) / 1e9);
      for (StoredRecipe recipe : other.get(IntStream.range(0, other.version().size()).toArray())) {
        began = System.nanoTime();
        matcher.match(List.of(recipe), TOP, Progress.NONE);
        result.withArray("match").add((System.nanoTime() - began) / 1e9);
      }
    }
  }

  private static void countRecall(Corpus corpus, int checked, ObjectNode result) {
    CookingProfiles profiles = CookingProfiles.load(corpus, Progress.NONE);
    int size = profiles.all().size();
    Set<RecipePair> found = new HashSet<>();
    SavedScan.read(corpus).orElseThrow().candidates().forEach(pair -> found.add(pair.pair()));
    double least =
        found.parallelStream().mapToDouble(pair -> similarity(profiles, pair)).min().orElseThrow();
    int[] sample = IntStream.range(0, checked).map(i -> (int) ((i + 0.5) * size / checked)).toArray();
    var exact = new CookingCandidates(checked, CookingCandidates.FLOOR);
    IntStream.range(0, checked).parallel().forEach(i -> exact.keep(i, best(profiles, sample[i])));
    List<RecipePair> all = new ArrayList<>();
    exact.forEach(note -> {}, (i, original) -> all.add(new RecipePair(sample[i], original)));
    List<RecipePair> due = all.stream().filter(p -> similarity(profiles, p) >= least).toList();

    var search =
        new CookingSearch(
            profiles.index(IntStream.range(0, size).toArray(), Progress.NONE),
            CookingSearch.Effort.forEachOf(size));
    Set<RecipePair> met = new HashSet<>();
    for (int recipe : sample) {
      search
          .find(profiles.all().get(recipe), recipe, TOP, CookingCandidates.FLOOR)
          .forEach(match -> met.add(new RecipePair(recipe, match.recipe())));
    }
    result.put("pairs", found.size()).put("least", least);
    result.put("due", due.size()).put("due_found", due.stream().filter(found::contains).count());
    result.put("all", all.size()).put("all_found", all.stream().filter(met::contains).count());
  }

  private static double similarity(CookingProfiles profiles, RecipePair pair) {
    return new CookingSimilarity(profiles.all().get(pair.recipe()), profiles.weights())
        .overall(profiles.all().get(pair.original()));
  }

  /** With no index: every earlier recipe is compared in full. */
  private static List<Match> best(CookingProfiles profiles, int recipe) {
    var similarity = new CookingSimilarity(profiles.all().get(recipe), profiles.weights());
    return IntStream.range(0, recipe)
        .mapToObj(other -> new Match(other, similarity.overall(profiles.all().get(other))))
        .filter(match -> match.similarity() >= CookingCandidates.FLOOR)
        .sorted(Comparator.comparingDouble(Match::similarity).reversed())
        .limit(CookingCandidates.PER_RECIPE)
        .toList();
  }
}
