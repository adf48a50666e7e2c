package org.ajimi.dictionary.dishes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How one extractor's terms became another's.
 *
 * @param successors by old term + 1, the new term of that spelling, or {@link DishFinder#NONE}
 * @param changed the spellings that were added or removed, or whose role, dish or kinds changed.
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
    List<String> changed = new ArrayList<>();
    for (int term = 0; term < before.size(); term++) {
      DishTerm old = before.get(term);
      int successor = unmatched.getOrDefault(old.spelling(), DishFinder.NONE);
      unmatched.remove(old.spelling());
      successors[term + 1] = successor;
      if (successor == DishFinder.NONE || !after.get(successor).equals(old)) {
        changed.add(old.spelling());
      }
    }
    changed.addAll(unmatched.keySet());
    return new TermShift(successors, changed);
  }
}
