package org.ajimi.ui.shell;

import static org.ajimi.core.Language.say;

import jakarta.annotation.PostConstruct;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.project.Project;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.layout.PartStacks;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TabBar;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The header: the perspectives in working order, and the project. */
public final class PerspectiveSwitcher {

  /** The tag of menu items that are hidden from someone who only annotates. */
  private static final String LEAD_TAG = "lead";

  @PostConstruct
  void create(Composite parent, Workspace workspace, MWindow window) {
    new FrontViews(parent, workspace, (MPerspectiveStack) window.getChildren().get(0)).start();
    parent.setLayout(new FillLayout());
    showIcon(parent.getShell(), workspace.jobs());
    Shell shell = parent.getShell();
    Shortcuts.followActiveView(
        shell, () -> workspace.activeView().map(part -> (Control) part.getWidget()).orElse(shell));
    shell.addListener(SWT.Activate, event -> Shortcuts.rescueFocus(shell));
    Runnable build = () -> build(parent, workspace, window);
    build.run();
    workspace.on(Topics.APPEARANCE, parent, build);
    workspace.on(Topics.ROLE, parent, build);
    workspace.on(Topics.PROJECT, parent, build);
  }

  /** The launchers' icon. Drawing an SVG starts Java 2D, which is too slow for the UI thread. */
  private static void showIcon(Shell shell, BackgroundJobs jobs) {
    jobs.run(
        shell,
        say("Loading", "読み込み中"),
        progress -> {
          try (var in = PerspectiveSwitcher.class.getResourceAsStream("ajimi.svg")) {
            return new ImageData(in);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        pixels -> {
          var icon = new Image(shell.getDisplay(), pixels);
          shell.setImage(icon);
          shell.addListener(SWT.Dispose, event -> icon.dispose());
        });
  }

  private static void build(Composite parent, Workspace workspace, MWindow window) {
    List<MPerspective> perspectives = workspace.offeredPerspectives();
    for (MMenuElement item : PartStacks.within(window.getMainMenu(), MMenuElement.class)) {
      if (item.getTags().contains(LEAD_TAG)) {
        item.setVisible(!workspace.isAnnotatorOnly());
      }
    }
    WidgetFactory widgets = workspace.widgets();
    WidgetFactory.clear(parent);
    Stream.of(parent.getParent(), parent.getShell())
        .forEach(c -> c.setBackground(widgets.theme().background()));
    Composite bar = widgets.row(parent, 3);
    bar.setBackground(widgets.theme().background());
    ((GridLayout) bar.getLayout()).marginWidth = WidgetFactory.GAP;
    ((GridLayout) bar.getLayout()).horizontalSpacing = 2 * WidgetFactory.GAP;
    widgets
        .link(bar, "味見 Ajimi", () -> workspace.goTo(Workspace.WELCOME))
        .setFont(widgets.theme().font(Theme.Face.TITLE));
    var tabs =
        new TabBar(
            bar,
            widgets.theme(),
            perspectives.stream().map(MPerspective::getLocalizedLabel).toList(),
            index -> workspace.goTo(perspectives.get(index).getElementId()));
    Optional<Path> folder = workspace.project().map(Project::folder);

    Label name =
        widgets.note(bar, folder.map(path -> String.valueOf(path.getFileName())).orElse(""));
    name.setToolTipText(WidgetFactory.escapeMnemonics(folder.map(Path::toString).orElse("")));
    name.setLayoutData(new GridData(SWT.END, SWT.CENTER, true, false));
    window.setLabel(folder.map(path -> path.getFileName() + " – ").orElse("") + "Ajimi");
    Runnable mark = () -> tabs.mark(perspectives.indexOf(workspace.perspective()));
    workspace.on(UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT, tabs, mark);
    mark.run();
    parent.requestLayout();
  }
}
