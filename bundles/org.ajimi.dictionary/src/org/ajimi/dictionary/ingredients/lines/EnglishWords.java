package org.ajimi.dictionary.ingredients.lines;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/** The words of an English line that are no name, or not the whole of one. */
final class EnglishWords {
  private static final List<String> NUMBERS =
      List.of("one two three four five six seven eight nine ten eleven twelve".split(" "));

  static final Set<String> VAGUE = words("few several some little bit couple lot lots plenty");

  /** What may come before the number. */
  static final Set<String> ROUGHLY =
      words(
          "about approx approximately around roughly scant heaping heaped generous optional up to at least");

  private static final Set<String> LARGE = words("large lg lge lrg big jumbo xl extra-large");
  private static final Set<String> SMALL = words("small sm sml");

  /** What may come between the number and the unit, besides large and small. */
  private static final Set<String> SIZES =
      words(
          "medium med md size sized extra heaping heaped level rounded scant generous good thick thin packed full whole fresh metric");

  static final Set<Unit> CONTAINERS =
      Set.of(Unit.CAN, Unit.JAR, Unit.BOTTLE, Unit.PACKAGE, Unit.BAG, Unit.BOX, Unit.CONTAINER);

  /** After a word that is elsewhere a unit, these make a name of it. */
  private static final Set<String> NAMES_WITH_UNITS =
      Set.of(
          "pound cake,rib eye,rib roast,rib chops,rib steak,rib steaks,strip steak,strip steaks,strip loin,cube steak,cube steaks,leaf lettuce,chunk light,t bone,bottle gourd,link sausage,link sausages,bar cookies"
              .split(","));

  /** After a mass or volume, these are no second unit: "4 oz glass noodles". */
  private static final Set<String> STARTS_OF_NAMES = words("glass gram rib ear leaf drop cluster");

  /** Besides 00, the grade of flour. */
  private static final Pattern NUMBERED_NAME =
      Pattern.compile("\\d+-?(?:up|spice|grain|bean|cheese|seed|herb|berry|pepper)");

  private static final Set<String> PORTIONS =
      words("sprig sprigs stalk stalks halves wedge wedges slice slices");

  /** Sizes and what the cook does, as against what is bought: "dried" and "ground" stay. */
  private static final Set<String> PREPARATION =
      words(
          """
          medium med md medium-size medium-sized medium-large sized size heaping heaped level rounded
          metric scant generous thick thin about approx approximately additional more optional good good-quality
          fresh freshly frozen ripe firm-ripe chilled cold warm lukewarm boiling room-temperature
          chopped minced diced sliced grated shredded cubed crumbled halved quartered julienned torn
          peeled seeded pitted cored trimmed stemmed hulled shelled deveined rinsed washed drained
          melted softened beaten sifted packed mashed squeezed thawed cooked uncooked toasted
          prepared divided snipped skinless boneless bone-in skin-on finely coarsely roughly thinly
          fully shaved reserved thickly lightly firmly loosely very well well-shaken store-bought purchased
          homemade storebought but quality high-quality best-quality slightly tightly unpeeled undrained defrosted leftover""");

  /** Words that say what kind, and name nothing alone. Participles do so too. */
  private static final Set<String> MODIFIERS =
      words(
          """
          hot mild sweet spicy sour bitter coarse fine flaky light dark heavy double single soft hard firm
          red green yellow white black brown golden blue purple pink plain regular whole skim raw dry wet
          lean sharp creamy crunchy chunky smooth instant quick long short wide baby mini young wild
          ground semisweet semi-sweet bittersweet kosher sea low-fat lowfat nonfat non-fat fat-free full-fat
          reduced-fat low-sodium reduced-sodium low-salt all-purpose self-rising old-fashioned quick-cooking
          extra-virgin virgin extra extra-firm extra-sharp long-grain short-grain medium-grain whole-wheat
          whole-grain flat-leaf curly organic natural strong pure day-old stale crusty seedless silken
          italian french english greek spanish mexican thai japanese chinese asian dijon russet
          1% 2%""");

  /** The second words of modifiers that are written as two: "whole wheat", "low fat". */
  static final Set<String> MODIFIER_ENDS = words("wheat grain virgin fat sodium purpose free");

  /** Each starts a remark that runs to the end of the line. */
  static final Set<String> REMARKS =
      words(
          "for to as such plus with without in into from at if like preferably about per weighing"
              + " usually ideally typically optionally depending because that which you");

  /** After "of", each starts a remark: "cheese of your choice". */
  static final Set<String> CHOICES = words("your choice any some");

  /** Besides units, the words of three letters or more whose full stop ends no sentence. */
  private static final Set<String> ABBREVIATIONS =
      words(
          "mrs choc gran veg reg cond evap unsw parm conf worc asst pwd bros env doz lrg ctn btl sec alc vol");

  /** Last words that alternatives share, as in "chicken or vegetable broth". */
  static final Set<String> SHARED =
      words(
          """
          broth stock vinegar juice oil wine sugar flour extract syrup pepper peppers onion onions
          tortillas chocolate rice potatoes apples tomatoes beans zest jam preserves mustard mushrooms
          bouillon liqueur chips seeds leaves lettuce olives chiles chile fillets chops buns rolls bread
          noodles yogurt sausage sausages cheese wedges slices peel powder paste""");

  /** Names that share no last word, as in "butter or olive oil". */
  static final Set<String> COMPLETE =
      words(
          """
          butter margarine water honey milk lard ghee shortening sugar salt sherry brandy cream molasses
          mayonnaise buttermilk shallot shallots scallions spinach arugula bacon ham pasta spaghetti
          cornstarch raisins cayenne""");

  private EnglishWords() {}

  static OptionalDouble number(String word) {
    int index = word.equals("a") || word.equals("an") ? 0 : NUMBERS.indexOf(word);
    if (index >= 0) {
      return OptionalDouble.of(index + 1);
    }
    return word.equals("half") ? OptionalDouble.of(0.5) : OptionalDouble.empty();
  }

  static OptionalDouble fraction(String word) {
    return switch (word) {
      case "half" -> OptionalDouble.of(0.5);
      case "third", "thirds" -> OptionalDouble.of(1.0 / 3);
      case "quarter", "quarters" -> OptionalDouble.of(0.25);
      default -> OptionalDouble.empty();
    };
  }

  /** The unit that a word is before the next, which is "" at the end: "2 cloves" is a spice. */
  static Optional<Unit> unit(String word, String next) {
    Optional<Unit> unit = Unit.ofEnglish(word);
    if (unit.isEmpty()) {
      return unit;
    }
    boolean name =
        next.isEmpty()
            ? unit.get() == Unit.CLOVE || unit.get() == Unit.RIB
            : NAMES_WITH_UNITS.contains(word + " " + next);
    return name ? Optional.empty() : unit;
  }

  /** Whether a word that starts with a digit belongs to a name, as in "5-spice powder". */
  static boolean isNumberedName(String word) {
    return word.equals("00")
        || LineCursor.isLatin(word.charAt(word.length() - 1))
            && NUMBERED_NAME.matcher(word).matches();
  }

  /** Whether a word that is elsewhere a unit starts the name here. */
  static boolean startsName(String before, String word, String next) {
    return STARTS_OF_NAMES.contains(word)
        && !next.equals("of")
        && Unit.ofEnglish(before.replaceFirst("^\\d+", ""))
            .filter(Unit::isMassOrVolume)
            .isPresent();
  }

  /** Whether a word after a name counts it: "garlic cloves", but not "whole cloves". */
  static boolean isPortion(String word, String before) {
    return PORTIONS.contains(word)
        || before.equals("garlic") && word.startsWith("clove")
        || before.equals("celery") && word.startsWith("rib");
  }

  static boolean mayBeAbbreviated(String word) {
    return word.length() < 3
        || !LineCursor.isLatin(word.charAt(0))
        || ABBREVIATIONS.contains(word)
        || isPreparation(word)
        || Unit.ofEnglish(word).isPresent();
  }

  static boolean isSize(String word) {
    return SIZES.contains(word) || LARGE.contains(word) || SMALL.contains(word);
  }

  static OptionalDouble pieceSize(String word) {
    return LARGE.contains(word)
        ? OptionalDouble.of(Amount.LARGE)
        : SMALL.contains(word) ? OptionalDouble.of(Amount.SMALL) : OptionalDouble.empty();
  }

  static boolean isPreparation(String word) {
    return PREPARATION.contains(word) || LARGE.contains(word) || SMALL.contains(word);
  }

  static boolean isModifier(String word) {
    return MODIFIERS.contains(word) || isParticiple(word) || isPreparation(word);
  }

  static boolean isParticiple(String word) {
    return word.length() > 4 && word.endsWith("ed") && !word.endsWith("eed")
        || word.equals("cut")
        || word.equals("broken");
  }

  private static Set<String> words(String text) {
    return Set.of(text.split("\\s+"));
  }
}
