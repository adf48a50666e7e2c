package org.ajimi.ui.layout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MBasicFactory;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;

/**
 * A perspective's stacks and splits as one line of text: {@code ( h 1 [ 6 a b ] [ 4 c ] )} is a
 * horizontal split, six to four, with the parts a and b on the left. Only the arrangement is kept,
 * so a layout outlasts bundles that add or remove parts.
 */
public final class PerspectiveLayout {
  private final MPerspective perspective;
  private final Function<String, Optional<MPart>> newPart;
  private final String contributed;
  private final List<MPart> contributedParts;

  /**
   * Takes the present arrangement for the usual one.
   *
   * @param newPart makes the part of an id that can be opened in any perspective
   */
  public PerspectiveLayout(MPerspective perspective, Function<String, Optional<MPart>> newPart) {
    this.perspective = perspective;
    this.newPart = newPart;
    contributed = write(perspective.getChildren().get(0));
    contributedParts = PartStacks.within(perspective, MPart.class);
  }

  /** Whether the perspective is one tree of splits and stacks of parts. */
  public static boolean suits(MPerspective perspective) {
    return perspective.getChildren().size() == 1
        && PartStacks.within(perspective, MPlaceholder.class).isEmpty()
        && PartStacks.within(perspective, MPart.class).stream()
            .allMatch(part -> (MUIElement) part.getParent() instanceof MPartStack);
  }

  /** Empty while the arrangement is the usual one. */
  public String text() {
    String now = write(perspective.getChildren().get(0));
    return now.equals(contributed) ? "" : now;
  }

  private static String write(MUIElement element) {
    if (!(element instanceof MElementContainer<?> container)) {
      return element.getElementId();
    }
    String content =
        Objects.requireNonNullElse(element.getContainerData(), "1")
            + container.getChildren().stream()
                .map(child -> " " + write(child))
                .collect(Collectors.joining());
    return element instanceof MPartSashContainer split
        ? "( " + (split.isHorizontal() ? "h " : "v ") + content + " )"
        : "[ " + content + " ]";
  }

  /**
   * Moves the parts, which keep their controls. An empty or damaged text gives the usual layout.
   */
  public void apply(String text) {
    Map<String, MPart> parts = new LinkedHashMap<>();
    contributedParts.forEach(part -> parts.put(part.getElementId(), part));
    Map<MPart, MPartStack> places = new LinkedHashMap<>();

    MPartSashContainerElement root;
    try (var words = new Scanner(text)) {
      root =
          read(
              words,
              (id, stack) ->
                  Optional.ofNullable(parts.get(id))
                      .or(() -> newPart.apply(id))
                      .ifPresent(
                          part -> {
                            parts.put(id, part);
                            places.putIfAbsent(part, stack);
                          }));
      contributedParts.stream()
          .filter(part -> !places.containsKey(part))
          .forEach(part -> places.put(part, placeOfNew(part, places)));
    } catch (NoSuchElementException damaged) {
      apply(contributed);
      return;
    }
    prune(root, Set.copyOf(places.values()));
    replaceRoot(root, places);
  }

  /** With a part that was contributed to the same stack, or else in the first stack. */
  private static MPartStack placeOfNew(MPart part, Map<MPart, MPartStack> places) {
    return Stream.concat(
            part.getParent().getChildren().stream().filter(places::containsKey).map(places::get),
            places.values().stream())
        .findFirst()
        .orElseThrow();
  }

  private static MPartSashContainerElement read(
      Scanner words, BiConsumer<String, MPartStack> place) {
    String weight = "[1-9][0-9]{0,5}";
    if (words.next("[(\\[]").equals("(")) {
      MPartSashContainer split = MBasicFactory.INSTANCE.createPartSashContainer();
      split.setHorizontal(words.next("[hv]").equals("h"));
      split.setContainerData(words.next(weight));
      while (!words.hasNext("\\)")) {
        split.getChildren().add(read(words, place));
      }
      words.next();
      return split;
    }
    MPartStack stack = MBasicFactory.INSTANCE.createPartStack();
    stack.setContainerData(words.next(weight));
    for (String word = words.next(); !word.equals("]"); word = words.next()) {
      place.accept(word, stack);
    }
    return stack;
  }

  /** Removes the stacks that no part goes to, and returns whether anything is left. */
  private static boolean prune(MUIElement element, Set<MPartStack> used) {
    if (element instanceof MPartSashContainer split) {
      split
          .getChildren()
          .removeAll(split.getChildren().stream().filter(child -> !prune(child, used)).toList());
      return !split.getChildren().isEmpty();
    }
    return used.contains(element);
  }

  /** The new stacks come first, since a part's controls would be disposed with its old stack. */
  private void replaceRoot(MPartSashContainerElement root, Map<MPart, MPartStack> places) {
    List<MPart> onTop = places.keySet().stream().filter(PartStacks::isOnTop).toList();
    MPartSashContainerElement old = perspective.getChildren().get(0);
    perspective.getChildren().add(root);
    places.forEach(
        (part, stack) -> {
          boolean closed = part.getParent() == null;
          stack.getChildren().add(part);
          part.setToBeRendered(part.isToBeRendered() || closed);
        });
    for (MPartStack stack : PartStacks.within(root, MPartStack.class)) {
      PartStacks.select(stack, onTop::contains);
      stack.setToBeRendered(stack.getSelectedElement() != null);
    }
    old.setToBeRendered(false);
    perspective.getChildren().remove(old);
  }
}
