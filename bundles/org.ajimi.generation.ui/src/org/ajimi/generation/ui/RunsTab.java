package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import org.ajimi.neural.seq.Curve;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** The project's runs, whoever trains them, and the chosen one's course. */
final class RunsTab {
  private final Desk desk;
  private final Studio studio;
  private final Composite area;
  private final Watch watch;
  private List<Standing> shown;
  private Runnable refresh = () -> {};

  RunsTab(Composite area, Desk desk, List<Standing> all) {
    this.area = area;
    this.desk = desk;
    studio = desk.studio;
    watch = new Watch(area, desk, this::take);
    shown = all;
    build();
    studio
        .workspace
        .jobs()
        .run(
            area,
            say("Reading the runs", "学習を読み込み中"),
            progress -> studio.runs.unreadable(),
            faults -> faults.values().stream().findFirst().ifPresent(studio.workspace::tell));
  }

  private void build() {
    if (shown.isEmpty()) {
      refresh = () -> {};
      desk.offerRun(
          area,
          say("Train a model that writes titles or instructions", "タイトルや手順を書くモデルを学習"),
          say(
              "A run learns from this project's recipes, and you can watch it learn. An experiment trains the paper's whole table of architectures and inputs.",
              "このプロジェクトのレシピから学習し、その様子をここで確認できます。実験では、論文の表にあるアーキテクチャと入力の全組み合わせを学習します。"));
      return;
    }
    Kit kit = studio.kit();
    SashForm split = kit.split(area, SWT.VERTICAL);
    Composite top = kit.column(split);
    RowTable<Standing> table =
        Kit.full(new RowTable<>(Kit.full(kit.card(top, "")), kit, columns()));
    var actions = new RunActions(top, desk, watch::now);
    var course = new RunView(split, studio);
    kit.weigh(split, "runs-tab", 27, 73);
    table.onSelect(
        standing -> {
          studio.chosen = standing.name();
          actions.offer(standing);
          course.show(standing);
        });
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (Key.DELETE_RUN.in(event).isPresent()) {
            actions.delete();
          }
        });
    refresh =
        () -> {
          int index = shown.stream().map(Standing::name).toList().indexOf(studio.chosen);
          table.extend(Rows.of(shown));
          // Selecting scrolls, which would take the table out of the user's hands each second.
          if (index >= 0 && index == table.selectedIndex()) {
            actions.offer(shown.get(index));
            course.show(shown.get(index));
          } else {
            table.select(index < 0 ? shown.size() - 1 : index);
          }
        };
    area.layout(true, true);
    refresh.run();
  }

  private void take(List<Standing> all) {
    boolean rebuild = all.isEmpty() != shown.isEmpty();
    shown = all;
    if (rebuild) {
      Kit.refill(area, this::build);
    }
    refresh.run();
  }

  private static List<Column<Standing>> columns() {
    return List.of(
        Column.text(say("Run", "学習"), 24, Standing::name),
        Column.text(say("Writes", "生成するもの"), 9, it -> Wording.task(it.run().task())),
        Column.text(
            say("Architecture", "アーキテクチャ"),
            13,
            it -> it.run().plan().design().architecture().title()),
        Column.text(say("Reads", "入力"), 19, it -> it.run().plan().material().inputTitle()),
        Column.text(say("State", "状態"), 8, it -> it.status().state().title()),
        Column.<Standing>number(
                say("Steps", "ステップ"),
                12,
                it ->
                    it.curve()
                        .map(c -> String.format(Locale.ROOT, "%,d / %,d", c.step(), c.steps()))
                        .orElse(""))
            .withBar(Standing::done),
        Column.number(
            say("Time", "時間"),
            7,
            it -> it.curve().map(c -> Wording.duration(c.seconds())).orElse("")),
        Column.number(
            say("Best loss", "最小の損失"),
            8,
            it ->
                it.curve()
                    .flatMap(Curve::best)
                    .map(best -> String.format(Locale.ROOT, "%.3f", best.loss()))
                    .orElse("")));
  }
}
