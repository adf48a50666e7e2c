package org.ajimi.dictionary.dishes;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How one extractor's terms became another's.
 *
 * @param successors by old term + 1, the new term of that spelling, or {@link DishFinder#NONE}
 * @param changed the least spellings of the terms that were added, removed or changed in any way.
 *     Only these can alter which term a title has.
 */
record TermShift(int[] successors, List<String> changed) {
  static TermShift between(List<DishTerm> before, List<DishTerm> after) {
    Map<String, Integer> unmatched = new HashMap<>(2 * after.size());
    for (int term = 0; term < after.size(); term++) {
      unmatched.put(after.get(term).spelling(), term);
    }
    int[] successors = new int[before.size() + 1];
    successors[0] = DishFinder.NONE;
    Set<String> changed = new HashSet<>();
    for (int term = 0; term < before.size(); term++) {
      DishTerm old = before.get(term);
      int successor = unmatched.getOrDefault(old.spelling(), DishFinder.NONE);
      unmatched.remove(old.spelling());
      successors[term + 1] = successor;
      if (successor == DishFinder.NONE || !after.get(successor).equals(old)) {
        changed.addAll(old.leastSpellings());
        if (successor != DishFinder.NONE) {
          changed.addAll(after.get(successor).leastSpellings());
        }
      }
    }
    unmatched.values().forEach(added -> changed.addAll(after.get(added).leastSpellings()));
    return new TermShift(successors, List.copyOf(changed));
  }
}
