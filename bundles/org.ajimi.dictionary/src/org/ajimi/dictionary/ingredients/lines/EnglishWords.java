package org.ajimi.dictionary.ingredients.lines;

import java.util.Set;

/** The words of an English line that are no part of a name. */
final class EnglishWords {
  static final Set<String> NUMBERS =
      words("a an one two three four five six seven eight nine ten twelve dozen few several some");

  /** Singular. Each is a unit only before another word: "2 cloves" is a spice. */
  private static final Set<String> UNITS =
      words(
          """
          cup c tablespoon tbsp tbs tbl teaspoon tsp t ounce oz fl fluid pound lb gram g kg kilogram
          ml cl dl l liter litre milliliter quart qt pint pt gallon inch cm pinch dash drop splash
          can jar bottle package pkg packet envelope container carton box bag tub tube loaf loaves
          clove stalk rib sprig bunch head ear stick slice piece strip sheet square cube scoop
          pouch chunk slab handful sleeve link leaf leaves jigger shot recipe block bar knob bulb wedge x""");

  /** Sizes and what the cook does, as against what is bought: "dried" and "ground" stay. */
  static final Set<String> PREPARATION =
      words(
          """
          large medium small big jumbo extra-large medium-size medium-sized heaping heaped level
          scant generous thick thin about approximately additional more optional good good-quality
          fresh freshly frozen ripe firm-ripe chilled cold warm lukewarm boiling room-temperature
          chopped minced diced sliced grated shredded cubed crumbled halved quartered julienned torn
          peeled seeded pitted cored trimmed stemmed hulled shelled deveined rinsed washed drained
          melted softened beaten sifted packed mashed squeezed thawed cooked uncooked toasted
          prepared divided snipped skinless boneless bone-in skin-on finely coarsely roughly thinly
          fully shaved reserved thickly lightly firmly loosely very well well-shaken store-bought purchased homemade""");

  /** Each starts a remark that runs to the end of the line. */
  static final Set<String> REMARKS =
      words("for to as such plus with without in into from at if like cut preferably about per");

  /** Last words that alternatives share, as in "chicken or vegetable broth". */
  static final Set<String> SHARED =
      words(
          """
          broth stock vinegar juice oil wine sugar flour extract syrup pepper peppers onion onions
          tortillas chocolate rice potatoes apples tomatoes beans zest jam preserves mustard""");

  /** Names that share no last word, as in "butter or olive oil". */
  static final Set<String> COMPLETE =
      words("butter margarine water honey milk lard ghee shortening sugar salt sherry brandy");

  private EnglishWords() {}

  static boolean isUnit(String word) {
    return UNITS.contains(word)
        || word.endsWith("s") && UNITS.contains(word.substring(0, word.length() - 1))
        || word.endsWith("es") && UNITS.contains(word.substring(0, word.length() - 2));
  }

  private static Set<String> words(String text) {
    return Set.of(text.split("\\s+"));
  }
}
