package org.ajimi.detector.labels;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ajimi.core.KeyedEnum;
import org.ajimi.core.Problem;
import org.ajimi.detector.learning.Folds;

/** What cross-validation keeps in one fold. */
public enum FoldGrouping implements KeyedEnum {
  /** By author where there are enough authors, and else by pair. */
  AUTO,
  /** So that a detector is tested on authors whose recipes it has not seen. */
  AUTHOR,
  /** As published. */
  PAIR;

  public String title() {
    return switch (this) {
      case AUTO -> say("by author where there are enough", "投稿者が十分にいれば投稿者単位");
      case AUTHOR -> say("by author", "投稿者単位");
      case PAIR -> say("by pair", "ペア単位");
    };
  }

  /** By author or by pair. Authors are enough when each class has one for every fold. */
  public FoldGrouping resolvedFor(TrainingSet set) {
    long authors = Math.min(authors(set, true), authors(set, false));
    if (this == AUTHOR && authors < Folds.COUNT) {
      throw Problem.of(
          "Folds by author need %d authors in each class, and one class has %d. Use folds by pair.",
          "投稿者単位の分割には各クラスに投稿者が %d 人必要ですが、%d 人のクラスがあります。ペア単位で分割してください。", Folds.COUNT, authors);
    }
    return this == PAIR || authors < Folds.COUNT ? PAIR : AUTHOR;
  }

  /** A pair whose author is unknown is a group by itself. */
  public Folds folds(TrainingSet set, long seed) {
    boolean byAuthor = resolvedFor(set) == AUTHOR;
    Map<Object, List<Integer>> groups = new LinkedHashMap<>();
    for (int row = 0; row < set.pairs().size(); row++) {
      String author = set.authors().get(row);
      groups
          .computeIfAbsent(byAuthor && !author.isEmpty() ? author : row, key -> new ArrayList<>())
          .add(row);
    }
    return Folds.of(groups.values(), set.examples().duplicate(), seed);
  }

  private static long authors(TrainingSet set, boolean duplicate) {
    return IntStream.range(0, set.pairs().size())
        .filter(row -> set.label(row).isDuplicate() == duplicate)
        .mapToObj(set.authors()::get)
        .filter(author -> !author.isEmpty())
        .distinct()
        .count();
  }
}
