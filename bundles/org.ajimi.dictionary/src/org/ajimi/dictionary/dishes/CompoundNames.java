package org.ajimi.dictionary.dishes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ajimi.dictionary.dishes.DishTerm.Compound;
import org.ajimi.dictionary.dishes.DishTerm.Role;

/**
 * Finds a name that is a modifier and a broader dish, however the title spells each and with or
 * without linking words between: 栗羊羹 in 栗ようかん, いちごジャム in 苺の簡単ジャム. Any thread may call.
 */
final class CompoundNames {
  private static final List<String> LINKS = PhraseWords.section("link");
  private static final ReversedTrie LINK_TRIE = new ReversedTrie(LINKS);

  private record Modifier(String spelling, int term) {}

  /** The modifiers of one dish. The trie's values index the list. */
  private record Modifiers(ReversedTrie trie, List<Modifier> list) {
    /** Those as written come last, and so beat another name's respelling. */
    static Modifiers of(List<Modifier> written) {
      List<Modifier> list = new ArrayList<>();
      for (Modifier modifier : written) {
        Respellings.of(modifier.spelling)
            .forEach(way -> list.add(new Modifier(way, modifier.term)));
      }
      list.addAll(written);
      return new Modifiers(new ReversedTrie(list.stream().map(Modifier::spelling).toList()), list);
    }
  }

  private final DishTerm[] terms;
  private final Map<String, List<Modifier>> byHead = new HashMap<>();

  /** Filled as dishes are met, so that an edit does not wait for them all. */
  private final Map<String, Modifiers> respelt = new ConcurrentHashMap<>();

  CompoundNames(DishTerm[] terms) {
    this.terms = terms;
    for (int term = 0; term < terms.length; term++) {
      for (Compound parts : terms[term].parts()) {
        byHead
            .computeIfAbsent(parts.head(), head -> new ArrayList<>())
            .add(new Modifier(parts.modifier(), term));
      }
    }
  }

  /**
   * The term, divided wherever the name of a broader dish begins in it, or a vague name of its
   * sort: 栗ご飯 is under 炊き込みご飯, and ends in ご飯.
   */
  static DishTerm divided(DishTerm term, Map<String, DishTerm> bySpelling) {
    String spelling = term.spelling();
    List<Compound> parts = new ArrayList<>();
    for (int at = 1; at < spelling.length() && !term.kinds().isEmpty(); at++) {
      DishTerm head = bySpelling.get(spelling.substring(at));
      if (head != null
          && !head.dish().equals(term.dish())
          && (term.isUnder(head) || head.role() == Role.VAGUE && term.isRelatedTo(head))) {
        boolean linked = at > 1 && spelling.charAt(at - 1) == 'の';
        parts.add(new Compound(spelling.substring(0, linked ? at - 1 : at), head.dish()));
      }
    }
    return parts.isEmpty() ? term : term.with(parts);
  }

  /** The compound that the found term ends in the title, where it begins at start; else itself. */
  int completed(NormalisedTitle title, int found, int start) {
    String dish = terms[found].dish();
    List<Modifier> written = byHead.get(dish);
    if (written == null || start == 0) {
      return found;
    }
    Modifiers modifiers = respelt.get(dish);
    if (modifiers == null) {
      modifiers = respelt.computeIfAbsent(dish, any -> Modifiers.of(written));
    }
    for (int end = start; end > 0; end = beforeLink(title, end)) {
      int longest = modifiers.trie.longest(title.chars, 0, end);
      while (longest != ReversedTrie.NONE) {
        Modifier modifier = modifiers.list.get(longest);
        int from = end - modifier.spelling.length();
        if (WordStarts.startsModifier(title, from, end)) {
          return end < start && title.followsAnd(from) ? found : modifier.term;
        }
        longest = modifiers.trie.longest(title.chars, from + 1, end);
      }
    }
    return found;
  }

  /** Where the linking word or symbol that ends here begins; 0 if there is none. */
  private static int beforeLink(NormalisedTitle title, int end) {
    if (title.kind(end - 1) == NormalisedTitle.SYMBOL) {
      return title.joinsList(end - 1) ? 0 : end - 1;
    }
    int link = LINK_TRIE.longest(title.chars, 0, end);
    return link == ReversedTrie.NONE ? 0 : end - LINKS.get(link).length();
  }
}
