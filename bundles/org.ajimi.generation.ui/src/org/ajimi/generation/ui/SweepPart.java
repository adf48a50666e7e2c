package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.ajimi.picking.PickingSweep;
import org.ajimi.picking.SweepChartFile;
import org.ajimi.picking.SweepRequest;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/**
 * The Picking sweep view: how well each way of picking ingredients does: F over K, against the
 * other methods.
 */
public final class SweepPart extends ModelsPart {
  @Override
  void build(PartSite site, ModelsState modelsState, List<RunSnapshot> all) {
    WidgetFactory widgets = modelsState.widgets();
    String measure = say("Run the sweep…", "評価を実行…");
    if (modelsState.sweep.isEmpty()) {
      site.emptyState(
              say("Measure how well ingredients are picked", "材料選びの精度を測る"),
              say(
                  "Other names are added to held-out recipes, and each method must keep just the recipe's own. The chart shows F over K, the number of nearest recipes.",
                  "評価用レシピにほかの材料を混ぜ、元の材料だけを残せるかを方法ごとに調べます。近いレシピの数 K ごとの F 値をグラフにします。"))
          .addButton(measure, () -> ask(site, modelsState));
      return;
    }
    PickingSweep sweep = modelsState.sweep.orElseThrow();
    Workspace workspace = modelsState.workspace;
    SashForm split = widgets.split(site.body(), SWT.VERTICAL);
    WidgetFactory.full(new ChartCanvas(widgets.card(split, say("F over K", "K ごとの F 値")), widgets))
        .show(sweep.chart());
    Composite below = widgets.column(split);
    WidgetFactory.full(
            new RowTable<>(WidgetFactory.full(widgets.card(below, "")), widgets, columns()))
        .show(TableRows.of(sweep.scores()), "");
    Composite bar = WidgetFactory.wide(widgets.row(below, 4));
    widgets.paragraph(bar, sweep.summary());
    widgets.button(
        bar,
        say("Export…", "書き出す…"),
        () -> ExportDialogs.sheet(workspace, "sweep", p -> sweep.sheet()));
    widgets.button(
        bar,
        say("Save the chart…", "グラフを保存…"),
        () ->
            FileDialogs.target(workspace.shell(), "sweep.svg", "*.svg;*.png")
                .ifPresent(
                    file ->
                        ExportDialogs.write(
                            workspace, file, (to, p) -> new SweepChartFile(to).write(sweep))));
    widgets.button(bar, measure, () -> ask(site, modelsState));
    widgets.restoreWeights(split, "sweep-tab", 58, 42);
  }

  private static void ask(PartSite site, ModelsState modelsState) {
    SweepRequest usual = SweepRequest.DEFAULT;
    TaskDialog.<PickingSweep>open(
        modelsState.workspace,
        say("Measure picking", "材料選びを評価"),
        say("Run", "実行"),
        fields -> {
          IntSupplier recipes =
              fields.number(say("Most recipes to hold out", "評価用レシピの上限"), usual.recipes());
          IntSupplier added = fields.number(say("Names to add", "混ぜる材料の数"), usual.added());
          IntSupplier seed = fields.number(say("Seed", "シード"), (int) usual.seed());
          BooleanSupplier asWritten =
              fields.check(say("Merge no spellings of a name", "表記ゆれをまとめない"));
          BooleanSupplier validation =
              fields.check(say("Score a validation split instead", "代わりに検証用データで採点する"));
          return () -> {
            var request =
                new SweepRequest(
                    recipes.getAsInt(),
                    added.getAsInt(),
                    asWritten.getAsBoolean(),
                    validation.getAsBoolean(),
                    seed.getAsInt());
            return progress -> PickingSweep.run(modelsState.project, request, progress);
          };
        },
        sweep -> {
          modelsState.sweep = Optional.of(sweep);
          site.reload();
        });
  }

  private static List<TableColumnSpec<PickingSweep.Score>> columns() {
    return List.of(
        TableColumnSpec.text(say("Protocol", "条件"), 22, it -> it.noise().label()),
        TableColumnSpec.text(say("Method", "方法"), 28, it -> it.method().label()),
        TableColumnSpec.number(
            "K", 6, it -> it.k().isPresent() ? String.valueOf(it.k().getAsInt()) : ""),
        TableColumnSpec.number(say("Precision", "適合率"), 9, it -> figure(it.precision())),
        TableColumnSpec.number(say("Recall", "再現率"), 9, it -> figure(it.recall())),
        TableColumnSpec.number("F", 9, it -> figure(it.f())),
        TableColumnSpec.number(
            say("95%% interval of F", "F の 95%% 区間"),
            15,
            it ->
                it.interval()
                    .map(ends -> figure(ends.low()) + " – " + figure(ends.high()))
                    .orElse("")));
  }

  private static String figure(double value) {
    return String.format(Locale.ROOT, "%.3f", value);
  }
}
