package org.ajimi.dictionary.ingredients.clusters;

/** How a name is read, for finding it from another way of writing it. Names are in key form. */
public record Pronunciation(String reading, String sound) {
  /** Loads kuromoji only if the name has kanji that the kitchen's table lacks. */
  public static Pronunciation of(String name) {
    Form form = Form.of(name);
    return new Pronunciation(form.reading(), form.sound());
  }

  /** Whether the guarded method would join two names on their written forms alone. */
  public static boolean areVariants(String one, String another) {
    Form a = Form.of(one);
    Form b = Form.of(another);
    return Guards.bar(a, b).isEmpty() && Guards.agreement(a, b).isPresent();
  }

  /** The text with its kana written as in readings, and its kanji left alone. */
  public static String inKatakana(String text) {
    return Kana.plain(text);
  }
}
