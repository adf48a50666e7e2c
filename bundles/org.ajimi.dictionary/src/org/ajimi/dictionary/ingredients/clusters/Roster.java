package org.ajimi.dictionary.ingredients.clusters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.core.Tally;
import org.ajimi.dictionary.Statement;
import org.ajimi.dictionary.Vocabulary;

/** The corpus's names by number, followed by those that only the dictionary knows. */
final class Roster {
  private final Clustering corpus;
  private final List<Tally> others = new ArrayList<>();
  private final Map<String, Integer> otherNumbers = new HashMap<>();

  Roster(Clustering corpus, Vocabulary dictionary) {
    this.corpus = corpus;
    for (Statement line : dictionary.statements()) {
      if (line.verb() == Statement.Verb.NAME || line.verb() == Statement.Verb.APART) {
        add(line.name());
        add(line.other());
      }
    }
  }

  private void add(String name) {
    if (!name.isEmpty() && find(name).isEmpty()) {
      otherNumbers.put(Statement.key(name), size());
      others.add(new Tally(name, 0));
    }
  }

  int size() {
    return corpus.names.size() + others.size();
  }

  Tally get(int number) {
    int known = corpus.names.size();
    return number < known ? corpus.names.get(number) : others.get(number - known);
  }

  Optional<Integer> find(String name) {
    String key = Statement.key(name);
    return Optional.ofNullable(corpus.numbers.get(key))
        .or(() -> Optional.ofNullable(otherNumbers.get(key)));
  }

  int number(String name) {
    return find(name).orElseThrow();
  }
}
