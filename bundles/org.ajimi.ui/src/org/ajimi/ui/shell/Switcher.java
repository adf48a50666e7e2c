package org.ajimi.ui.shell;

import static org.ajimi.core.Language.say;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaigns;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Tabs;
import org.eclipse.e4.ui.di.UIEventTopic;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/**
 * The header: the perspectives in working order, which their containerData gives, and the project.
 */
public final class Switcher {
  private Runnable follow = () -> {};

  @PostConstruct
  void create(Composite parent, Workspace workspace, MWindow window) {
    var stack = (MPerspectiveStack) window.getChildren().get(0);
    List<MPerspective> perspectives =
        stack.getChildren().stream()
            .sorted(Comparator.comparingInt(each -> Integer.parseInt(each.getContainerData())))
            .toList();
    Optional<String> last = workspace.settings().get(workspace.projectKey("perspective"));
    stack.setSelectedElement(
        perspectives.stream()
            .filter(each -> last.equals(Optional.of(each.getElementId())))
            .findFirst()
            .orElse(perspectives.get(0)));
    if (last.isEmpty()) {
      workspace.project().ifPresent(project -> startWhereTheWorkIs(parent, workspace, project));
    }
    parent.setLayout(new FillLayout());
    Runnable build = () -> build(parent, workspace, window, stack, perspectives);
    build.run();
    workspace.on(Workspace.Topic.EVERYTHING, parent, build);
    parent
        .getDisplay()
        .addFilter(
            SWT.KeyDown,
            event -> {
              int index = event.keyCode - '1';
              if (event.stateMask == SWT.MOD1
                  && index >= 0
                  && index < perspectives.size()
                  && event.display.getActiveShell() == parent.getShell()) {
                workspace.goTo(perspectives.get(index).getElementId());
                event.doit = false;
              }
            });
  }

  /** An annotator's project has campaigns but no corpus. */
  private static void startWhereTheWorkIs(Composite owner, Workspace workspace, Project project) {
    workspace
        .jobs()
        .run(
            owner,
            say("Opening", "開いています"),
            progress ->
                new Corpus(project).version().size() == 0
                    && (project.server().isPresent() || !Campaigns.names(project.work()).isEmpty()),
            annotating -> {
              if (annotating) {
                workspace.goTo(Workspace.LABEL);
              }
            });
  }

  @Inject
  @org.eclipse.e4.core.di.annotations.Optional
  void switched(
      @UIEventTopic(UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT) Map<String, Object> event) {
    if (event.get(UIEvents.EventTags.ELEMENT) instanceof MPerspectiveStack) {
      follow.run();
    }
  }

  private void build(
      Composite parent,
      Workspace workspace,
      MWindow window,
      MPerspectiveStack stack,
      List<MPerspective> perspectives) {
    Kit kit = workspace.kit();
    Kit.clear(parent);
    Stream.of(parent.getParent(), parent.getShell())
        .forEach(c -> c.setBackground(kit.theme().paper()));
    Composite bar = kit.row(parent, 3);
    bar.setBackground(kit.theme().paper());
    ((GridLayout) bar.getLayout()).marginWidth = Kit.GAP;
    ((GridLayout) bar.getLayout()).horizontalSpacing = 2 * Kit.GAP;
    kit.title(bar, "味見 Ajimi").setForeground(kit.theme().accent());
    var tabs =
        new Tabs(
            bar,
            kit.theme(),
            perspectives.stream().map(MPerspective::getLocalizedLabel).toList(),
            index -> workspace.goTo(perspectives.get(index).getElementId()));
    Optional<Path> folder = workspace.project().map(Project::folder);
    Label name = kit.note(bar, folder.map(path -> String.valueOf(path.getFileName())).orElse(""));
    name.setToolTipText(folder.map(Path::toString).orElse(""));
    name.setLayoutData(new GridData(SWT.END, SWT.CENTER, true, false));
    window.setLabel(folder.map(path -> path.getFileName() + " – ").orElse("") + "Ajimi");
    follow =
        () -> {
          MPerspective shown = stack.getSelectedElement();
          if (shown != null && !tabs.isDisposed()) {
            tabs.mark(perspectives.indexOf(shown));
            workspace.settings().set(workspace.projectKey("perspective"), shown.getElementId());
          }
        };
    follow.run();
    parent.requestLayout();
  }
}
