package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.generation.runs.Experiment;
import org.ajimi.generation.runs.NetworkArchitecture;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.RunPreset;
import org.ajimi.generation.runs.TitleInput;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The form for the paper's table of architectures by inputs. */
final class ExperimentDialog {
  private final ModelsState modelsState;
  private final Text name;
  private final Supplier<List<NetworkArchitecture>> networks;
  private final Supplier<List<TitleInput>> inputs;
  private final Combo preset;
  private final BaseField bert;
  private final BaseField roberta;
  private final HardwareFields hardware;
  private final BooleanSupplier later;
  private final AdvancedSettings advanced;

  private record Queued(List<TrainingRun> runs, boolean train) {}

  static void open(ModelsState modelsState) {
    modelsState.load(AdvancedSettings::prepare, prepared -> ask(modelsState, prepared));
  }

  private static void ask(ModelsState modelsState, RunPlan prepared) {
    TaskDialog.<Queued>open(
        modelsState.workspace,
        say("Train each architecture on each input", "アーキテクチャと入力の全組み合わせを学習"),
        say("Start", "開始"),
        fields -> new ExperimentDialog(fields, modelsState, prepared)::prepare,
        queued -> {
          modelsState.compared =
              queued.runs.stream().map(TrainingRun::name).collect(Collectors.toSet());
          modelsState.queued(queued.runs.get(0), queued.train);
        });
  }

  private ExperimentDialog(FormFields fields, ModelsState modelsState, RunPlan prepared) {
    this.modelsState = modelsState;
    WidgetFactory widgets = modelsState.widgets();
    name = fields.text(say("Name", "名前"), "experiment", say("begins each run's name", "各学習の名前の先頭"));
    networks =
        ticks(
            fields.line(say("Architectures", "アーキテクチャ")),
            NetworkArchitecture.WITH_BASE,
            NetworkArchitecture::title);
    inputs =
        ticks(fields.line(say("Inputs", "入力")), List.of(TitleInput.values()), TitleInput::title);
    preset =
        WidgetFactory.wide(
            widgets.choice(fields.line(say("Preset", "プリセット")), RunDialog.presets(), i -> {}));
    bert = new BaseField(fields, widgets, say("BERT base", "BERT のベース"));
    roberta = new BaseField(fields, widgets, say("RoBERTa base", "RoBERTa のベース"));
    hardware = new HardwareFields(fields, modelsState);
    later = RunDialog.onlyQueue(fields);
    advanced =
        new AdvancedSettings(
            fields,
            widgets,
            HyperparameterField.ofPlan().stream()
                .filter(field -> field.fits(prepared, false))
                .toList());
    new CostEstimateLabel(fields, modelsState, this::plans, hardware::get);
  }

  private <T> Supplier<List<T>> ticks(Composite line, List<T> options, Function<T, String> title) {
    Composite row = WidgetFactory.wide(modelsState.widgets().row(line, options.size()));
    Map<T, Button> boxes = new HashMap<>();
    options.forEach(
        it ->
            boxes.put(it, modelsState.widgets().button(row, SWT.CHECK, title.apply(it), () -> {})));
    boxes.values().forEach(box -> box.setSelection(true));
    return () -> options.stream().filter(it -> boxes.get(it).getSelection()).toList();
  }

  private RunPlan preset(NetworkArchitecture network, TitleInput input) {
    boolean published = preset.getSelectionIndex() == 1;
    return new TitlesTask()
        .plan(new RunPreset(network, published, true, hardware.get().resolved().device()))
        .withInput(input);
  }

  private List<RunPlan> plans() {
    bert.suggest(preset(NetworkArchitecture.BERTSHARE, TitleInput.DISH).design());
    roberta.suggest(preset(NetworkArchitecture.ROBERTASHARE, TitleInput.DISH).design());
    advanced.hint(preset(NetworkArchitecture.BERTSHARE, TitleInput.DISH));
    List<RunPlan> plans = new ArrayList<>();
    for (NetworkArchitecture network : networks.get()) {
      for (TitleInput input : inputs.get()) {
        plans.add(
            advanced.appliedTo(
                (network.isRoberta() ? roberta : bert).in(preset(network, input)), RunPlan.class));
      }
    }
    if (plans.isEmpty()) {
      throw Problem.of(
          "Choose at least one architecture and one input.", "アーキテクチャと入力を 1 つ以上ずつ選んでください。");
    }
    return plans;
  }

  private Function<Progress, Queued> prepare() {
    var experiment = new Experiment(name.getText().strip(), plans(), hardware.get().resolved());
    boolean train = !later.getAsBoolean();
    modelsState.use(hardware.get());
    return progress ->
        new Queued(experiment.queue(modelsState.runs, Clock.systemUTC(), progress), train);
  }
}
