package org.ajimi.generation.runs;

import static org.ajimi.fixtures.AddedServices.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.AddedCheck;
import com.example.AddedMetric;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.generation.tasks.TitlesTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A task, a metric and a check of another bundle's. Runs are trained in real workers. */
class AddedTaskTest {
  private static final String SOURCE =
      """
      import java.util.List;
      import org.ajimi.core.Recipe;
      import org.ajimi.generation.runs.*;

      public class FirstIngredient implements GenerationTask {
        public String key() { return "first"; }
        public String title() { return "First ingredient"; }
        public String reads() { return "title"; }
        public List<String> source(Prompt prompt) { return List.of(prompt.summary()); }
        public String present(String decoded) { return "[" + decoded + "]"; }
        public Prompt prompt(Recipe recipe, String dish) {
          return new Prompt(recipe.id(), "", List.of(), recipe.title(), recipe.ingredients().get(0).name());
        }
      }
      """;

  @TempDir Path folder;

  /** Compiled apart, so that it is not on the class path which a worker inherits. */
  private URLClassLoader compile() throws IOException {
    Path classes = Folders.create(folder.resolve("added classes"));
    Path source = Files.writeString(classes.resolve("FirstIngredient.java"), SOURCE);
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", source.toString()));
    return new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
  }

  @Test
  void aTaskReachesTheWorkerAndItsRunIsRefusedByNameWithoutIt() throws Exception {
    try (var fixture = new RunFixture(folder);
        var loader = compile()) {
      Object task = loader.loadClass("FirstIngredient").getConstructor().newInstance();
      var runs =
          new TrainingRuns(
              fixture.project,
              with(
                  task,
                  new AddedMetric(
                      "bracketed", "In brackets", pair -> pair.output().startsWith("[") ? 1 : 0)));
      RunPlan titles = fixture.plan(0, 1);
      var plan =
          new RunPlan(
              new TrainingSelection("first", TitleInput.DISH, 0, 16, 8, 0),
              titles.design(),
              titles.schedule());
      runs.create("added", plan, RunFixture.CPU, Clock.systemUTC(), Progress.NONE);
      fixture.create("own");

      assertEquals(
          List.of("first", "Titles"),
          fixture.runs.all().stream().map(TrainingRun::taskTitle).toList());
      var refusal =
          assertThrows(
              Problem.class,
              () -> new RunTrainer(fixture.runs).finish(fixture.runs.get("added"), Progress.NONE));
      assertTrue(refusal.getMessage().contains("\"first\" is not installed"), refusal.getMessage());

      TrainingRun run = runs.get("added");
      new RunTrainer(runs).finish(run, Progress.NONE);
      // Only the task's own code, run in the worker, puts brackets around a text.
      assertEquals(
          List.of("0.0%", "100.0%", "100.0%"),
          RunComparison.of(runs, List.of(run), Progress.NONE).lines().stream()
              .map(line -> line.shown("bracketed"))
              .toList());
      assertEquals("In brackets", RunComparison.labels(run, runs.services()).apply("bracketed"));
    }
  }

  @Test
  void aCheckIsAColumnOfTitles() throws IOException {
    try (var fixture = new RunFixture(folder)) {
      List<Prompt> prompts =
          Collections.nCopies(4, new Prompt("1", "サラダ", List.of("なす"), "", "なすのサラダ"));
      Map<String, Double> shares =
          new TitlesTask()
              .checks(
                  List.of("サラダ", "カレー", "鍋", "丼"),
                  prompts,
                  FoodNameFinder.of(fixture.project),
                  with(new AddedCheck("salad", "Salad", title -> title.endsWith("サラダ"))));
      assertEquals(
          List.of("dish_right", "ingredients_right", "salad_right", "names_ingredient"),
          List.copyOf(shares.keySet()));
      assertEquals(0.25, shares.get("salad_right"));
    }
  }
}
