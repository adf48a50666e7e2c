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
import org.ajimi.generation.runs.CostEstimate;
import org.ajimi.generation.runs.DataSplit;
import org.ajimi.generation.runs.NetworkDesign;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.neural.files.ModelHub;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;

/** What the plans of a form would cost, worked out in the background whenever a field changes. */
final class CostEstimateLabel {
  private static final int PAUSE_MILLIS = 400;
  private static final int FEW_RECIPES = 500;

  private final ModelsState modelsState;
  private final Supplier<List<RunPlan>> plans;
  private final Supplier<Hardware> hardware;
  private final Label text;
  private final LatestOnlyJob estimating;
  private final Runnable update = this::update;

  private Optional<Map.Entry<JsonNode, DataSplit>> split = Optional.empty();
  private List<?> asked = List.of();

  /** Make it last, since it watches the fields that exist. */
  CostEstimateLabel(
      FormFields fields,
      ModelsState modelsState,
      Supplier<List<RunPlan>> plans,
      Supplier<Hardware> hardware) {
    this.modelsState = modelsState;
    this.plans = plans;
    this.hardware = hardware;
    Composite grid = fields.line(say("Estimate", "見積もり"));
    text = WidgetFactory.fixedHeight(modelsState.widgets().paragraph(grid, ""), 66);
    Control[] cells = grid.getChildren();
    cells[cells.length - 2].setLayoutData(new GridData(SWT.BEGINNING, SWT.BEGINNING, false, false));
    estimating = new LatestOnlyJob(modelsState.workspace.jobs(), text);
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
      List<RunPlan> all = plans.get();
      Hardware on = hardware.get().resolved();
      if (!asked.equals(List.of(all, on))) {
        asked = List.of(all, on);
        String title = say("Estimating", "見積もり中");
        show(title + "…", modelsState.widgets().theme().muted());
        estimating.run(
            title,
            p -> estimate(all, on, p),
            it -> show(it, modelsState.widgets().theme().foreground()),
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
        modelsState.widgets().theme().warning());
  }

  private void show(String message, Color color) {
    text.setForeground(color);
    WidgetFactory.setText(text, message);
    int needed = text.computeSize(text.getSize().x, SWT.DEFAULT).y;
    if (text.getSize().x > 0 && needed > text.getSize().y) {
      AdvancedSettings.refit(WidgetFactory.fixedHeight(text, needed));
    }
  }

  /** Runs go one after another, and those with one base share its download. */
  private String estimate(List<RunPlan> all, Hardware on, Progress progress) {
    Map<String, Long> downloads = new HashMap<>();
    List<CostEstimate> each = new ArrayList<>();
    all.stream()
        .map(RunPlan::design)
        .filter(NetworkDesign::hasBase)
        .forEach(design -> checkReachable(design.base(), progress));
    for (RunPlan plan : all) {
      CostEstimate one =
          CostEstimate.of(modelsState.runs, plan, split(plan, progress), on, progress);
      downloads.put(plan.design().base(), one.download());
      each.add(one);
    }
    var total =
        new CostEstimate(
            each.get(0).recipes(),
            each.stream().mapToLong(CostEstimate::weights).max().orElseThrow(),
            each.stream().mapToDouble(CostEstimate::seconds).sum(),
            each.stream().mapToLong(CostEstimate::memory).max().orElseThrow(),
            each.stream().mapToLong(CostEstimate::disk).sum(),
            downloads.values().stream().mapToLong(Long::longValue).sum(),
            each.stream().allMatch(CostEstimate::measured));
    return (all.size() > 1 ? say("%d runs in all: ", "全 %d 件の学習: ", all.size()) : "")
        + total.text()
        + (total.recipes() < FEW_RECIPES
            ? say(
                " So few recipes give nonsense; it takes thousands.",
                "レシピが少なすぎるため、意味のある文にはなりません。数千件が必要です。")
            : "");
  }

  private static void checkReachable(String base, Progress progress) {
    try {
      ModelHub.config(base, progress);
    } catch (Problem e) {
      throw Problem.of(
          "%s You can go on with a base in a folder.",
          "%s フォルダーにあるベースモデルを選べば続けられます。", Problem.describe(e));
    }
  }

  /** Splitting reads the whole corpus, and most settings leave it as it is. */
  private synchronized DataSplit split(RunPlan plan, Progress progress) {

    JsonNode key =
        JsonRecords.json(plan.material())
            .put("seed", plan.schedule().seed())
            .remove(List.of("input", "source_length", "target_length", "variants"));
    if (split.filter(kept -> kept.getKey().equals(key)).isEmpty()) {
      split = Optional.of(Map.entry(key, modelsState.runs.split(plan, progress)));
    }
    return split.orElseThrow().getValue();
  }
}
