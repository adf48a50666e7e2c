package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.NetworkArchitecture;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.RunPreset;
import org.ajimi.generation.runs.TitleInput;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.neural.worker.Device;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;

/** The form for a new run. */
final class RunDialog {
  private final ModelsState modelsState;
  private final boolean japanese;
  private final Text name;
  private final Combo task;
  private final Combo network;
  private final Combo input;
  private final Combo preset;
  private final BaseField base;
  private final HardwareFields hardware;
  private final AdvancedSettings advanced;
  private final BooleanSupplier later;

  private record Queued(TrainingRun run, boolean train) {}

  static void open(ModelsState modelsState, String first) {
    modelsState.load(
        () -> {
          AdvancedSettings.prepare();
          return RunPlan.isJapanese(new Corpus(modelsState.project));
        },
        japanese -> open(modelsState, first, japanese));
  }

  private static void open(ModelsState modelsState, String first, boolean japanese) {
    TaskDialog.<Queued>open(
        modelsState.workspace,
        say("New run", "新しい学習"),
        say("Start", "開始"),
        fields -> new RunDialog(fields, modelsState, first, japanese)::prepare,
        queued -> modelsState.queued(queued.run, queued.train));
  }

  private RunDialog(FormFields fields, ModelsState modelsState, String first, boolean japanese) {
    this.modelsState = modelsState;
    this.japanese = japanese;
    name = fields.text(say("Name", "名前"), "", say("such as first", "例: first"));
    List<GenerationTask> tasks = modelsState.runs.tasks();
    task = choice(fields, say("Writes", "生成するもの"), tasks.stream().map(GenerationTask::title));
    task.select(tasks.stream().map(GenerationTask::key).toList().indexOf(first));
    network = choice(fields, say("Architecture", "アーキテクチャ"), Stream.empty());
    input = choice(fields, say("Reads", "入力"), Stream.empty());
    preset = choice(fields, say("Preset", "プリセット"), presets().stream());
    base = new BaseField(fields, modelsState.widgets(), say("Base", "ベースモデル"));
    hardware = new HardwareFields(fields, modelsState);
    later = onlyQueue(fields);
    advanced = new AdvancedSettings(fields, modelsState.widgets(), HyperparameterField.ofPlan());
    offerNetworks();
    task.addListener(SWT.Selection, event -> offerNetworks());
    preset.addListener(SWT.Selection, event -> followPreset());
    new CostEstimateLabel(fields, modelsState, () -> List.of(plan()), hardware::get);
  }

  static List<String> presets() {
    return List.of(say("Ajimi's defaults", "Ajimi の既定"), say("As in the paper", "論文の設定"));
  }

  static BooleanSupplier onlyQueue(FormFields fields) {
    return fields.check(say("Only add to the queue, and train later", "待機列に入れるだけにして、あとで学習する"));
  }

  private Combo choice(FormFields fields, String label, Stream<String> entries) {
    return WidgetFactory.wide(
        modelsState.widgets().choice(fields.line(label), entries.toList(), i -> {}));
  }

  private GenerationTask task() {
    return modelsState.runs.tasks().get(task.getSelectionIndex());
  }

  private void offerNetworks() {
    List<NetworkArchitecture> networks = task().architectures();
    network.setItems(networks.stream().map(NetworkArchitecture::title).toArray(String[]::new));
    network.select(Math.max(0, networks.indexOf(NetworkArchitecture.BERTSHARE)));
    List<TitleInput> inputs = task().inputs();
    input.setItems(
        inputs.isEmpty()
            ? new String[] {task().reads()}
            : inputs.stream().map(TitleInput::title).toArray(String[]::new));
    input.setEnabled(!inputs.isEmpty());
    followPreset();
  }

  private void followPreset() {
    input.select(Math.max(0, task().inputs().indexOf(preset(Device.CPU).material().input())));
  }

  private RunPlan preset(Device device) {
    NetworkArchitecture chosen = task().architectures().get(network.getSelectionIndex());
    return task().plan(new RunPreset(chosen, preset.getSelectionIndex() == 1, japanese, device));
  }

  private RunPlan plan() {
    RunPlan usual = preset(hardware.get().resolved().device());
    List<TitleInput> inputs = task().inputs();
    RunPlan start =
        inputs.isEmpty() ? usual : usual.withInput(inputs.get(input.getSelectionIndex()));
    base.suggest(start.design());
    advanced.hint(start);
    advanced.enable(field -> field.fits(start, task().usesFilter()));
    return advanced.appliedTo(base.in(start), RunPlan.class);
  }

  private Function<Progress, Queued> prepare() {
    String called = name.getText();
    RunPlan plan = plan();
    Hardware on = hardware.get().resolved();
    boolean train = !later.getAsBoolean();
    modelsState.use(hardware.get());
    return progress -> {
      if (modelsState.runs.find(called).isPresent()) {
        throw Problem.of(
            "The run \"%s\" exists. Choose another name.", "学習「%s」はすでにあります。別の名前にしてください。", called);
      }
      return new Queued(
          modelsState.runs.create(called, plan, on, Clock.systemUTC(), progress), train);
    };
  }
}
