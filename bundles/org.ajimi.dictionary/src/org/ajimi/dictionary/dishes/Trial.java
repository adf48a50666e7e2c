package org.ajimi.dictionary.dishes;

import java.util.ArrayList;
import java.util.List;

/** Tries each of many names on titles, as if it alone were added to the dictionary. */
final class Trial {
  /** The title would have a dish thanks to the name. */
  record Gain(String name, int title) {}

  private final Extractor extractor;
  private final List<Term> terms;
  private final ReversedTrie trie;

  Trial(Extractor extractor, List<String> names) {
    this.extractor = extractor;
    terms = names.stream().map(name -> extractor.term(name, name)).toList();
    trie = new ReversedTrie(terms.stream().map(Term::spelling).toList());
  }

  List<Gain> gains(Titles titles, int[] numbers) {
    Finder finder = extractor.finder();
    List<Gain> gains = new ArrayList<>();
    for (int number : numbers) {
      String title = titles.get(number);
      char[] chars = title.toCharArray();
      for (Term term : occurring(extractor.method().spelling(title))) {
        if (finder.findsWith(term, chars)) {
          gains.add(new Gain(term.name(), number));
        }
      }
    }
    return gains;
  }

  private List<Term> occurring(String title) {
    List<Term> found = new ArrayList<>();
    char[] chars = title.toCharArray();
    for (int end = title.length(); end > 0; end--) {
      int term = trie.longest(chars, 0, end);
      while (term != ReversedTrie.NONE) {
        if (!found.contains(terms.get(term))) {
          found.add(terms.get(term));
        }
        term = trie.longest(chars, end - terms.get(term).spelling().length() + 1, end);
      }
    }
    return found;
  }
}
