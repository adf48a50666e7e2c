package org.ajimi.generation.work;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.generation.runs.Design;
import org.ajimi.generation.runs.Part;
import org.ajimi.generation.runs.Plan;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.tasks.Habits;
import org.ajimi.generation.tasks.Prompt;
import org.ajimi.neural.Torch;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.seq.Gru;
import org.ajimi.neural.seq.Model;
import org.ajimi.neural.seq.Records;
import org.ajimi.neural.seq.Trainer;
import org.ajimi.neural.seq.Transformer;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.neural.tokens.Tokenizer;
import org.ajimi.neural.worker.Job;
import org.ajimi.tables.Json;

/** Trains the run whose folder the request names, from the base in the folder that it names. */
public final class TrainingJob implements Job {
  /** A GRU spells out the words that it has seen less often. */
  private static final int RAREST_WORD = 3;

  private final Torch torch;

  public TrainingJob(Torch torch) {
    this.torch = torch;
  }

  @Override
  public JsonNode answer(JsonNode request, Progress progress, Consumer<JsonNode> events) {
    Run run = Run.open(Path.of(request.path("run").asText()));
    Path lock = run.folder().resolve("lock");
    try (var channel =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (channel.tryLock() == null) {
        throw Problem.of("Another process is training \"%s\".", "別のプロセスが「%s」を学習しています。", run.name());
      }
      train(run, Path.of(request.path("base").asText()), progress);
    } catch (IOException e) {
      throw Problem.with(lock, e);
    }
    return Json.object();
  }

  private void train(Run run, Path base, Progress progress) {
    progress.begin(say("Preparing the model", "モデルを準備しています"), 0);
    Plan plan = run.plan();
    List<Prompt> training = Part.TRAINING.read(run.folder());
    JsonFile.write(
        run.folder().resolve(Habits.FILE), Records.json(plan.material().craft().habits(training)));
    try (Model model = start(plan, base, Reading.texts(plan.material().craft(), training))) {
      var course =
          new Course(plan, model.tokenizer(), training, Part.VALIDATION.read(run.folder()));
      new Trainer(model, course, plan.schedule(), run.folder()).train(progress);
    }
  }

  private Model start(Plan plan, Path base, List<String> texts) {
    Design design = plan.design();
    if (!design.hasBase()) {
      Tokenizer words = Tokenizer.ofWords(texts, RAREST_WORD);
      return Gru.of(words.size()).untrained(torch, words, plan.schedule().seed());
    }
    try (Tokenizer whole = Tokenizer.of(base)) {
      Tokenizer.Fitted words = whole.fit(texts, design.trim());
      Transformer network =
          design.network(JsonFile.read(base.resolve("config.json")), words.tokenizer().size());
      return WarmStart.of(torch, base, network, words, design.cross(), plan.schedule().seed());
    }
  }
}
