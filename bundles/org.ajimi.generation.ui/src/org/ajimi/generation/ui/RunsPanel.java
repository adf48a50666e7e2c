package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** The project's runs, whoever trains them, and the chosen one's curves and samples. */
final class RunsPanel {
  private final PartSite site;
  private final ModelsState modelsState;
  private final Composite area;
  private final RunPoller poller;
  private List<RunSnapshot> shown;
  private Runnable refresh = () -> {};

  RunsPanel(PartSite site, ModelsState modelsState, List<RunSnapshot> all) {
    this.site = site;
    this.modelsState = modelsState;
    area = site.body();
    poller = new RunPoller(site, this::take);
    shown = all;
    build();
    modelsState
        .workspace
        .jobs()
        .run(
            area,
            say("Reading the runs", "学習を読み込み中"),
            progress -> modelsState.runs.unreadable(),
            faults ->
                faults.values().stream().findFirst().ifPresent(modelsState.workspace::showStatus));
  }

  private void build() {
    if (shown.isEmpty()) {
      refresh = () -> {};
      ModelsPart.offerRun(
          site,
          say("Train a model that writes titles or instructions", "タイトルや手順を書くモデルを学習"),
          say(
              "A run learns from this project's recipes, and you can watch it learn. An experiment trains the paper's whole table of architectures and inputs.",
              "このプロジェクトのレシピから学習し、その様子をここで確認できます。実験では、論文の表にあるアーキテクチャと入力の全組み合わせを学習します。"));
      return;
    }
    WidgetFactory widgets = modelsState.widgets();
    SashForm split = widgets.split(area, SWT.VERTICAL);
    Composite top = widgets.column(split);
    RowTable<RunSnapshot> table =
        WidgetFactory.full(
            new RowTable<>(WidgetFactory.full(widgets.card(top, "")), widgets, columns()));
    var actions = new RunActions(top, modelsState, poller::now);
    var runView = new RunView(split, modelsState);
    widgets.restoreWeights(split, "runs-tab", 27, 73);
    table.onSelect(
        snapshot -> {
          modelsState.chosen = snapshot.name();
          actions.offer(snapshot);
          runView.show(snapshot);
        });
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (ShortcutKey.DELETE_RUN.in(event).isPresent()) {
            actions.delete();
          }
        });
    refresh =
        () -> {
          int index = shown.stream().map(RunSnapshot::name).toList().indexOf(modelsState.chosen);
          table.extend(TableRows.of(shown));
          // Selecting scrolls, which would undo the user's own scrolling each second.
          if (index >= 0 && index == table.selectedIndex()) {
            actions.offer(shown.get(index));
            runView.show(shown.get(index));
          } else {
            table.select(index < 0 ? shown.size() - 1 : index);
          }
        };
    area.layout(true, true);
    refresh.run();
  }

  private void take(List<RunSnapshot> all) {
    boolean rebuild = all.isEmpty() != shown.isEmpty();
    shown = all;
    if (rebuild) {
      WidgetFactory.refill(area, this::build);
    }
    refresh.run();
  }

  private static List<TableColumnSpec<RunSnapshot>> columns() {
    return List.of(
        TableColumnSpec.text(say("Run", "学習"), 24, RunSnapshot::name),
        TableColumnSpec.text(say("Writes", "生成するもの"), 9, it -> it.run().taskTitle()),
        TableColumnSpec.text(
            say("Architecture", "アーキテクチャ"),
            13,
            it -> it.run().plan().design().architecture().title()),
        TableColumnSpec.text(say("Reads", "入力"), 19, it -> it.run().reads()),
        TableColumnSpec.text(say("State", "状態"), 8, it -> it.status().state().title()),
        TableColumnSpec.<RunSnapshot>number(
                say("Steps", "ステップ"),
                12,
                it ->
                    it.curve()
                        .map(c -> String.format(Locale.ROOT, "%,d / %,d", c.step(), c.steps()))
                        .orElse(""))
            .withBar(RunSnapshot::done),
        TableColumnSpec.number(say("Time", "時間"), 7, RunSnapshot::duration),
        TableColumnSpec.number(
            say("Best loss", "最小の損失"),
            8,
            it ->
                it.curve()
                    .flatMap(LearningCurve::best)
                    .map(best -> String.format(Locale.ROOT, "%.3f", best.loss()))
                    .orElse("")));
  }
}
