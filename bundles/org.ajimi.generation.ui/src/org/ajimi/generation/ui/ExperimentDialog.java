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
import org.ajimi.generation.runs.Architecture;
import org.ajimi.generation.runs.Experiment;
import org.ajimi.generation.runs.Plan;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.tasks.Input;
import org.ajimi.ui.widgets.Fields;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.TaskDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The form for the paper's table of architectures by inputs. */
final class ExperimentDialog {
  private final Studio studio;
  private final Text name;
  private final Supplier<List<Architecture>> networks;
  private final Supplier<List<Input>> inputs;
  private final Combo preset;
  private final BaseField bert;
  private final BaseField roberta;
  private final HardwareFields hardware;
  private final BooleanSupplier later;
  private final Tuning tuning;

  private record Queued(List<Run> runs, boolean train) {}

  static void open(Desk desk) {
    desk.studio.load(Tuning::prepare, prepared -> ask(desk));
  }

  private static void ask(Desk desk) {
    TaskDialog.<Queued>open(
        desk.studio.workspace,
        say("Train each architecture on each input", "アーキテクチャと入力の全組み合わせを学習"),
        say("Start", "開始"),
        fields -> new ExperimentDialog(fields, desk.studio)::prepare,
        queued -> {
          desk.studio.compared = queued.runs.stream().map(Run::name).collect(Collectors.toSet());
          desk.queued(queued.runs.get(0), queued.train);
        });
  }

  private ExperimentDialog(Fields fields, Studio studio) {
    this.studio = studio;
    Kit kit = studio.kit();
    name = fields.text(say("Name", "名前"), "experiment", say("begins each run's name", "各学習の名前の先頭"));
    networks =
        ticks(
            fields.line(say("Architectures", "アーキテクチャ")),
            Architecture.FOR_TITLES,
            Architecture::title);
    inputs = ticks(fields.line(say("Inputs", "入力")), List.of(Input.values()), Input::title);
    preset =
        Kit.wide(kit.choice(fields.line(say("Preset", "プリセット")), RunDialog.presets(), i -> {}));
    bert = new BaseField(fields, kit, say("BERT base", "BERT のベース"));
    roberta = new BaseField(fields, kit, say("RoBERTa base", "RoBERTa のベース"));
    hardware = new HardwareFields(fields, studio);
    later = RunDialog.onlyQueue(fields);
    tuning =
        new Tuning(
            fields,
            kit,
            Knob.ofPlan().stream()
                .filter(knob -> knob.fits(Plan.publishedTitles(Architecture.BERTSHARE, Input.DISH)))
                .toList());
    new Forecast(fields, studio, this::plans, hardware::get);
  }

  private <T> Supplier<List<T>> ticks(Composite line, List<T> options, Function<T, String> title) {
    Composite row = Kit.wide(studio.kit().row(line, options.size()));
    Map<T, Button> boxes = new HashMap<>();
    options.forEach(
        it -> boxes.put(it, studio.kit().button(row, SWT.CHECK, title.apply(it), () -> {})));
    boxes.values().forEach(box -> box.setSelection(true));
    return () -> options.stream().filter(it -> boxes.get(it).getSelection()).toList();
  }

  private Plan preset(Architecture network, Input input) {
    return preset.getSelectionIndex() == 1
        ? Plan.publishedTitles(network, input)
        : Plan.titles(network, input, hardware.get().resolved().device());
  }

  private List<Plan> plans() {
    bert.suggest(preset(Architecture.BERTSHARE, Input.DISH).design());
    roberta.suggest(preset(Architecture.ROBERTASHARE, Input.DISH).design());
    tuning.hint(preset(Architecture.BERTSHARE, Input.DISH));
    List<Plan> plans = new ArrayList<>();
    for (Architecture network : networks.get()) {
      for (Input input : inputs.get()) {
        plans.add(
            tuning.over(
                (network.isRoberta() ? roberta : bert).in(preset(network, input)), Plan.class));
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
    studio.use(hardware.get());
    return progress ->
        new Queued(experiment.queue(studio.runs, Clock.systemUTC(), progress), train);
  }
}
