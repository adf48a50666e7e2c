package org.ajimi.evaluation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.core.Problem;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.evaluation.ui.Bench.Tab;
import org.ajimi.evaluation.ui.forms.FormsTab;
import org.ajimi.evaluation.ui.study.StudyTab;
import org.ajimi.ui.Latest;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.recipes.Sittings;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Tabs;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;

/** The bar of tabs and the chosen one. All are put away while an evaluator is at this window. */
final class EvaluationTabs {
  private final Composite parent;
  private final Workspace workspace;
  private final Bench bench;
  private final Latest loading;

  EvaluationTabs(Composite parent, Workspace workspace, Bench bench) {
    this.parent = parent;
    this.workspace = workspace;
    this.bench = bench;
    loading = new Latest(workspace.jobs(), parent);
  }

  void load() {
    loading.run(
        say("Opening the studies", "調査を開いています"),
        progress -> Studies.all(bench.project()),
        studies ->
            Kit.refill(
                parent,
                () ->
                    studies.stream()
                        .filter(study -> Sittings.annotator(workspace, study).isPresent())
                        .findFirst()
                        .ifPresentOrElse(this::keepBlind, () -> show(studies))),
        failure ->
            Kit.refill(
                parent,
                () ->
                    new EmptyState(
                            parent,
                            workspace.kit(),
                            say("The studies cannot be opened", "調査を開けません"),
                            Problem.describe(failure))
                        .offer(say("Try again", "再試行"), this::load)));
  }

  private void keepBlind(Campaign study) {
    new EmptyState(
            parent,
            workspace.kit(),
            say(
                "%s is evaluating here",
                "%s が評価中です", Sittings.annotator(workspace, study).orElse("")),
            say(
                "Results and automatic checks are for the lead, and are put away meanwhile.",
                "結果と自動チェックは責任者用のため、評価中は表示しません。"))
        .offer(say("Go on evaluating", "評価に戻る"), () -> workspace.showCampaign(study.name()));
  }

  private void show(List<Campaign> studies) {
    Kit kit = workspace.kit();
    Composite page = kit.page(parent);
    Composite bar = Kit.band(kit.row(page, 3), 40);
    List<Tab> tabs = List.of(Tab.values());
    var row =
        new Tabs(
            bar, kit.theme(), tabs.stream().map(Tab::title).toList(), i -> turnTo(tabs.get(i)));
    row.keyed().mark(tabs.indexOf(bench.front.get()));
    row.setLayoutData(new GridData(SWT.BEGINNING, SWT.CENTER, false, true));
    kit.spacer(bar);
    Composite tools = kit.row(bar, 0);
    var pane = new Pane(workspace, bench, Kit.full(kit.sheet(page)), tools, this::load);
    switch (bench.front.get()) {
      case METRICS -> MetricsTab.open(pane);
      case FORMS -> FormsTab.open(pane);
      case STUDY -> chosen(pane, studies).ifPresent(study -> StudyTab.open(pane, study));
      case RESULTS -> chosen(pane, studies).ifPresent(study -> ResultsTab.open(pane, study));
    }
  }

  /** Offers the studies in the bar, or the way to a first one. */
  private Optional<Campaign> chosen(Pane pane, List<Campaign> studies) {
    if (studies.isEmpty()) {
      StudyTab.offer(pane);
      return Optional.empty();
    }
    List<String> names = studies.stream().map(Campaign::name).toList();
    int index =
        Math.max(
            0,
            names.indexOf(
                workspace.settings().get(workspace.projectKey(Pane.STUDY_KEY)).orElse("")));
    pane.kit()
        .choice(pane.tool(), names, i -> pane.changed(names.get(i), bench.front.get(), ""))
        .select(index);
    return Optional.of(studies.get(index));
  }

  private void turnTo(Tab next) {
    bench.front.set(next);
    load();
  }
}
