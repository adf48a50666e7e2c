package org.ajimi.dictionary.ingredients;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.text.CharacterClasses;

/** Finds the shorter names in a name that may tell its food. Both languages put that last. */
public final class NameHeads {
  /** A part or a cut, which is a guess: spinach leaves are spinach, but fig leaves are no figs. */
  private static final Pattern PART =
      Pattern.compile(
          "(?<=.) (?:leaves|spears?|kernels?|tips|meat|links?|cutlets?|loins?|steaks?|roast)$");

  private NameHeads() {}

  /**
   * What a name in key form may be a kind of, the likeliest first: ブロッコリー for 冷凍ブロッコリー, and haddock
   * for smoked haddock fillets.
   */
  public static List<String> of(String name) {
    List<String> forms =
        Stream.concat(Stream.of(name), FoodModifiers.remainders(name).stream())
            .flatMap(form -> Stream.of(form, PART.matcher(form).replaceFirst("")))
            .toList();
    Stream<String> endings = forms.stream().flatMap(form -> endings(form).stream());
    return Stream.concat(
            forms.stream().sorted(Comparator.comparingInt(it -> -it.length())), endings)
        .filter(head -> !head.equals(name))
        .distinct()
        .toList();
  }

  /** The name from each later word on, the longest first. */
  public static List<String> endings(String name) {
    return IntStream.range(1, name.length())
        .filter(at -> beginsWord(name, at))
        .mapToObj(name::substring)
        .toList();
  }

  /** A short run of kana must not be the end of a longer one: すいか is no いか. */
  private static boolean beginsWord(String name, int at) {
    char before = name.charAt(at - 1);
    char first = name.charAt(at);
    if (!CharacterClasses.isJapanese(first)) {
      return before == ' ' || before == '-';
    }
    int length = name.length() - at;
    boolean sameKana = isKatakana(first) ? isKatakana(before) : CharacterClasses.isHiragana(before);
    return CharacterClasses.isKanji(first) || length > (sameKana && before != 'の' ? 2 : 1);
  }

  private static boolean isKatakana(char c) {
    return c == 'ー' || CharacterClasses.isKatakana(c);
  }
}
