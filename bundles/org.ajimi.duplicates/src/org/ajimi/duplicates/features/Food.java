package org.ajimi.duplicates.features;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;

/**
 * An ingredient as the dictionary knows it.
 *
 * @param lineage its canonical name, and then what that is a kind of, the nearest first
 * @param words the {@link PlainWords} of that name
 */
record Food(List<String> lineage, List<String> words, Role role) {
  /** The annotation guideline tells these apart. */
  enum Role {
    /** Salt, pepper, oil and water, which say nothing of a flavour. */
    BASIC,
    SEASONING,
    MAIN
  }

  private static final Set<String> BASICS =
      Set.of(
          "水",
          "塩",
          "こしょう",
          "塩コショウ",
          "植物油",
          "揚げ油",
          "water",
          "ice",
          "salt",
          "pepper",
          "salt and pepper",
          "oil",
          "cooking spray");
  private static final Set<String> SEASONINGS =
      Set.of(
          "調味料",
          "酒類",
          "ハーブ",
          "油脂",
          "しょうが",
          "にんにく",
          "果汁",
          "ごま",
          "seasoning",
          "condiment",
          "sweetener",
          "fat",
          "extract",
          "garlic");

  /** The likeness of a food and its direct kind, as of 豚バラ and 豚肉. */
  private static final double KIND = 0.85;

  /** Of two kinds of one food, and of two that share only a top term such as 野菜. */
  private static final double SIBLING = 0.55;

  private static final double SAME_GROUP = 0.15;

  static Food of(String name, IngredientVocabulary vocabulary, PlainWords plain) {
    String canonical = vocabulary.canonical(name);
    List<String> words = plain.of(canonical);
    List<String> ancestors = vocabulary.ancestors(name);
    List<String> lineage = Stream.concat(Stream.of(canonical), ancestors.stream()).toList();
    boolean basic = canonical.equals("油") || !Collections.disjoint(lineage, BASICS);
    Role other = Collections.disjoint(lineage, SEASONINGS) ? Role.MAIN : Role.SEASONING;
    return new Food(lineage, words, basic ? Role.BASIC : other);
  }

  String name() {
    return lineage.get(0);
  }

  /** From 0 for unrelated foods to 1 for the same, by the dictionary or else by shared words. */
  double likeness(Food other) {
    if (name().equals(other.name()) || !words.isEmpty() && words.equals(other.words)) {
      return 1;
    }
    int common = 0;
    for (String word : words) {
      common += other.words.contains(word) ? 1 : 0;
    }
    double byWords =
        common == 0
            ? 0
            : KIND * Math.sqrt(Math.min(1, 2.0 * common / (words.size() + other.words.size())));
    return Math.max(byWords, byLineage(other));
  }

  private double byLineage(Food other) {
    int mine = lineage.size() - 1;
    int theirs = other.lineage.size() - 1;
    int shared = 0;
    while (shared <= Math.min(mine, theirs)
        && lineage.get(mine - shared).equals(other.lineage.get(theirs - shared))) {
      shared++;
    }
    if (shared > Math.min(mine, theirs)) {
      return shared == 1 ? SIBLING : KIND;
    }
    return shared > 1 ? SIBLING : shared * SAME_GROUP;
  }
}
