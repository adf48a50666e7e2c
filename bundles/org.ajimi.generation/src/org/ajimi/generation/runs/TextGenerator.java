package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.neural.worker.Worker;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * Has runs write texts. Its worker starts on first use and keeps the last model loaded, so later
 * requests are answered at once. After a crash the next request starts a new one.
 */
public final class TextGenerator implements AutoCloseable {
  /** A request to the worker. */
  public record Request(
      String project, String run, TaskClass task, GenerationSettings style, List<Prompt> prompts) {}

  /** The worker's answer: each prompt's texts, the best first. */
  public record Response(List<List<String>> texts) {}

  public static final List<String> COLUMNS = List.of("recipe", "system", "dish", "text", "version");

  /** So many prompts go to the worker at a time, which bounds the size of a message. */
  private static final int REQUEST_SIZE = 4096;

  private final Project project;
  private final Hardware hardware;
  private volatile Optional<Worker> worker = Optional.empty();

  public TextGenerator(Project project, Hardware hardware) {
    this.project = project;
    this.hardware = hardware;
  }

  /** Has the worker load libtorch while the caller does something else. */
  public synchronized void start() {
    if (worker.filter(Worker::isAlive).isEmpty()) {
      worker =
          Optional.of(Worker.start("org.ajimi.generation.work.WritingJob", hardware.resolved()));
    }
  }

  /** At least one text for each prompt, and at most as many as the options ask for. */
  public synchronized List<List<String>> write(
      TrainingRun run, List<Prompt> prompts, GenerationSettings options, Progress progress) {
    TaskClass task = TaskClass.of(run.task());
    if (!run.unpurged().hasModel()) {
      throw Problem.of(
          "The run \"%s\" has no model yet. Train it at least to its first validation.",
          "「%s」にはまだモデルがありません。最初の検証まで学習してください。", run.name());
    }
    start();
    Worker running = worker.orElseThrow();
    progress.begin(say("Writing", "生成中"), prompts.size());
    List<List<String>> texts = new ArrayList<>();
    for (int from = 0; from < prompts.size(); from += REQUEST_SIZE) {
      List<Prompt> part = prompts.subList(from, Math.min(prompts.size(), from + REQUEST_SIZE));
      var request =
          new Request(
              project.folder().toAbsolutePath().toString(),
              run.folder().toString(),
              task,
              options,
              part);
      texts.addAll(
          JsonRecords.of(
                  running.ask(JsonRecords.json(request), progress, event -> {}), Response.class)
              .texts());
    }
    return texts;
  }

  /**
   * Writes, into a table. A second suggestion's system is "name #2", so a study can tell them
   * apart.
   */
  public Sheet table(
      TrainingRun run, List<Prompt> prompts, GenerationSettings options, Progress progress) {
    List<List<String>> texts = write(run, prompts, options, progress);
    String version = run.version();
    return new Sheet(
        run.taskKey(),
        COLUMNS,
        rows -> {
          for (int i = 0; i < prompts.size(); i++) {
            for (int rank = 1; rank <= texts.get(i).size(); rank++) {
              rows.accept(
                  Json.object()
                      .put("recipe", prompts.get(i).recipe())
                      .put("system", rank == 1 ? run.name() : run.name() + " #" + rank)
                      .put("dish", prompts.get(i).dish().isEmpty() ? null : prompts.get(i).dish())
                      .put("text", texts.get(i).get(rank - 1))
                      .put("version", version));
            }
          }
        });
  }

  @Override
  public void close() {
    worker.ifPresent(Worker::close);
  }
}
