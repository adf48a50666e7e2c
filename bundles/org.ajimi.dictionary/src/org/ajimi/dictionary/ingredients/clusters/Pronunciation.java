package org.ajimi.dictionary.ingredients.clusters;

/** How a name is read, for finding it from another way of writing it. Names are in key form. */
public record Pronunciation(String reading, String sound) {
  /** Loads kuromoji only if the name has kanji that the table of readings lacks. */
  public static Pronunciation of(String name) {
    NormalisedName normalised = NormalisedName.of(name);
    return new Pronunciation(normalised.reading(), normalised.sound());
  }

  /** Without the choice of kana, or without spaces, accents and plurals. It needs no kuromoji. */
  public static String spelling(String name) {
    return NormalisedName.spellingOf(name);
  }

  /** Whether the guarded method would join two names on their written forms alone. */
  public static boolean areVariants(String one, String another) {
    NormalisedName a = NormalisedName.of(one);
    NormalisedName b = NormalisedName.of(another);
    return MergeGuards.obstacle(a, b).isEmpty() && MergeGuards.agreement(a, b).isPresent();
  }
}
