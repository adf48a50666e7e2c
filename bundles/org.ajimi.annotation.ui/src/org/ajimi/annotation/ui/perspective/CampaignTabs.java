package org.ajimi.annotation.ui.perspective;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.setup.ItemTableReader;
import org.ajimi.annotation.ui.CampaignTabContext;
import org.ajimi.annotation.ui.label.LabelTab;
import org.ajimi.annotation.ui.lead.AdjudicateTab;
import org.ajimi.annotation.ui.lead.AgreementTab;
import org.ajimi.annotation.ui.lead.ManageTab;
import org.ajimi.annotation.ui.lead.ProgressTab;
import org.ajimi.annotation.ui.team.BackupDialogs;
import org.ajimi.annotation.ui.team.ServerDialogs;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.project.Login;
import org.ajimi.project.Project;
import org.ajimi.ui.TabMemory;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.CampaignDialog;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.TabBar;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * Loads the chosen campaign afresh whenever a tab is shown, so that no tab is out of date. While
 * someone is labelling, the tabs that show other people's labels are hidden.
 */
final class CampaignTabs {
  private enum Tab {
    LABEL,
    AGREEMENT,
    PROGRESS,
    ADJUDICATE,
    MANAGE;

    String title() {
      return switch (this) {
        case LABEL -> say("Label", "ラベル付け");
        case AGREEMENT -> say("Agreement", "一致度");
        case PROGRESS -> say("Progress", "進捗");
        case ADJUDICATE -> say("Adjudicate", "裁定");
        case MANAGE -> say("Manage", "管理");
      };
    }
  }

  private record Loaded(List<String> names, Optional<Campaign> campaign) {}

  private final Composite parent;
  private final Workspace workspace;
  private final Project project;
  private final LatestOnlyJob loading;
  private final TabMemory<Tab> selectedTab;

  CampaignTabs(Composite parent, Workspace workspace, Project project) {
    this.parent = parent;
    this.workspace = workspace;
    this.project = project;
    selectedTab = new TabMemory<>(workspace, Workspace.LABEL, List.of(Tab.values()));
    loading = new LatestOnlyJob(workspace.jobs(), parent);
  }

  void load() {
    Optional<String> wanted = workspace.settings().get(workspace.projectKey("campaign"));
    loading.run(
        say("Opening the campaign", "キャンペーンを開いています"),
        progress -> {
          List<Campaign> all = Campaigns.all(project.work(), workspace.services());
          return new Loaded(
              all.stream().map(Campaign::name).toList(),
              all.stream()
                  .filter(it -> wanted.equals(Optional.of(it.name())))
                  .findFirst()
                  .or(() -> newestOpen(all)));
        },
        loaded ->
            WidgetFactory.refill(
                parent,
                () ->
                    loaded.campaign.ifPresentOrElse(
                        open -> show(loaded.names, open), this::showEmptyState)),
        failure -> WidgetFactory.refill(parent, () -> explain(failure)));
  }

  /** Or, if all are closed, the newest. */
  private static Optional<Campaign> newestOpen(List<Campaign> all) {
    return all.stream().min(Comparator.comparing(it -> it.closed() || it.fault().isPresent()));
  }

  private void showEmptyState() {
    new EmptyState(
            parent,
            workspace.widgets(),
            say("No campaign yet", "キャンペーンはまだありません"),
            say(
                "A campaign gives items to annotators and measures how far they agree.",
                "キャンペーンでは、項目を作業者に割り当て、判定の一致度を測ります。"))
        .addButton(
            say("Find pairs to label", "ラベルを付けるペアを探す"), () -> workspace.goTo(Workspace.DUPLICATES))
        .addButton(say("Start from a file…", "ファイルから開始…"), this::create)
        .addButton(say("Open a package…", "パッケージを開く…"), () -> workspace.execute("package"));
  }

  private void explain(Throwable failure) {
    var state =
        new EmptyState(
            parent,
            workspace.widgets(),
            say("The campaigns cannot be opened", "キャンペーンを開けません"),
            Problem.describe(failure));
    if (Login.wouldSolve(failure)) {
      state.addButton(say("Log in…", "ログイン…"), () -> ServerDialogs.logIn(workspace, project));
    } else {
      state
          .addButton(say("Try again", "再試行"), this::load)
          .addButton(
              say("Restore a backup…", "バックアップから復元…"), () -> BackupDialogs.restore(workspace));
    }
  }

  private void show(List<String> names, Campaign campaign) {
    WidgetFactory widgets = workspace.widgets();
    workspace.settings().set(workspace.projectKey("campaign"), campaign.name());
    boolean lead = LabelTab.annotator(workspace, campaign).isEmpty();
    Composite page = widgets.page(parent);
    Composite bar = WidgetFactory.wide(widgets.row(page, 4));
    ((GridLayout) bar.getLayout()).horizontalSpacing = 2 * WidgetFactory.GAP;
    widgets
        .choice(bar, names, index -> choose(names.get(index)))
        .select(names.indexOf(campaign.name()));
    List<Tab> tabs = lead ? List.of(Tab.values()) : List.of(Tab.LABEL);
    selectedTab.set(lead ? selectedTab.get() : Tab.LABEL);
    Tab tab = selectedTab.get();
    new TabBar(
            bar,
            widgets.theme(),
            tabs.stream().map(Tab::title).toList(),
            i -> selectTab(tabs.get(i)))
        .withShortcuts()
        .mark(tabs.indexOf(tab));
    widgets.spacer(bar);
    Composite toolbar = widgets.row(bar, 0);
    Composite body = WidgetFactory.full(widgets.container(page));
    Optional<Problem> fault = campaign.fault();
    if (fault.isPresent()) {
      new EmptyState(
          body, widgets, say("A bundle is missing", "バンドルがありません"), Problem.describe(fault.get()));
      return;
    }
    var context = new CampaignTabContext(workspace, project, campaign, body, toolbar);
    switch (tab) {
      case LABEL -> LabelTab.open(context);
      case AGREEMENT -> AgreementTab.open(context);
      case PROGRESS -> ProgressTab.open(context);
      case ADJUDICATE -> AdjudicateTab.open(context);
      case MANAGE -> ManageTab.open(context, this::create);
    }
  }

  private void choose(String campaign) {
    workspace.settings().set(workspace.projectKey("campaign"), campaign);
    load();
  }

  private void selectTab(Tab next) {
    selectedTab.set(next);
    load();
  }

  private void create() {
    CampaignDialog.open(
        workspace,
        new Corpus(project),
        fields -> {
          Text form =
              fields.path(
                  say("Form", "フォーム"),
                  FormSource.DUPLICATES,
                  String.join(", ", FormSource.BUILT_IN),
                  shell -> FileDialogs.files(shell, "*.form", false).stream().findFirst());
          var items =
              fields.requiredFile(
                  say("Items", "項目"),
                  say(
                      "a table of recipe and original, or recipe, system and text",
                      "recipe と original、または recipe・system・text の表"),
                  FileDialogs.TABLES);
          return seed -> fromFile(form.getText().strip(), items.get());
        });
  }

  private Function<Progress, CampaignDialog.Content> fromFile(String formName, Path file) {
    return progress -> {
      FormSource form = new ProjectForms(project).open(formName);
      return new CampaignDialog.Content(
          form,
          ItemTableReader.read(
              Map.of(ItemFacts.Role.SHARED, file), form, workspace.services(), progress),
          String.valueOf(file.getFileName()));
    };
  }
}
