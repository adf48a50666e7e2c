package org.ajimi.annotation.ui.team;

import static org.ajimi.core.Language.say;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Login;
import org.ajimi.project.Project;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.ProjectPart;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.ActiveAnnotators;
import org.ajimi.ui.layout.PartStacks;
import org.ajimi.ui.widgets.EmptyState;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;

/**
 * A view of the chosen campaign. While someone is labelling it, the perspective's other views are
 * unrendered, since they show other people's labels.
 */
public abstract class CampaignPart extends ProjectPart {
  /** The tag of a part in the Label perspective that an annotator may see. */
  private static final String ANNOTATOR_TAG = "annotator";

  private record Loaded(List<String> names, Optional<Campaign> campaign, boolean annotatorOnly) {}

  protected abstract void build(CampaignSite context);

  @Override
  protected final void build(PartSite site) {
    Workspace workspace = site.workspace();
    site.reloadOn(Topics.CAMPAIGNS);
    Optional<String> wanted = workspace.settings().get(workspace.projectKey("campaign"));
    site.load(
        say("Opening the campaign", "キャンペーンを開いています"),
        progress -> load(site.project(), workspace.services(), wanted),
        loaded -> show(site, loaded),
        failure -> explain(site, failure));
  }

  /** The wanted campaign, or the newest that can be labelled, or the newest. */
  private static Loaded load(Project project, Services services, Optional<String> wanted) {
    List<Campaign> all = Campaigns.all(project.work(), services);
    Optional<Campaign> campaign =
        all.stream()
            .filter(it -> wanted.equals(Optional.of(it.name())))
            .findFirst()
            .or(
                () ->
                    all.stream()
                        .min(Comparator.comparing(it -> it.closed() || it.fault().isPresent())));
    return new Loaded(
        all.stream().map(Campaign::name).toList(),
        campaign,
        campaign.flatMap(Campaign::viewer).isPresent()
            && new Corpus(project).version().size() == 0);
  }

  private void show(PartSite site, Loaded loaded) {
    Workspace workspace = site.workspace();
    workspace.setAnnotatorOnly(loaded.annotatorOnly);
    boolean lead =
        loaded
            .campaign
            .flatMap(
                open ->
                    open.fault().isPresent()
                        ? open.viewer()
                        : ActiveAnnotators.annotator(workspace, open))
            .isEmpty();
    Predicate<MPart> allowed = part -> lead || part.getTags().contains(ANNOTATOR_TAG);
    MPerspective perspective = PartStacks.perspectiveOf(site.part());
    // Later, since this part may be among those that go.
    site.body()
        .getDisplay()
        .asyncExec(
            () -> {
              PartStacks.renderOnly(perspective, allowed);
              if (workspace.activeView().isEmpty()) {
                workspace.activateFirstView();
              }
            });
    if (loaded.campaign.isEmpty()) {
      showEmptyState(site);
    } else if (allowed.test(site.part())) {
      Campaign campaign = loaded.campaign.get();
      workspace.settings().set(workspace.projectKey("campaign"), campaign.name());
      site.widgets()
          .choice(
              site.toolbarSlot(), loaded.names, index -> choose(workspace, loaded.names.get(index)))
          .select(loaded.names.indexOf(campaign.name()));
      campaign
          .fault()
          .ifPresentOrElse(
              site::explainMissingBundle, () -> build(new CampaignSite(site, campaign)));
    }
  }

  private static void choose(Workspace workspace, String campaign) {
    workspace.settings().set(workspace.projectKey("campaign"), campaign);
    workspace.announce(Topics.CAMPAIGNS);
  }

  private static void showEmptyState(PartSite site) {
    Workspace workspace = site.workspace();
    site.emptyState(
            say("No campaign yet", "キャンペーンはまだありません"),
            say(
                "A campaign gives items to annotators and measures how far they agree.",
                "キャンペーンでは、項目を作業者に割り当て、判定の一致度を測ります。"))
        .addButton(
            say("Find pairs to label", "ラベルを付けるペアを探す"), () -> workspace.goTo(Workspace.DUPLICATES))
        .addButton(
            say("Start from a file…", "ファイルから開始…"),
            () -> CampaignFileDialog.open(workspace, site.project()))
        .addButton(say("Open a package…", "パッケージを開く…"), () -> workspace.execute(Commands.PACKAGE));
  }

  private static void explain(PartSite site, Throwable failure) {
    EmptyState state =
        site.emptyState(
            say("The campaigns cannot be opened", "キャンペーンを開けません"), Problem.describe(failure));
    if (Login.wouldSolve(failure)) {
      state.addButton(
          say("Log in…", "ログイン…"), () -> ServerDialogs.logIn(site.workspace(), site.project()));
    } else {
      state
          .addButton(say("Try again", "再試行"), site::reload)
          .addButton(
              say("Restore a backup…", "バックアップから復元…"),
              () -> BackupDialogs.restore(site.workspace()));
    }
  }
}
