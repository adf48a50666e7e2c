package org.ajimi.generation.work;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.LockFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.NetworkDesign;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.SplitPart;
import org.ajimi.generation.runs.TaskClass;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingWordCounts;
import org.ajimi.neural.TorchRuntime;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.seq.Gru;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.seq.Seq2SeqModel;
import org.ajimi.neural.seq.Trainer;
import org.ajimi.neural.seq.Transformer;
import org.ajimi.neural.seq.WarmStart;
import org.ajimi.neural.tokens.Tokenizer;
import org.ajimi.neural.worker.WorkerJob;
import org.ajimi.tables.Json;

/** Trains the run whose folder the request names, from the base in the folder that it names. */
public final class TrainingJob implements WorkerJob {
  /** A GRU spells out the words that it has seen less often. */
  private static final int RAREST_WORD = 3;

  private final TorchRuntime torch;

  public TrainingJob(TorchRuntime torch) {
    this.torch = torch;
  }

  @Override
  public JsonNode answer(JsonNode request, Progress progress, Consumer<JsonNode> events) {
    GenerationTask task = JsonRecords.of(request.path("task"), TaskClass.class).load();
    TrainingRun run = TrainingRun.open(Path.of(request.path("run").asText()), List.of(task));
    Path lockFile = run.folder().resolve("lock");
    try (var lock = LockFile.open(lockFile)) {
      if (!lock.tryLock()) {
        throw Problem.of("Another process is training \"%s\".", "別のプロセスが「%s」を学習しています。", run.name());
      }
      train(run, Path.of(request.path("base").asText()), progress);
    } catch (IOException e) {
      throw Problem.with(lockFile, e);
    }
    return Json.object();
  }

  private void train(TrainingRun run, Path base, Progress progress) {
    progress.begin(say("Preparing the model", "モデルを準備しています"), 0);
    RunPlan plan = run.plan();
    List<Prompt> training = SplitPart.TRAINING.read(run.folder());
    JsonFile.write(
        run.folder().resolve(TrainingWordCounts.FILE),
        JsonRecords.json(run.task().wordCounts(training)));
    try (Seq2SeqModel model = start(plan, base, PromptEncoder.texts(run.task(), training))) {
      var trainingData =
          new TrainingData(
              run, model.tokenizer(), training, SplitPart.VALIDATION.read(run.folder()));
      new Trainer(model, trainingData, plan.schedule(), run.folder()).train(progress);
    }
  }

  private Seq2SeqModel start(RunPlan plan, Path base, List<String> texts) {
    NetworkDesign design = plan.design();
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
