package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.generation.runs.Design;
import org.ajimi.generation.runs.Estimate;
import org.ajimi.generation.runs.Plan;
import org.ajimi.generation.runs.Split;
import org.ajimi.neural.files.Hub;
import org.ajimi.neural.seq.Records;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Fields;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;

/** What the plans of a form would cost, worked out in the background whenever a field changes. */
final class Forecast {
  private static final int PAUSE_MILLIS = 400;
  private static final int FEW_RECIPES = 500;

  private final Studio studio;
  private final Supplier<List<Plan>> plans;
  private final Supplier<Hardware> hardware;
  private final Label text;
  private final Latest estimating;
  private final Runnable update = this::update;

  private Optional<Map.Entry<JsonNode, Split>> split = Optional.empty();
  private List<?> asked = List.of();

  /** Make it last, since it watches the fields that exist. */
  Forecast(Fields fields, Studio studio, Supplier<List<Plan>> plans, Supplier<Hardware> hardware) {
    this.studio = studio;
    this.plans = plans;
    this.hardware = hardware;
    Composite grid = fields.line(say("Estimate", "見積もり"));
    text = Kit.band(studio.kit().paragraph(grid, ""), 66);
    Control[] cells = grid.getChildren();
    cells[cells.length - 2].setLayoutData(new GridData(SWT.BEGINNING, SWT.BEGINNING, false, false));
    estimating = new Latest(studio.workspace.jobs(), text);
    watch(grid);
    update();
  }

  private void watch(Control control) {
    Listener later = event -> event.display.timerExec(PAUSE_MILLIS, update);
    control.addListener(SWT.Modify, later);
    control.addListener(SWT.Selection, later);
    if (control instanceof Composite parent) {
      Stream.of(parent.getChildren()).forEach(this::watch);
    }
  }

  private void update() {
    if (text.isDisposed()) {
      return;
    }
    try {
      List<Plan> all = plans.get();
      Hardware on = hardware.get().resolved();
      if (!asked.equals(List.of(all, on))) {
        asked = List.of(all, on);
        String title = say("Estimating", "見積もり中");
        show(title + "…", studio.kit().theme().muted());
        estimating.run(
            title,
            p -> estimate(all, on, p),
            it -> show(it, studio.kit().theme().ink()),
            this::fail);
      }
    } catch (Problem | InvalidPathException e) {
      estimating.cancel();
      fail(e);
    }
  }

  private void fail(Throwable failure) {
    asked = List.of();
    show(
        failure instanceof Cancelled ? "" : Problem.describe(failure),
        studio.kit().theme().warning());
  }

  private void show(String words, Color color) {
    text.setForeground(color);
    Kit.setText(text, words);
    int needed = text.computeSize(text.getSize().x, SWT.DEFAULT).y;
    if (text.getSize().x > 0 && needed > text.getSize().y) {
      Tuning.refit(Kit.band(text, needed));
    }
  }

  /** Runs go one after another, and those with one base share its download. */
  private String estimate(List<Plan> all, Hardware on, Progress progress) {
    Map<String, Long> downloads = new HashMap<>();
    List<Estimate> each = new ArrayList<>();
    all.stream()
        .map(Plan::design)
        .filter(Design::hasBase)
        .forEach(design -> reach(design.base(), progress));
    for (Plan plan : all) {
      Estimate one = Estimate.of(studio.runs, plan, split(plan, progress), on, progress);
      downloads.put(plan.design().base(), one.download());
      each.add(one);
    }
    var total =
        new Estimate(
            each.get(0).recipes(),
            each.stream().mapToLong(Estimate::weights).max().orElseThrow(),
            each.stream().mapToDouble(Estimate::seconds).sum(),
            each.stream().mapToLong(Estimate::memory).max().orElseThrow(),
            each.stream().mapToLong(Estimate::disk).sum(),
            downloads.values().stream().mapToLong(Long::longValue).sum(),
            each.stream().allMatch(Estimate::measured));
    return (all.size() > 1 ? say("%d runs in all: ", "全 %d 件の学習: ", all.size()) : "")
        + total.text()
        + (total.recipes() < FEW_RECIPES
            ? say(
                " So few recipes give nonsense; it takes thousands.",
                "レシピが少なすぎるため、意味のある文にはなりません。数千件が必要です。")
            : "");
  }

  private static void reach(String base, Progress progress) {
    try {
      Hub.config(base, progress);
    } catch (Problem e) {
      throw Problem.of(
          "%s You can go on with a base in a folder.",
          "%s フォルダーにあるベースモデルを選べば続けられます。", Problem.describe(e));
    }
  }

  /** Splitting reads the whole corpus, and most settings leave it as it is. */
  private synchronized Split split(Plan plan, Progress progress) {
    long seed = plan.schedule().seed();
    JsonNode key =
        Records.json(plan.material())
            .put("seed", seed)
            .remove(List.of("input", "source_length", "target_length", "variants"));
    if (split.filter(kept -> kept.getKey().equals(key)).isEmpty()) {
      split =
          Optional.of(
              Map.entry(
                  key, Split.of(new Corpus(studio.project), plan.material(), seed, progress)));
    }
    return split.orElseThrow().getValue();
  }
}
