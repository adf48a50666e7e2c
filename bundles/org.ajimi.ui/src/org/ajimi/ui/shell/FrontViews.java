package org.ajimi.ui.shell;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Project;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.layout.PartStacks;
import org.ajimi.ui.support.UserSettings;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.swt.widgets.Composite;

/** Keeps, for each project, which perspective and which view of each stack was in front. */
final class FrontViews {
  private static final String PERSPECTIVE = "perspective";
  private static final String VIEWS = "views";

  private final Composite owner;
  private final Workspace workspace;
  private final MPerspectiveStack perspectives;

  /** The project whose views are in front, which lags while another is being opened. */
  private Optional<Project> shown = Optional.empty();

  FrontViews(Composite owner, Workspace workspace, MPerspectiveStack perspectives) {
    this.owner = owner;
    this.workspace = workspace;
    this.perspectives = perspectives;
  }

  /** Call it before the perspectives are rendered. */
  void start() {
    restore();
    owner.getDisplay().asyncExec(workspace::activateFirstView);
    workspace.on(
        Topics.PROJECT,
        owner,
        () -> {
          restore();
          workspace.activateFirstView();
        });
    workspace.on(UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT, owner, this::record);
  }

  private void record() {
    if (shown.equals(workspace.project())
        && workspace.offeredPerspectives().contains(workspace.perspective())) {
      UserSettings settings = workspace.settings();
      settings.set(workspace.projectKey(PERSPECTIVE), workspace.perspective().getElementId());
      settings.set(
          workspace.projectKey(VIEWS),
          PartStacks.within(perspectives, MPart.class).stream()
              .filter(PartStacks::isOnTop)
              .map(MPart::getElementId)
              .collect(Collectors.joining(" ")));
    }
  }

  private void restore() {
    UserSettings settings = workspace.settings();
    List<String> views = List.of(settings.get(workspace.projectKey(VIEWS)).orElse("").split(" "));
    PartStacks.within(perspectives, MPartStack.class)
        .forEach(stack -> PartStacks.select(stack, part -> views.contains(part.getElementId())));
    List<MPerspective> offered = workspace.offeredPerspectives();
    Optional<String> last = settings.get(workspace.projectKey(PERSPECTIVE));
    perspectives.setSelectedElement(
        Stream.of(
                offered.stream().filter(each -> last.equals(Optional.of(each.getElementId()))),
                offered.stream(),
                workspace.perspectives().stream())
            .flatMap(each -> each)
            .findFirst()
            .orElseThrow());
    shown = workspace.project();
    if (last.isEmpty()) {
      shown.ifPresent(this::goToLabelIfAnnotating);
    }
  }

  /** An annotator's project has campaigns but no corpus. */
  private void goToLabelIfAnnotating(Project project) {
    workspace
        .jobs()
        .run(
            owner,
            say("Opening", "開いています"),
            progress ->
                new Corpus(project).version().size() == 0
                    && (project.server().isPresent() || project.hasCampaigns()),
            annotating -> {
              if (annotating && workspace.project().equals(Optional.of(project))) {
                workspace.goTo(Workspace.LABEL);
              }
            });
  }
}
