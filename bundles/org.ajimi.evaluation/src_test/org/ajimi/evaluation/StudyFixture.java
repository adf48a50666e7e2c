package org.ajimi.evaluation;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.study.NewStudy;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.project.Project;

/** A project with the recipes r0 to r59. The first ten are popular. */
public final class StudyFixture implements AutoCloseable {
  private final Project project;

  public StudyFixture(Path folder) {
    project = Project.openOrCreate(folder);
    String line =
        "{\"id\": \"r%d\", \"title\": \"肉じゃが その%1$d\", \"reports\": %d, \"ingredients\": [{\"name\": \"じゃがいも\"}]}\n";
    String recipes =
        IntStream.range(0, 60)
            .mapToObj(i -> line.formatted(i, i < 10 ? 100 : 99))
            .collect(Collectors.joining());
    ImportRecipes.run(corpus(), ImportRequest.of(file("recipes.jsonl", recipes)), Progress.NONE);
  }

  public Project project() {
    return project;
  }

  public Corpus corpus() {
    return new Corpus(project);
  }

  public Path file(String name, String text) {
    Path file = project.folder().resolve(name);
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    return file;
  }

  /** "good" and "twin" write the same title, and "poor" repeats a word. */
  public Path titles() {
    return file(
        "titles.csv",
        "recipe,system,text,version\n"
            + IntStream.range(0, 60)
                .mapToObj(
                    i ->
                        "r%1$d,good,絶品肉じゃが%1$d♪,v7\nr%1$d,twin,絶品肉じゃが%1$d♪,\nr%1$d,poor,簡単簡単カレー%1$d,\n"
                            .formatted(i))
                .collect(Collectors.joining()));
  }

  public Campaign study(String name, String form, RecipeDraw draw, String... evaluators) {
    return new NewStudy(
            name, form, List.of(titles()), draw, true, List.of(evaluators), OptionalInt.empty())
        .start(corpus(), Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE)
        .created()
        .campaign();
  }

  /** Answers every question of an item alike. */
  public static void answer(Campaign study, String evaluator, Function<Item, String> label) {
    var session = new LabellingSession(study, evaluator, Clock.systemUTC());
    while (session.view().displayed().isPresent()) {
      session.label(
          label.apply(session.view().displayed().orElseThrow().item()), "", Duration.ZERO);
    }
  }

  public ResultTables results(Campaign study) {
    return ResultTables.ofStudy(
        project, study, TokenKind.CHARS, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE);
  }

  @Override
  public void close() {
    project.close();
  }
}
