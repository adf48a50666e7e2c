package org.ajimi.annotation;

import org.ajimi.core.Digest;

/**
 * Which of two titles an annotator sees first. Answers are stored for the item's own order, and
 * turned round on their way to and from whoever sees the other.
 */
public final class PreferenceSides {
  public static final String FIRST = "first";
  public static final String TIE = "tie";
  public static final String SECOND = "second";

  private PreferenceSides() {}

  /** It follows from the texts and the name alone, so it is the same in every copy. */
  public static boolean areSwapped(Item item, String annotator) {
    String digest = Digest.hex(String.join("\n", item.text(), item.rival(), annotator), 1);
    return !item.rival().isEmpty() && Integer.parseInt(digest, 16) % 2 == 1;
  }

  /** The item as this annotator sees it. */
  public static Item shown(Item item, String annotator) {
    return areSwapped(item, annotator) ? item.withTexts(item.rival(), item.text()) : item;
  }

  /** The same preference, said of the other order. */
  public static Response mirrored(Response response) {
    return switch (response.label()) {
      case FIRST -> response.withLabel(SECOND, "");
      case SECOND -> response.withLabel(FIRST, "");
      default -> response;
    };
  }
}
