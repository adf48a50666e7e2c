package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ajimi.charts.Chart;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.RunComparison;
import org.ajimi.generation.runs.RunState;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** One run's curves, its latest samples and its record. */
final class RunView {
  private final ModelsState modelsState;
  private final Text advice;
  private final ChartCanvas loss;
  private final ChartCanvas scores;
  private final StyledOutput samples;
  private final StyledOutput record;
  private Optional<RunSnapshot> shown = Optional.empty();

  RunView(Composite parent, ModelsState modelsState) {
    this.modelsState = modelsState;
    WidgetFactory widgets = modelsState.widgets();
    Composite whole = widgets.column(parent);
    advice = WidgetFactory.wide(new Text(whole, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY));
    advice.setFont(widgets.theme().font(Theme.Face.BODY));
    advice.setBackground(widgets.theme().background());
    advice.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
    WidgetFactory.setShown(advice, false);
    Composite grid = WidgetFactory.full(widgets.row(whole, 2));
    loss =
        WidgetFactory.full(
            new ChartCanvas(WidgetFactory.full(widgets.card(grid, say("Loss", "損失"))), widgets));
    scores =
        WidgetFactory.full(
            new ChartCanvas(
                WidgetFactory.full(widgets.card(grid, say("Validation scores", "検証スコア"))),
                widgets));
    samples = output(grid, say("Samples from the latest validation", "最新の検証での生成例"));
    record = output(grid, say("Record", "記録"));
  }

  private StyledOutput output(Composite grid, String heading) {
    return new StyledOutput(
        WidgetFactory.full(modelsState.widgets().card(grid, heading)),
        modelsState.widgets().theme(),
        heading);
  }

  /** Only what has changed is drawn again, so that text can be read and selected meanwhile. */
  void show(RunSnapshot now) {
    advise(now);
    if (differs(now, RunSnapshot::curve)) {
      drawLoss(now);
    }
    if (differs(now, it -> List.of(it.checks(), it.is(RunState.PURGED)))) {
      drawScores(now);
      writeSamples(now);
    }
    if (differs(now, it -> List.of(it.status(), it.checks().size()))) {
      RunRecord.write(record.clear(), now);
    }
    shown = Optional.of(now);
  }

  private boolean differs(RunSnapshot now, Function<RunSnapshot, ?> part) {
    return shown
        .filter(it -> it.run().equals(now.run()) && Objects.equals(part.apply(it), part.apply(now)))
        .isEmpty();
  }

  private void advise(RunSnapshot now) {
    boolean elsewhere =
        now.is(RunState.RUNNING)
            && !now.status().owner().startsWith(ProcessHandle.current().pid() + " ");
    String text =
        elsewhere
            ? say(
                "A command or another window is training this run. Stop it there.",
                "この学習はコマンドか別のウィンドウで実行中です。停止はそちらで行ってください。")
            : now.status().message();
    if (!text.equals(advice.getText())) {
      advice.setForeground(
          elsewhere
              ? modelsState.widgets().theme().muted()
              : modelsState.widgets().theme().warning());
      advice.setText(text);
      WidgetFactory.setShown(advice, !text.isEmpty());
      advice.requestLayout();
    }
  }

  private void drawLoss(RunSnapshot now) {
    if (now.losses().isEmpty()) {
      loss.showNothing(say("The curve begins with the first step.", "最初のステップから曲線を表示します。"));
      return;
    }
    Map<String, List<Chart.Point>> curves = new LinkedHashMap<>();
    curves.put(say("Training", "学習"), now.losses());
    curves.put(say("Validation", "検証"), now.validationLosses());
    loss.show(RunSnapshot.byEpoch(curves, say("Loss", "損失")));
  }

  private void drawScores(RunSnapshot now) {
    if (now.checks().isEmpty()) {
      scores.showNothing(say("Scores come with the first validation.", "最初の検証からスコアを表示します。"));
      return;
    }
    Map<String, List<Chart.Point>> curves = new LinkedHashMap<>();
    UnaryOperator<String> labels = RunComparison.labels(now.run(), modelsState.runs.services());
    now.scoreKeys().forEach(key -> curves.put(labels.apply(key), now.scores(key)));
    scores.show(RunSnapshot.byEpoch(curves, "%"));
  }

  private void writeSamples(RunSnapshot now) {
    samples.clear();
    if (now.is(RunState.PURGED)) {
      samples.note(say("The samples have been purged.", "生成例は消去済みです。"));
      return;
    }
    if (now.checks().isEmpty()) {
      samples.note(
          say(
              "At each validation the model writes for recipes that it does not learn from.",
              "検証のたびに、学習に使っていないレシピについて生成します。"));
      return;
    }
    for (LearningCurve.Sample sample :
        now.checks().get(now.checks().size() - 1).review().samples()) {
      samples.add(Prompt.plain(sample.text()) + "\n", Theme.Face.STRONG);
      samples.note(
          say(
              "Real: %s\nFrom: %s\n\n",
              "実際: %s\n入力: %s\n\n", Prompt.plain(sample.reference()), sample.source()));
    }
  }
}
