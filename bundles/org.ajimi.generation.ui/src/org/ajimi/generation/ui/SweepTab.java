package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.ajimi.generation.picking.Sweep;
import org.ajimi.generation.picking.SweepPicture;
import org.ajimi.generation.picking.SweepRequest;
import org.ajimi.ui.Exports;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.Choosers;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.ajimi.ui.widgets.TaskDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** How well each way of picking ingredients does: F over K, against the other methods. */
final class SweepTab {
  private SweepTab() {}

  static void open(Composite area, Desk desk) {
    Studio studio = desk.studio;
    Kit kit = studio.kit();
    String measure = say("Run the sweep…", "評価を実行…");
    if (studio.sweep.isEmpty()) {
      new EmptyState(
              area,
              kit,
              say("Measure how well ingredients are picked", "材料選びの精度を測る"),
              say(
                  "Other names are added to held-out recipes, and each method must keep just the recipe's own. The chart shows F over K, the number of nearest recipes.",
                  "評価用レシピにほかの材料を混ぜ、元の材料だけを残せるかを方法ごとに調べます。近いレシピの数 K ごとの F 値をグラフにします。"))
          .offer(measure, () -> ask(desk));
      return;
    }
    Sweep sweep = studio.sweep.orElseThrow();
    Workspace workspace = studio.workspace;
    SashForm split = kit.split(area, SWT.VERTICAL);
    Kit.full(new ChartCanvas(kit.card(split, say("F over K", "K ごとの F 値")), kit))
        .show(sweep.chart());
    Composite below = kit.column(split);
    Kit.full(new RowTable<>(Kit.full(kit.card(below, "")), kit, columns()))
        .show(Rows.of(sweep.scores()), "");
    Composite bar = Kit.wide(kit.row(below, 4));
    kit.paragraph(bar, sweep.summary());
    kit.button(
        bar, say("Export…", "書き出す…"), () -> Exports.sheet(workspace, "sweep", p -> sweep.sheet()));
    kit.button(
        bar,
        say("Save the chart…", "グラフを保存…"),
        () ->
            Choosers.target(workspace.shell(), "sweep.svg", "*.svg;*.png")
                .ifPresent(
                    file ->
                        Exports.write(
                            workspace, file, (to, p) -> new SweepPicture(to).write(sweep))));
    kit.button(bar, measure, () -> ask(desk));
    kit.weigh(split, "sweep-tab", 58, 42);
  }

  private static void ask(Desk desk) {
    SweepRequest usual = SweepRequest.DEFAULT;
    TaskDialog.<Sweep>open(
        desk.studio.workspace,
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
            return progress -> Sweep.run(desk.studio.project, request, progress);
          };
        },
        sweep -> {
          desk.studio.sweep = Optional.of(sweep);
          desk.turnTo(Desk.Tab.SWEEP);
        });
  }

  private static List<Column<Sweep.Score>> columns() {
    return List.of(
        Column.text(say("Protocol", "条件"), 22, it -> it.noise().label()),
        Column.text(say("Method", "方法"), 28, it -> it.contender().label()),
        Column.number("K", 6, it -> it.k().isPresent() ? String.valueOf(it.k().getAsInt()) : ""),
        Column.number(say("Precision", "適合率"), 9, it -> figure(it.precision())),
        Column.number(say("Recall", "再現率"), 9, it -> figure(it.recall())),
        Column.number("F", 9, it -> figure(it.f())),
        Column.number(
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
