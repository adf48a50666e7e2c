package org.ajimi.dictionary;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.core.Io;
import org.ajimi.core.KeyedEnum;

/** A project's two dictionaries. */
public enum DictionaryKind implements KeyedEnum {
  DISHES,
  INGREDIENTS;

  /** The edition of the starter dictionaries that a new project begins with. */
  static final int EDITION = 2;

  /** The text of this dictionary in a project that has not edited it yet. */
  public String starterText() {
    return starterText(EDITION);
  }

  private String starterText(int edition) {
    return Io.resourceText(
        DictionaryKind.class, "starters/" + key() + "-" + edition + DictionaryText.ENDING);
  }

  /** What a project begins with. */
  public DictionarySnapshot starter() {
    return starter(EDITION);
  }

  /** The starter that a dictionary began with, or last took additions from; else an empty one. */
  DictionarySnapshot starterOf(DictionarySnapshot dictionary) {
    return starter(editionOf(dictionary));
  }

  /** The latest starter that two copies both have. */
  public DictionarySnapshot commonStarter(DictionarySnapshot ours, DictionarySnapshot theirs) {
    return starter(Math.min(editionOf(ours), editionOf(theirs)));
  }

  /**
   * The latest edition of whose additions a dictionary has most, or 0. Its {@code starter} line
   * cannot tell: a table has none, and it outlasts a declined offer and the removal of every name.
   */
  private int editionOf(DictionarySnapshot dictionary) {
    Set<String> subjects = subjects(dictionary);
    for (int edition = EDITION; edition > 0; edition--) {
      Set<String> added = subjects(starter(edition));
      added.removeAll(subjects(starter(edition - 1)));
      if (2 * added.stream().filter(subjects::contains).count() > added.size()) {
        return edition;
      }
    }
    return 0;
  }

  private static Set<String> subjects(DictionarySnapshot dictionary) {
    return dictionary.lines().stream()
        .map(DictionaryLine::subject)
        .collect(Collectors.toCollection(HashSet::new));
  }

  DictionarySnapshot starter(int edition) {
    if (edition == 0) {
      return DictionarySnapshot.EMPTY;
    }
    return DictionaryText.parse(starterText(edition), Path.of(key()));
  }
}
