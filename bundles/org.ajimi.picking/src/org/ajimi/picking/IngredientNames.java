package org.ajimi.picking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.ingredients.clusters.Pronunciation;
import org.ajimi.dictionary.ingredients.clusters.RatcliffObershelp;
import org.ajimi.text.KanaNormaliser;

/** The ingredients of an index, from the commonest down, and every known way to write each. */
final class IngredientNames {
  /** A word less alike than this every known spelling gets no suggestion. */
  private static final double LEAST_LIKENESS = 0.75;

  /** One way to write the name of a number, in the dictionary's key form. */
  record Spelling(String text, Pronunciation said, int name) {}

  final List<String> names;

  /** In the order of their names. */
  final List<Spelling> spellings;

  IngredientNames(List<String> names, List<Spelling> spellings) {
    this.names = names;
    this.spellings = spellings;
  }

  /** Each group has the spellings of one ingredient, first the one that it goes by. */
  static IngredientNames of(List<List<String>> groups) {
    List<Spelling> spellings = new ArrayList<>();
    for (int name = 0; name < groups.size(); name++) {
      for (String written : groups.get(name)) {
        String key = DictionaryLine.key(written);
        spellings.add(new Spelling(key, Pronunciation.of(key), name));
      }
    }
    return new IngredientNames(groups.stream().map(group -> group.get(0)).toList(), spellings);
  }

  /** The name that is written just so, or else the commonest that is read the same way. */
  Optional<Integer> find(String word) {
    String key = DictionaryLine.key(word);
    return namesOf(spelling -> spelling.text.equals(key)).findFirst().or(() -> variant(key));
  }

  private Optional<Integer> variant(String key) {
    String sound = Pronunciation.of(key).sound();
    return namesOf(s -> s.said.sound().equals(sound) && Pronunciation.areVariants(s.text, key))
        .findFirst();
  }

  /** Those that begin so in writing or reading, then those that contain it; the commonest first. */
  List<Integer> completions(String typed, int most) {
    String key = DictionaryLine.key(typed);
    String plain = KanaNormaliser.plain(key);
    String kana = plain.isEmpty() ? key : plain;
    return Stream.concat(
            namesOf(s -> s.text.startsWith(key) || s.said.reading().startsWith(kana)),
            namesOf(s -> s.text.contains(key) || s.said.reading().contains(kana)))
        .distinct()
        .limit(most)
        .toList();
  }

  /** The name most like an unknown word in writing or reading; of equals, the commonest. */
  Optional<Integer> suggestion(String word) {
    String key = DictionaryLine.key(word);
    String reading = Pronunciation.of(key).reading();
    Optional<Integer> found = Optional.empty();
    double best = Math.nextDown(LEAST_LIKENESS);
    for (Spelling spelling : spellings) {
      double likeness =
          Math.max(
              likeness(key, spelling.text, best), likeness(reading, spelling.said.reading(), best));
      if (likeness > best) {
        best = likeness;
        found = Optional.of(spelling.name);
      }
    }
    return found;
  }

  /** 0 if the lengths alone show that it cannot exceed {@code toBeat}. */
  private static double likeness(String a, String b, double toBeat) {
    boolean possible = 2.0 * Math.min(a.length(), b.length()) > toBeat * (a.length() + b.length());
    return possible ? RatcliffObershelp.ratio(a, b) : 0;
  }

  private Stream<Integer> namesOf(Predicate<Spelling> test) {
    return spellings.stream().filter(test).map(Spelling::name);
  }
}
