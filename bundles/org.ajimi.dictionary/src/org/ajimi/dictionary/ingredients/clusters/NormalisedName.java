package org.ajimi.dictionary.ingredients.clusters;

import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ajimi.dictionary.ingredients.lines.EnglishPlurals;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.FoodReadings;
import org.ajimi.text.KanaNormaliser;

/**
 * A name at several levels of normalisation, each coarser than the one before.
 *
 * @param spelling without the choice of kana, or without spaces, accents and plurals
 * @param kanji the spelling, keeping only the kanji that tell homophones apart
 * @param reading in katakana; or the singular words, a space apart
 * @param sound the reading without voicing or doubled letters
 * @param marks see {@link ContrastWords}
 */
record NormalisedName(
    boolean japanese, String spelling, String kanji, String reading, String sound, long marks) {
  /** Blurring a shorter reading would turn かき into かぎ. */
  private static final int SHORTEST_BLURRED = 4;

  private static final Pattern HONORIFIC =
      Pattern.compile("^[お御](?=[\\p{IsHan}&&[^好飯]]|(?:しょうゆ|しょう油|みそ|さとう|だし|もち|とうふ|さけ|しお)$)");
  private static final Pattern SILENT = Pattern.compile("[\\p{M}']");
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\d]+");
  private static final Pattern DOUBLED = Pattern.compile("([a-z&&[^aeiou]])\\1");

  static NormalisedName of(String name) {
    return CharacterClasses.hasJapanese(name) ? japanese(name) : english(name);
  }

  static String spellingOf(String name) {
    return CharacterClasses.hasJapanese(name)
        ? KanaNormaliser.plain(name)
        : stems(name).replace(" ", "");
  }

  private static String stems(String name) {
    String bare = SILENT.matcher(Normalizer.normalize(name, Normalizer.Form.NFD)).replaceAll("");
    return GAP.splitAsStream(bare).map(EnglishPlurals::stem).collect(Collectors.joining(" "));
  }

  private static NormalisedName japanese(String name) {
    String respelt = FoodReadings.respelt(HONORIFIC.matcher(name).replaceFirst(""));
    String reading = KanaNormaliser.plain(FoodReadings.of(respelt));
    String blurred = KanaNormaliser.blurred(reading);
    return new NormalisedName(
        true,
        KanaNormaliser.plain(name),
        KanaNormaliser.plain(respelt),
        reading,
        blurred.length() < SHORTEST_BLURRED ? reading : blurred,
        ContrastWords.ofJapanese(name, reading));
  }

  private static NormalisedName english(String name) {
    String words = stems(name);
    String spelling = words.replace(" ", "");
    return new NormalisedName(
        false,
        spelling,
        spelling,
        words,
        DOUBLED.matcher(spelling).replaceAll("$1"),
        ContrastWords.ofEnglish(words));
  }
}
