package org.ajimi.annotation;

import java.util.List;
import java.util.Optional;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.tables.ColumnHeading;

/**
 * What a campaign's items are: the service that a form's {@code subject} names. Every item has a
 * recipe, and its type may add a second recipe and a text. The engine stores, assigns, packs and
 * purges those in one way for all types.
 */
public abstract class ItemType extends KeyedService.Named {
  /** Where such items differ from a recipe with its photo. */
  public enum Trait {
    /** There is a second recipe, from the column {@code original}. */
    ORIGINAL,
    /**
     * Systems wrote the texts. So equal texts of a recipe are one item, a preference can compare
     * two, and the items' other columns are withheld until the campaign is closed.
     */
    SYSTEM_TEXT,
    /** Another tool shows the text large. */
    HEADLINE_TEXT,
    NO_PHOTO
  }

  private final List<Trait> traits;

  protected ItemType(String key, String english, String japanese, Trait... traits) {
    super(key, english, japanese, 0);
    this.traits = List.of(traits);
  }

  public final boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** The column from which an item's text is made; empty if it has no text. */
  public Optional<String> textColumn() {
    return has(Trait.SYSTEM_TEXT) ? Optional.of(ColumnHeading.TEXT.name()) : Optional.empty();
  }

  /**
   * The text that is stored and shown for a cell of the {@link #textColumn}.
   *
   * @param recipe the item's recipe, as {@link #shown} left it
   * @throws Problem if the cell makes no item. The engine adds the file and row.
   */
  public String text(String cell, Recipe recipe) {
    return cell;
  }

  /** What stands above the text in another tool's tasks. */
  public String textHeading() {
    return title();
  }

  /** As much of a recipe as annotators may see, under the same id. Any thread may call it. */
  public Recipe shown(Recipe recipe) {
    return recipe;
  }
}
