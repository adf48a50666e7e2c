package org.ajimi.annotation;

import java.util.Optional;
import org.ajimi.core.Recipe;

/**
 * What a campaign's items are: the service that a form's {@code subject} names. Every item has a
 * recipe, and its type may add a second recipe and a text. The engine stores, assigns, packs and
 * purges those in one way for all types.
 */
public interface ItemType extends NamedType {
  /** What the form editor calls such items. */
  String title();

  /** Whether an item has a second recipe, from the column {@code original} of its table. */
  default boolean hasOriginal() {
    return false;
  }

  /** The column from which an item's text is made; empty if it has no text. */
  default Optional<String> textColumn() {
    return Optional.empty();
  }

  /**
   * The text that is stored and shown for a cell of the {@link #textColumn}.
   *
   * @param recipe the item's recipe, as {@link #shown} left it
   * @throws Problem if the cell makes no item. The engine adds the file and row.
   */
  default String text(String cell, Recipe recipe) {
    return cell;
  }

  /** What stands above the text in another tool's tasks. */
  default String textHeading() {
    return title();
  }

  /** Whether another tool shows the text large, as a headline. */
  default boolean hasHeadlineText() {
    return false;
  }

  /**
   * Whether systems wrote the texts. If so, equal texts of a recipe are one item, a preference can
   * compare two, and the items' other columns are withheld until the campaign is closed.
   */
  default boolean judgesSystems() {
    return false;
  }

  /** As much of a recipe as annotators may see, under the same id. Any thread may call it. */
  default Recipe shown(Recipe recipe) {
    return recipe;
  }

  default boolean showsPhoto() {
    return true;
  }
}
