package org.ajimi.generation.commands;

import java.time.Clock;
import java.util.Optional;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.generation.runs.CostEstimate;
import org.ajimi.generation.runs.DataSplit;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.NetworkArchitecture;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.RunPreset;
import org.ajimi.generation.runs.RunTrainer;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.files.ModelHub;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.seq.Transformer;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.neural.worker.HardwareOptions;
import org.ajimi.project.Project;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Creates or resumes a run, and trains it. */
abstract class TrainCommand extends ProjectCommand {
  @Option(
      names = "--name",
      required = true,
      paramLabel = "NAME",
      description = {"The run's name.", "学習の名前。"})
  String name = "";

  @Option(
      names = "--base",
      paramLabel = "MODEL",
      description = {
        "A pretrained encoder: its name on Hugging Face, or a folder.",
        "事前学習済みエンコーダー。Hugging Face での名前か、フォルダーです。"
      })
  Optional<String> base = Optional.empty();

  @Option(
      names = "--architecture",
      paramLabel = "NAME",
      description = {
        "bertshare (the default), bert2bert, robertashare, roberta2roberta or gru.",
        "bertshare（既定）、bert2bert、robertashare、roberta2roberta、gru。"
      })
  Optional<NetworkArchitecture> architecture = Optional.empty();

  @Option(
      names = "--resume",
      description = {
        "Go on with the run if it exists, with the settings that it has.",
        "同じ名前の学習があれば、その設定のまま続けます。"
      })
  boolean resume;

  @Option(
      names = "--queue",
      description = {
        "Only add the run to the queue, for 'models train' or the workbench.",
        "待ち行列に入れるだけにします。models train かウィンドウで実行します。"
      })
  boolean queue;

  @Option(
      names = "--estimate",
      description = {"Only tell the time and memory that it would take.", "必要な時間とメモリーを見積もるだけにします。"})
  boolean estimate;

  @Mixin PlanOptions options = new PlanOptions();
  @Mixin HardwareOptions device = new HardwareOptions();

  abstract GenerationTask task();

  /** The plan with whatever options of this task alone were given. */
  abstract RunPlan amended(RunPlan plan);

  @Override
  protected final void run(Project project, Terminal terminal) {
    var runs = new TrainingRuns(project, terminal.services());
    Hardware hardware = device.choose(terminal::message, terminal::progress);
    Optional<TrainingRun> earlier = resume ? runs.find(name) : Optional.empty();
    earlier.ifPresent(this::checkUnchanged);
    RunPlan plan =
        earlier.map(TrainingRun::plan).orElseGet(() -> newPlan(project, hardware, terminal));
    if (estimate) {
      DataSplit split = runs.split(plan, terminal.progress());
      CostEstimate cost = CostEstimate.of(runs, plan, split, hardware, terminal.progress());
      terminal.result(JsonRecords.json(cost), cost.text());
      return;
    }
    TrainingRun run =
        earlier.orElseGet(
            () -> runs.create(name, plan, hardware, Clock.systemUTC(), terminal.progress()));
    runs.queue(run, hardware);
    terminal.message(run.summary());
    if (queue) {
      terminal.result(run.toJson(), RunText.of(run));
      return;
    }
    new RunTrainer(runs).finish(run, terminal.progress());
    RunText.print(runs, run, terminal);
  }

  private RunPlan newPlan(Project project, Hardware hardware, Terminal terminal) {
    boolean japanese = RunPlan.isJapanese(new Corpus(project));
    var preset = new RunPreset(chosen(terminal), options.published, japanese, hardware.device());
    return options.appliedTo(amended(task().plan(preset)), base);
  }

  /** A base that is given alone decides between BERT and RoBERTa. */
  private NetworkArchitecture chosen(Terminal terminal) {
    return architecture.orElseGet(
        () ->
            base.filter(
                        given ->
                            Transformer.on(ModelHub.config(given, terminal.progress()), 0, 1, true)
                                .isRoberta())
                    .isPresent()
                ? NetworkArchitecture.ROBERTASHARE
                : NetworkArchitecture.BERTSHARE);
  }

  private void checkUnchanged(TrainingRun run) {
    RunPlan stored = run.plan();
    if (!run.taskKey().equals(task().key())
        || !options.appliedTo(amended(stored), base).equals(stored)
        || architecture.filter(given -> given != stored.design().architecture()).isPresent()) {
      throw Problem.of(
          "The run \"%s\" has other settings than those given, and resuming cannot change them. Leave them out, or choose another --name.",
          "「%s」の設定は指定されたものと異なり、再開では変更できません。設定を省くか、別の --name を指定してください。", name);
    }
  }
}
