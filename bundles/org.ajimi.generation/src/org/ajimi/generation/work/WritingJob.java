package org.ajimi.generation.work;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.evaluation.checks.Checker;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.runs.Style;
import org.ajimi.generation.runs.Writer;
import org.ajimi.neural.Torch;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.Model;
import org.ajimi.neural.seq.Precision;
import org.ajimi.neural.seq.Records;
import org.ajimi.neural.worker.Job;
import org.ajimi.project.Project;

/** Answers a {@link Writer}. It loads again only what has changed since the last request. */
public final class WritingJob implements Job {
  /** A value, and what it was made from. */
  private record Kept<T>(String key, T value) {}

  private final Torch torch;
  private Optional<Kept<Decoder>> decoder = Optional.empty();
  private Optional<Kept<Checker>> checker = Optional.empty();

  public WritingJob(Torch torch) {
    this.torch = torch;
  }

  @Override
  public JsonNode answer(JsonNode request, Progress progress, Consumer<JsonNode> events) {
    var order = Records.of(request, Writer.Order.class);
    Run run = Run.open(Path.of(order.run()));
    Style style = order.style();
    // The checks need no libtorch, so they are prepared on another core meanwhile.
    var checks =
        CompletableFuture.supplyAsync(
            () ->
                style.guarded()
                    ? Optional.of(checker(Path.of(order.project())))
                    : Optional.<Checker>empty());
    Decoder loaded = decoder(run, style.precision());
    var composer = Composer.of(run, loaded, joined(checks));
    return Records.json(new Writer.Delivery(composer.write(order.prompts(), style, progress)));
  }

  private static <T> T joined(CompletableFuture<T> task) {
    try {
      return task.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof Problem problem ? problem : e;
    }
  }

  private Decoder decoder(Run run, Precision precision) {
    String key = run.folder() + " " + run.version() + " " + precision;
    if (decoder.filter(kept -> kept.key().equals(key)).isEmpty()) {
      decoder.ifPresent(
          kept -> {
            kept.value().tokenizer().close();
            kept.value().close();
          });
      decoder = Optional.empty();
      try (Model model = Model.load(torch, run.folder())) {
        decoder = Optional.of(new Kept<>(key, new Decoder(model, precision)));
      }
    }
    return decoder.orElseThrow().value();
  }

  private Checker checker(Path folder) {
    try (Project project = Project.open(folder)) {
      var key = new StringBuilder(new Corpus(project).version().name());
      for (DictionaryKind kind : DictionaryKind.values()) {
        key.append(new DictionaryFile(project, kind).read().version());
      }
      if (checker.filter(kept -> kept.key().contentEquals(key)).isEmpty()) {
        checker = Optional.of(new Kept<>(key.toString(), Checker.of(project)));
      }
      return checker.orElseThrow().value();
    }
  }
}
