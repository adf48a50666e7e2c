package org.ajimi.dictionary.ingredients.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes the amount, preparation and remarks off the words of one English ingredient. */
final class EnglishName {
  private static final Set<String> CONNECTIVES =
      Set.of(
          "of",
          "or",
          "and",
          "to",
          "plus",
          "each",
          "the",
          "x",
          "fl",
          "fluid",
          "dozen",
          "your",
          "favorite");

  /** As in "juice of 2 limes", which is lime juice. */
  private static final Set<String> PARTS =
      Set.of("juice", "zest", "peel", "rind", "seeds", "kernels", "yolk", "yolks", "whites");

  /** What shows that a participle before it starts a remark: "mixed with", "cut up". */
  private static final Set<String> ADVERBS =
      Set.of(
          "and",
          "or",
          "up",
          "on",
          "through",
          "until",
          "overnight",
          "lengthwise",
          "crosswise",
          "fine",
          "thin",
          "small");

  private EnglishName() {}

  static Optional<String> of(List<String> words) {
    List<String> rest = fromName(words);
    List<String> source = source(rest);
    String name =
        source.isEmpty()
            ? String.join(" ", firstAlternative(rest))
            : (singular(String.join(" ", core(fromName(source.subList(1, source.size())))))
                    + " "
                    + rest.get(0))
                .strip();
    return name.length() > 1 && name.chars().anyMatch(Character::isLetter)
        ? Optional.of(name)
        : Optional.empty();
  }

  private static String singular(String name) {
    return name.endsWith("s")
        ? name.substring(0, name.length() - (name.endsWith("oes") ? 2 : 1))
        : name;
  }

  static boolean isPart(String word) {
    return PARTS.contains(word);
  }

  /** The "of 2 limes" of "juice of 2 limes". Empty for any other words. */
  static List<String> source(List<String> words) {
    List<String> rest = fromName(words);
    return rest.size() > 2 && isPart(rest.get(0)) && isOf(rest.get(1))
        ? rest.subList(1, rest.size())
        : List.of();
  }

  private static boolean isOf(String word) {
    return word.equals("of") || word.equals("from");
  }

  /** Whether only modifiers stand before a comma, as in "red, green or yellow peppers". */
  static boolean isUnfinished(List<String> words, List<String> next) {
    List<String> rest = fromName(words);
    return !rest.isEmpty()
        && !EnglishWords.REMARKS.contains(next.get(0))
        && rest.stream().allMatch(word -> word.equals("or") || EnglishWords.isModifier(word));
  }

  private static List<String> fromName(List<String> words) {
    int start = 0;
    while (start < words.size() && precedesName(words, start)) {
      start++;
    }
    return words.subList(start, words.size());
  }

  private static boolean precedesName(List<String> words, int at) {
    String word = words.get(at);
    String next = at + 1 < words.size() ? words.get(at + 1) : "";
    if (Character.isDigit(word.charAt(0))) {
      // The 00 of 1.00 cup is no flour.
      return !EnglishWords.isNumberedName(word) || Unit.ofEnglish(next).isPresent();
    }
    if (CONNECTIVES.contains(word) || EnglishWords.isPreparation(word)) {
      return true;
    }
    if (EnglishWords.unit(word, next).isPresent()) {
      return at == 0 || !EnglishWords.startsName(words.get(at - 1), word, next);
    }
    return switch (word) {
      case "half" -> !next.equals("and") && !next.equals("n") && !next.isEmpty();
      case "from" -> at > 0 && Unit.ofEnglish(words.get(at - 1)).isPresent();
      case "extra", "whole", "full" -> isAmountWord(next, at + 2 < words.size());
      case "up" -> next.equals("to");
      case "room" -> next.startsWith("temp");
      case "temperature", "temp" -> at > 0;
      default -> EnglishWords.number(word).isPresent() || EnglishWords.VAGUE.contains(word);
    };
  }

  private static boolean isAmountWord(String word, boolean followed) {
    return EnglishWords.pieceSize(word).isPresent() || followed && Unit.ofEnglish(word).isPresent();
  }

  /** Of "hot or mild sausage", hot sausage; of "butter or olive oil", butter. */
  private static List<String> firstAlternative(List<String> words) {
    int or = words.indexOf("or");
    if (or < 0 || remarkStart(words) < or - 1) {
      return core(words);
    }
    List<String> first = core(words.subList(0, or));
    List<String> last = words.subList(or + 1, words.size());
    if (!first.isEmpty() && first.stream().allMatch(EnglishWords::isModifier)) {
      first.addAll(sharedNoun(last));
      return first;
    }
    List<String> second = core(fromName(last));
    if (first.size() == 1 && second.size() > 1 && shares(first.get(0), second, last.get(0))) {
      first.add(second.get(second.size() - 1));
    }
    return first;
  }

  /** An alternative with an amount of its own is a whole name. */
  private static boolean shares(String first, List<String> second, String opening) {
    return !EnglishWords.COMPLETE.contains(first)
        && !EnglishWords.SHARED.contains(first)
        && !Character.isDigit(opening.charAt(0))
        && EnglishWords.SHARED.contains(second.get(second.size() - 1));
  }

  /** The last alternative without the modifier that sets it apart. */
  private static List<String> sharedNoun(List<String> alternatives) {
    int or = alternatives.indexOf("or");
    if (or == 1 || or == 2 && EnglishWords.isModifier(alternatives.get(1))) {
      return sharedNoun(alternatives.subList(or + 1, alternatives.size()));
    }
    List<String> named = fromName(or < 0 ? alternatives : alternatives.subList(0, or));
    List<String> noun = core(named);
    boolean dropped = named.size() < (or < 0 ? alternatives.size() : or);
    if (dropped || noun.size() < 2) {
      return noun;
    }
    boolean twoWords = noun.size() > 2 && EnglishWords.MODIFIER_ENDS.contains(noun.get(1));
    return noun.subList(twoWords ? 2 : 1, noun.size());
  }

  /** The words up to the first remark, without the preparation among them. */
  private static List<String> core(List<String> words) {
    List<String> core = new ArrayList<>();
    for (String word : words.subList(0, remarkStart(words))) {
      if (!EnglishWords.isPreparation(word)) {
        core.add(word);
      }
    }
    while (core.size() > 1 && isTrailing(core.get(core.size() - 1), core.get(core.size() - 2))) {
      core.remove(core.size() - 1);
    }
    return core;
  }

  private static int remarkStart(List<String> words) {
    boolean named = false;
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at);
      String next = at + 1 < words.size() ? words.get(at + 1) : "";
      boolean verb = named && EnglishWords.isParticiple(word) && followsVerb(next);
      boolean aside =
          named && (word.equals("i") || word.equals("of") && EnglishWords.CHOICES.contains(next));
      if (verb || aside || endsName(word, next)) {
        return at;
      }
      named |= !EnglishWords.isModifier(word);
    }
    return words.size();
  }

  private static boolean followsVerb(String word) {
    return word.isEmpty()
        || EnglishWords.REMARKS.contains(word)
        || ADVERBS.contains(word)
        || word.endsWith("ly")
        || Character.isDigit(word.charAt(0));
  }

  /** A remark, or an amount after the name. */
  private static boolean endsName(String word, String next) {
    if (!Character.isDigit(word.charAt(0))) {
      return EnglishWords.REMARKS.contains(word) || word.equals("room") && next.startsWith("temp");
    }
    int digits = 1;
    while (digits < word.length() && Character.isDigit(word.charAt(digits))) {
      digits++;
    }
    return digits == word.length() && !EnglishWords.isNumberedName(word)
        || Unit.ofEnglish(word.substring(digits)).isPresent();
  }

  private static boolean isTrailing(String last, String before) {
    return CONNECTIVES.contains(last) || EnglishWords.isPortion(last, before);
  }
}
