package org.ajimi.generation.work;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.TaskClass;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.neural.TorchRuntime;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.Seq2SeqModel;
import org.ajimi.neural.worker.WorkerJob;
import org.ajimi.project.Project;

/** Answers a {@link TextGenerator}. It loads again only what has changed since the last request. */
public final class WritingJob implements WorkerJob {
  /** A value, and what it was made from. */
  private record Kept<T>(String key, T value) {}

  private final TorchRuntime torch;
  private final Map<TaskClass, GenerationTask> tasks = new HashMap<>();
  private Optional<Kept<Decoder>> decoder = Optional.empty();
  private Optional<Kept<FoodNameFinder>> foodNames = Optional.empty();

  public WritingJob(TorchRuntime torch) {
    this.torch = torch;
  }

  @Override
  public JsonNode answer(JsonNode request, Progress progress, Consumer<JsonNode> events) {
    var parsed = JsonRecords.of(request, TextGenerator.Request.class);
    TrainingRun run =
        TrainingRun.open(
            Path.of(parsed.run()), List.of(tasks.computeIfAbsent(parsed.task(), TaskClass::load)));
    GenerationSettings options = parsed.style();
    // The checks need no libtorch, so they are prepared on another core meanwhile.
    var checks =
        CompletableFuture.supplyAsync(
            () ->
                options.guarded()
                    ? Optional.of(foodNames(Path.of(parsed.project())))
                    : Optional.<FoodNameFinder>empty());
    Decoder loaded = decoder(run, options.precision());
    var promptDecoder = DecodingPipeline.of(run, loaded, OrderedParallelTasks.join(checks));
    return JsonRecords.json(
        new TextGenerator.Response(promptDecoder.write(parsed.prompts(), options, progress)));
  }

  private Decoder decoder(TrainingRun run, Precision precision) {
    String key = run.folder() + " " + run.version() + " " + precision;
    if (decoder.filter(kept -> kept.key().equals(key)).isEmpty()) {
      decoder.ifPresent(
          kept -> {
            kept.value().tokenizer().close();
            kept.value().close();
          });
      decoder = Optional.empty();
      try (Seq2SeqModel model = Seq2SeqModel.load(torch, run.folder())) {
        decoder = Optional.of(new Kept<>(key, new Decoder(model, precision)));
      }
    }
    return decoder.orElseThrow().value();
  }

  private FoodNameFinder foodNames(Path folder) {
    try (Project project = Project.open(folder)) {
      var key = new StringBuilder(new Corpus(project).version().name());
      for (DictionaryKind kind : DictionaryKind.values()) {
        key.append(new DictionaryFile(project, kind).read().version());
      }
      if (foodNames.filter(kept -> kept.key().contentEquals(key)).isEmpty()) {
        foodNames = Optional.of(new Kept<>(key.toString(), FoodNameFinder.of(project)));
      }
      return foodNames.orElseThrow().value();
    }
  }
}
