package org.ajimi.dictionary.dishes;

import java.lang.Character.UnicodeScript;
import java.util.List;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;

/** Tells the candidates that are hardly dishes: ingredients, single letters and parts of words. */
final class UnlikelyNames {
  private static final DictionarySnapshot INGREDIENTS = DictionaryKind.INGREDIENTS.starter();
  private static final String PARTICLES = "のでと";

  private UnlikelyNames() {}

  static boolean includes(String name, List<String> titles) {
    return !WordStarts.isStarterName(name)
        && (name.length() == 1
            || INGREDIENTS.contains(name)
            || titles.stream().noneMatch(title -> hasWord(NormalisedTitle.of(title), name)));
  }

  private static boolean hasWord(String title, String name) {
    for (int at = title.indexOf(name); at >= 0; at = title.indexOf(name, at + 1)) {
      if (divides(title, at) && divides(title, at + name.length())) {
        return true;
      }
    }
    return false;
  }

  private static boolean divides(String title, int at) {
    if (at == 0 || at == title.length()) {
      return true;
    }
    char before = title.charAt(at - 1);
    char after = title.charAt(at);
    return PARTICLES.indexOf(before) >= 0
        || PARTICLES.indexOf(after) >= 0
        || after != 'ー' && UnicodeScript.of(before) != UnicodeScript.of(after);
  }
}
