package org.ajimi.dictionary.dishes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.dictionary.dishes.DishTerm.Compound;

/**
 * Finds a name that is a modifier and a broader dish, however the title spells that dish and with
 * or without の between: 栗羊羹 in 栗ようかん, いちごジャム in いちごのジャム. Any thread may call.
 */
final class CompoundNames {
  private record Modifier(String spelling, int term) {}

  /** The modifiers of one dish. The trie's values index the list. */
  private record Modifiers(ReversedTrie trie, List<Modifier> list) {
    Modifiers(List<Modifier> list) {
      this(new ReversedTrie(list.stream().map(Modifier::spelling).toList()), list);
    }
  }

  private final DishTerm[] terms;
  private final Map<String, Modifiers> byHead = new HashMap<>();

  CompoundNames(DishTerm[] terms) {
    this.terms = terms;
    Map<String, List<Modifier>> modifiers = new HashMap<>();
    for (int term = 0; term < terms.length; term++) {
      for (Compound parts : terms[term].parts()) {
        modifiers
            .computeIfAbsent(parts.head(), head -> new ArrayList<>())
            .add(new Modifier(parts.modifier(), term));
      }
    }
    modifiers.forEach((head, list) -> byHead.put(head, new Modifiers(list)));
  }

  /** The term, divided wherever the name of a broader dish begins in it. */
  static DishTerm divided(DishTerm term, Map<String, DishTerm> bySpelling) {
    String spelling = term.spelling();
    List<Compound> parts = new ArrayList<>();
    for (int at = 1; at < spelling.length() && !term.kinds().isEmpty(); at++) {
      DishTerm head = bySpelling.get(spelling.substring(at));
      if (head != null && term.isUnder(head)) {
        parts.add(new Compound(spelling.substring(0, at), head.dish()));
      }
    }
    return parts.isEmpty() ? term : term.with(parts);
  }

  /** The compound that the found term ends in the title, where it begins at start; else itself. */
  int completed(NormalisedTitle title, int found, int start) {
    Modifiers modifiers = byHead.get(terms[found].dish());
    if (modifiers == null || start == 0) {
      return found;
    }
    boolean linked = title.chars[start - 1] == 'の';
    int end = linked ? start - 1 : start;
    int longest = modifiers.trie.longest(title.chars, 0, end);
    if (longest == ReversedTrie.NONE) {
      return found;
    }
    Modifier modifier = modifiers.list.get(longest);
    int from = end - modifier.spelling.length();
    boolean fits =
        WordStarts.startsModifier(title, from, end) && !(linked && title.followsAnd(from));
    return fits ? modifier.term : found;
  }
}
