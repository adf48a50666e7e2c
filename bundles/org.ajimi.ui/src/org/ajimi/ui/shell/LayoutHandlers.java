package org.ajimi.ui.shell;

import jakarta.inject.Named;
import java.util.List;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.layout.PartStacks;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;

/** The commands that move between views and arrange them. */
public final class LayoutHandlers {
  private LayoutHandlers() {}

  /** The welcome page is not. */
  private static boolean isInStack(MPart part) {
    return (MUIElement) part.getParent() instanceof MPartStack;
  }

  public static final class GoToPerspective {
    @Execute
    void run(Workspace workspace, @Named("org.ajimi.parameter.number") String number) {
      workspace.offeredPerspectives().stream()
          .skip(Integer.parseInt(number) - 1)
          .findFirst()
          .ifPresent(perspective -> workspace.goTo(perspective.getElementId()));
    }
  }

  /** Goes through the tabs of all the perspective's stacks, from left to right. */
  public static final class GoToTab {
    @Execute
    void run(Workspace workspace, @Named("org.ajimi.parameter.step") String step) {
      List<MPart> tabs =
          PartStacks.within(workspace.perspective(), MPart.class).stream()
              .filter(part -> part.isToBeRendered() && part.getParent().isVisible())
              .toList();
      int at = workspace.activeView().map(tabs::indexOf).orElse(0);
      workspace.showView(
          tabs.get(Math.floorMod(at + Integer.parseInt(step), tabs.size())).getElementId());
    }
  }

  private abstract static class OnActiveView {
    @CanExecute
    boolean canRun(Workspace workspace) {
      return workspace.activeView().filter(LayoutHandlers::isInStack).isPresent();
    }
  }

  public static final class MoveToSide extends OnActiveView {
    @Execute
    void run(Workspace workspace) {
      workspace.activeView().ifPresent(PartStacks::moveToSide);
    }
  }

  public static final class Maximise extends OnActiveView {
    @Execute
    void run(Workspace workspace) {
      workspace
          .activeView()
          .ifPresent(
              part -> PartStacks.toggleMaximised((MPartStack) (MUIElement) part.getParent()));
    }
  }

  /** Not for an annotator, from whom the perspective's other views have been put away. */
  public static final class ShowRecipe {
    @CanExecute
    boolean canRun(Workspace workspace) {
      return PartStacks.within(workspace.perspective(), MPart.class).stream()
          .allMatch(part -> part.isToBeRendered() && isInStack(part));
    }

    @Execute
    void run(Workspace workspace) {
      workspace.openBeside(Workspace.RECIPE_VIEW);
    }
  }

  public static final class Reset {
    @Execute
    void run(Workspace workspace, SavedLayouts layouts) {
      layouts.reset(workspace.perspective());
      workspace.activateFirstView();
    }
  }
}
