package org.ajimi.evaluation.ui.perspective;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.core.Problem;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.evaluation.ui.EvaluationState;
import org.ajimi.evaluation.ui.EvaluationState.Tab;
import org.ajimi.evaluation.ui.EvaluationTabContext;
import org.ajimi.evaluation.ui.forms.FormsTab;
import org.ajimi.evaluation.ui.study.StudyTab;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.ActiveAnnotators;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.TabBar;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;

/** The bar of tabs and the chosen one. All are hidden while an evaluator is at this window. */
final class EvaluationTabs {
  private final Composite parent;
  private final Workspace workspace;
  private final EvaluationState state;
  private final LatestOnlyJob loading;

  EvaluationTabs(Composite parent, Workspace workspace, EvaluationState state) {
    this.parent = parent;
    this.workspace = workspace;
    this.state = state;
    loading = new LatestOnlyJob(workspace.jobs(), parent);
  }

  void load() {
    loading.run(
        say("Opening the studies", "調査を開いています"),
        progress -> Studies.all(state.project(), workspace.services()),
        studies ->
            WidgetFactory.refill(
                parent,
                () ->
                    studies.stream()
                        .filter(study -> ActiveAnnotators.annotator(workspace, study).isPresent())
                        .findFirst()
                        .ifPresentOrElse(this::keepBlind, () -> show(studies))),
        failure ->
            WidgetFactory.refill(
                parent,
                () ->
                    new EmptyState(
                            parent,
                            workspace.widgets(),
                            say("The studies cannot be opened", "調査を開けません"),
                            Problem.describe(failure))
                        .addButton(say("Try again", "再試行"), this::load)));
  }

  private void keepBlind(Campaign study) {
    new EmptyState(
            parent,
            workspace.widgets(),
            say(
                "%s is evaluating here",
                "%s が評価中です", ActiveAnnotators.annotator(workspace, study).orElse("")),
            say(
                "Results and automatic checks are for the lead, and are put away meanwhile.",
                "結果と自動チェックは責任者用のため、評価中は表示しません。"))
        .addButton(say("Go on evaluating", "評価に戻る"), () -> workspace.showCampaign(study.name()));
  }

  private void show(List<Campaign> studies) {
    WidgetFactory widgets = workspace.widgets();
    Composite page = widgets.page(parent);
    Composite bar = WidgetFactory.fixedHeight(widgets.row(page, 3), 40);
    List<Tab> tabs = List.of(Tab.values());
    var row =
        new TabBar(
            bar,
            widgets.theme(),
            tabs.stream().map(Tab::title).toList(),
            i -> selectTab(tabs.get(i)));
    row.withShortcuts().mark(tabs.indexOf(state.selectedTab.get()));
    row.setLayoutData(new GridData(SWT.BEGINNING, SWT.CENTER, false, true));
    widgets.spacer(bar);
    Composite toolbar = widgets.row(bar, 0);
    var context =
        new EvaluationTabContext(
            workspace, state, WidgetFactory.full(widgets.container(page)), toolbar, this::load);
    switch (state.selectedTab.get()) {
      case METRICS -> MetricsTab.open(context);
      case FORMS -> FormsTab.open(context);
      case STUDY -> chosen(context, studies).ifPresent(study -> StudyTab.open(context, study));
      case RESULTS -> chosen(context, studies).ifPresent(study -> ResultsTab.open(context, study));
    }
  }

  /** Offers the studies in the bar, or the way to a first one. */
  private Optional<Campaign> chosen(EvaluationTabContext context, List<Campaign> studies) {
    if (studies.isEmpty()) {
      StudyTab.showEmptyState(context);
      return Optional.empty();
    }
    List<String> names = studies.stream().map(Campaign::name).toList();
    int index =
        Math.max(
            0,
            names.indexOf(
                workspace
                    .settings()
                    .get(workspace.projectKey(EvaluationTabContext.STUDY_KEY))
                    .orElse("")));
    context
        .widgets()
        .choice(
            context.toolbarSlot(),
            names,
            i -> context.changed(names.get(i), state.selectedTab.get(), ""))
        .select(index);
    return Optional.of(studies.get(index));
  }

  private void selectTab(Tab next) {
    state.selectedTab.set(next);
    load();
  }
}
