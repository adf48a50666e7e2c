package org.ajimi.dictionary.ingredients.clusters;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** A clustering method applied to one list of names, which are numbered from the commonest down. */
interface Linkage {
  /** Every pair that the method would join without constraints, the most reliable first. */
  List<NameLink> links();

  /**
   * Adds the method's clusters to the groups that a curator approved.
   *
   * @param otherFoods whether the dictionary knows two names as different foods
   */
  void joinGroups(ConstrainedPartition partition, BiPredicate<Integer, Integer> otherFoods);

  /** The text whose Ratcliff-Obershelp ratio is taken. */
  String compared(int name);

  /** The method's reason for or against joining a pair, from the written forms alone. */
  Optional<LinkReason> writtenReason(int a, int b);
}
