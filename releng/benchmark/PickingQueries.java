import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.picking.IngredientPicker;
import org.ajimi.picking.PickRule;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;

/**
 * Times picking as the window does it, from the typed text to the reasons and the nearest recipes.
 * Arguments: a project, and a file for its recipes' names. Prints seconds and answers as JSON.
 */
public final class PickingQueries {
  private static final int QUERIES = 300;
  private static final int K = 25;
  private static final int PROPOSALS = IngredientPicker.PROPOSALS;

  public static void main(String[] args) throws IOException {
    try (Project project = Project.open(Path.of(args[0]))) {
      int size = new Corpus(project).version().size();
      long began = System.nanoTime();
      IngredientPicker picker = IngredientPicker.open(project, Progress.NONE);
      ObjectNode result = Json.object().put("open", (System.nanoTime() - began) / 1e9);
      var random = new Random(1);
      List<String> warmUp = queries(picker, size, random);
      List<String> queries = queries(picker, size, random);
      for (List<String> texts : List.of(warmUp, queries)) {
        time(result, "published", texts, text -> picker.pick(text, PickRule.PUBLISHED, K, 0));
        time(result, "default", texts, text -> picker.pick(text, PickRule.DEFAULT, K, 0));
        time(result, "proposals", texts, text -> picker.pick(text, PickRule.DEFAULT, K, PROPOSALS));
        time(result, "completion", texts, text -> picker.complete(text.substring(0, 2), 10));
      }
      for (String text : queries) {
        ObjectNode answer = result.withArray("answers").addObject().put("query", text);
        picker
            .pick(text, PickRule.PUBLISHED, K, 0)
            .nearest()
            .forEach(near -> answer.withArray("cosines").add(near.cosine()));
      }
      try (Writer out = Files.newBufferedWriter(Path.of(args[1]))) {
        for (int recipe = 0; recipe < size; recipe++) {
          out.write(String.join("\t", picker.namesIn(recipe)) + "\n");
        }
      }
      System.out.println(Json.text(result));
    }
  }

  /** A recipe of 5 to 15 names, and three names of other recipes: mostly common, so costly. */
  private static List<String> queries(IngredientPicker picker, int size, Random random) {
    List<String> queries = new ArrayList<>();
    while (queries.size() < QUERIES) {
      Set<String> names = new LinkedHashSet<>(picker.namesIn(random.nextInt(size)));
      int own = names.size();
      while (names.size() < own + 3) {
        List<String> other = picker.namesIn(random.nextInt(size));
        other.stream().skip(random.nextInt(other.size() + 1)).limit(1).forEach(names::add);
      }
      if (own >= 5 && own <= 15) {
        queries.add(String.join("\t", names));
      }
    }
    return queries;
  }

  private static void time(
      ObjectNode result, String key, List<String> texts, Consumer<String> job) {
    var threads = ManagementFactory.getThreadMXBean();
    var seconds = result.putArray(key);
    var cpu = result.putArray(key + "_cpu");
    for (String text : texts) {
      long began = System.nanoTime();
      long busy = threads.getCurrentThreadCpuTime();
      job.accept(text);
      cpu.add((threads.getCurrentThreadCpuTime() - busy) / 1e9);
      seconds.add((System.nanoTime() - began) / 1e9);
    }
  }
}
