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
import org.ajimi.generation.runs.Architecture;
import org.ajimi.generation.runs.Plan;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.runs.Task;
import org.ajimi.generation.tasks.Input;
import org.ajimi.neural.worker.Device;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.ui.widgets.Fields;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.TaskDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;

/** The form for a new run. */
final class RunDialog {
  private final Studio studio;
  private final boolean japanese;
  private final Text name;
  private final Combo task;
  private final Combo network;
  private final Combo input;
  private final Combo preset;
  private final BaseField base;
  private final HardwareFields hardware;
  private final Tuning tuning;
  private final BooleanSupplier later;

  private record Queued(Run run, boolean train) {}

  static void open(Desk desk, Task first) {
    desk.studio.load(
        () -> {
          Tuning.prepare();
          return Plan.isJapanese(new Corpus(desk.studio.project));
        },
        japanese -> open(desk, first, japanese));
  }

  private static void open(Desk desk, Task first, boolean japanese) {
    TaskDialog.<Queued>open(
        desk.studio.workspace,
        say("New run", "新しい学習"),
        say("Start", "開始"),
        fields -> new RunDialog(fields, desk.studio, first, japanese)::prepare,
        queued -> desk.queued(queued.run, queued.train));
  }

  private RunDialog(Fields fields, Studio studio, Task first, boolean japanese) {
    this.studio = studio;
    this.japanese = japanese;
    name = fields.text(say("Name", "名前"), "", say("such as first", "例: first"));
    task = choice(fields, say("Writes", "生成するもの"), Stream.of(Task.values()).map(Wording::task));
    task.select(first.ordinal());
    network = choice(fields, say("Architecture", "アーキテクチャ"), Stream.empty());
    input = choice(fields, say("Reads", "入力"), Stream.empty());
    preset = choice(fields, say("Preset", "プリセット"), presets().stream());
    base = new BaseField(fields, studio.kit(), say("Base", "ベースモデル"));
    hardware = new HardwareFields(fields, studio);
    later = onlyQueue(fields);
    tuning = new Tuning(fields, studio.kit(), Knob.ofPlan());
    offerNetworks();
    task.addListener(SWT.Selection, event -> offerNetworks());
    preset.addListener(SWT.Selection, event -> followPreset());
    new Forecast(fields, studio, () -> List.of(plan()), hardware::get);
  }

  static List<String> presets() {
    return List.of(say("Ajimi's defaults", "Ajimi の既定"), say("As in the paper", "論文の設定"));
  }

  static BooleanSupplier onlyQueue(Fields fields) {
    return fields.check(say("Only add to the queue, and train later", "待機列に入れるだけにして、あとで学習する"));
  }

  private Combo choice(Fields fields, String label, Stream<String> entries) {
    return Kit.wide(studio.kit().choice(fields.line(label), entries.toList(), i -> {}));
  }

  private boolean titles() {
    return task.getSelectionIndex() == Task.TITLES.ordinal();
  }

  private boolean published() {
    return preset.getSelectionIndex() == 1;
  }

  private List<Architecture> networks() {
    return titles() ? Architecture.FOR_TITLES : List.of(Architecture.values());
  }

  private void offerNetworks() {
    network.setItems(networks().stream().map(Architecture::title).toArray(String[]::new));
    network.select(networks().indexOf(Architecture.BERTSHARE));
    input.setItems(
        titles()
            ? Stream.of(Input.values()).map(Input::title).toArray(String[]::new)
            : new String[] {say("ingredients", "材料")});
    input.setEnabled(titles());
    followPreset();
  }

  private void followPreset() {
    Input usual = published() ? Input.DISH : Input.INGREDIENTS;
    input.select(titles() ? usual.ordinal() : 0);
  }

  private Plan preset() {
    Architecture chosen = networks().get(network.getSelectionIndex());
    Device on = hardware.get().resolved().device();
    if (!titles()) {
      return published()
          ? Plan.publishedInstructions(chosen, japanese)
          : Plan.instructions(chosen, japanese, on);
    }
    Input reads = Input.values()[input.getSelectionIndex()];
    return published() ? Plan.publishedTitles(chosen, reads) : Plan.titles(chosen, reads, on);
  }

  private Plan plan() {
    Plan start = preset();
    base.suggest(start.design());
    tuning.hint(start);
    tuning.enable(knob -> knob.fits(start));
    return tuning.over(base.in(start), Plan.class);
  }

  private Function<Progress, Queued> prepare() {
    String called = name.getText();
    Plan plan = plan();
    Hardware on = hardware.get().resolved();
    boolean train = !later.getAsBoolean();
    studio.use(hardware.get());
    return progress -> {
      if (studio.runs.find(called).isPresent()) {
        throw Problem.of(
            "The run \"%s\" exists. Choose another name.", "学習「%s」はすでにあります。別の名前にしてください。", called);
      }
      return new Queued(studio.runs.create(called, plan, on, Clock.systemUTC(), progress), train);
    };
  }
}
