package org.ajimi.ui.layout;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MGenericStack;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.basic.MBasicFactory;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** Questions about the stacks of a perspective in the application model, and changes to them. */
public final class PartStacks {
  private PartStacks() {}

  /** The elements of a type within a container, from left to right, whether rendered or not. */
  public static <T> List<T> within(MUIElement element, Class<T> type) {
    Stream<T> below =
        element instanceof MElementContainer<?> container
            ? container.getChildren().stream().flatMap(child -> within(child, type).stream())
            : Stream.empty();
    return Stream.concat(Stream.of(element).filter(type::isInstance).map(type::cast), below)
        .toList();
  }

  public static MPerspective perspectiveOf(MUIElement element) {
    return element instanceof MPerspective found ? found : perspectiveOf(element.getParent());
  }

  /** Whether it is the selected element of its stack, or is in no stack. */
  public static boolean isOnTop(MUIElement element) {
    return !((MUIElement) element.getParent() instanceof MGenericStack<?> stack)
        || stack.getSelectedElement() == element;
  }

  /** Whether it is on the screen, or will be as soon as the window opens. */
  public static boolean isInFront(MUIElement element) {
    return element instanceof MWindow
        || element.getParent() != null
            && element.isVisible()
            && isOnTop(element)
            && isInFront(element.getParent());
  }

  /** Hides the perspective's other stacks, or brings them back. */
  public static void toggleMaximised(MPartStack stack) {
    MPerspective perspective = perspectiveOf(stack);
    List<MPartStack> stacks = within(perspective, MPartStack.class);
    if (stacks.stream().allMatch(MPartStack::isVisible)) {
      stacks.stream()
          .filter(other -> other != stack && other.isToBeRendered())
          .forEach(other -> other.setVisible(false));
    } else {
      unmaximise(perspective);
    }
  }

  public static void unmaximise(MPerspective perspective) {
    within(perspective, MPartStack.class).forEach(stack -> stack.setVisible(true));
  }

  /** Gives a part a stack of its own at the right. One that is alone joins another stack. */
  public static void moveToSide(MPart part) {
    MPerspective perspective = perspectiveOf(part);
    unmaximise(perspective);
    MElementContainer<MUIElement> from = part.getParent();
    List<MPart> others =
        from.getChildren().stream()
            .filter(each -> each != part && each.isToBeRendered())
            .map(MPart.class::cast)
            .toList();
    if (others.isEmpty()) {
      within(perspective, MPartStack.class).stream()
          .filter(stack -> stack != (MUIElement) from && stack.isToBeRendered())
          .findFirst()
          .ifPresent(stack -> stack.getChildren().add(part));
    } else {
      if (isOnTop(part)) {
        from.setSelectedElement(others.get(0));
      }
      insert(part, (MPartSashContainerElement) from, 0.5f);
    }
    part.getParent().setSelectedElement(part);
    activate(part);
  }

  /** Gives a part the keyboard, which an active part loses when it is moved. */
  public static void activate(MPart part) {
    perspectiveOf(part).getContext().get(EPartService.class).activate(part);
    part.getContext().get(IPresentationEngine.class).focusGui(part);
  }

  /** Puts a part in a new stack at the right of an element, with this share of the width. */
  public static void insert(MPart part, MPartSashContainerElement beside, float share) {
    MPartStack stack = MBasicFactory.INSTANCE.createPartStack();
    stack.getChildren().add(part);
    stack.setSelectedElement(part);
    perspectiveOf(beside)
        .getContext()
        .get(EModelService.class)
        .insert(stack, beside, EModelService.RIGHT_OF, share);
  }

  /** Unrenders the parts of a perspective that are not wanted, and renders those that are. */
  public static void renderOnly(MPerspective perspective, Predicate<MPart> wanted) {
    if (!within(perspective, MPart.class).stream().allMatch(wanted)) {
      unmaximise(perspective);
    }
    for (MPartStack stack : within(perspective, MPartStack.class)) {
      within(stack, MPart.class).forEach(part -> part.setToBeRendered(wanted.test(part)));
      select(stack, PartStacks::isOnTop);
    }
  }

  /**
   * Brings the first preferred part to the top, or else the first. Unrendered ones do not count.
   */
  public static void select(MPartStack stack, Predicate<MPart> preferred) {
    List<MPart> rendered =
        within(stack, MPart.class).stream().filter(MPart::isToBeRendered).toList();
    Stream.concat(rendered.stream().filter(preferred), rendered.stream())
        .findFirst()
        .ifPresent(stack::setSelectedElement);
  }
}
