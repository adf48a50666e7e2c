package org.ajimi.generation.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.fixtures.TinyBase;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.TrainingSchedule;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.neural.worker.Device;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;

/** A project of 60 unlike recipes, the first ten of which have two near-copies each. */
final class RunFixture implements AutoCloseable {
  static final Hardware CPU = new Hardware(Device.CPU, 1);

  final Project project;
  final TrainingRuns runs;
  private final Path base;

  RunFixture(Path folder) throws IOException {
    project = Project.openOrCreate(folder.resolve("project"));
    runs = new TrainingRuns(project, Services.ON_CLASS_PATH);
    base = TinyBase.bert(folder.resolve("base"));
    var random = new Random(1);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String summary =
          random.ints(24, 'あ', 'ん').mapToObj(Character::toString).collect(Collectors.joining());
      for (int copy = 0; copy < (i < 10 ? 3 : 1); copy++) {
        String food = List.of("トマト", "なす", "ツナ").get(i % 3);
        var recipe =
            Json.object()
                .put("id", i + "-" + copy)
                .put("title", food + (i % 2 == 0 ? "のサラダ" : "のカレー"))
                .put("summary", summary + "♪".repeat(copy));
        recipe.putArray("ingredients").addObject().put("name", food);
        lines.add(Json.text(recipe));
      }
    }
    ImportRecipes.run(
        new Corpus(project),
        ImportRequest.of(Files.write(folder.resolve("recipes.jsonl"), lines)),
        Progress.NONE);
  }

  RunPlan plan(int minReports, long seed) {
    return new RunPlan(
        new TrainingSelection(TitlesTask.KEY, TitleInput.INGREDIENTS, minReports, 16, 12, 0.5),
        new NetworkDesign(
            NetworkArchitecture.BERTSHARE, base.toString(), 1, true, WarmStart.Cross.RANDOM),
        new TrainingSchedule(5, 1, 3e-3, 0.1, 0.01, 1, 0.1, 0.1, 0, Precision.FP32, seed));
  }

  TrainingRun create(String name) {
    return runs.create(name, plan(0, 1), CPU, Clock.systemUTC(), Progress.NONE);
  }

  @Override
  public void close() {
    project.close();
  }
}
