package org.ajimi.dictionary;

import java.nio.file.Path;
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

  /** The starter that a dictionary began with, or last took additions from. */
  DictionarySnapshot starterOf(DictionarySnapshot dictionary) {
    return starter(Math.min(EDITION, dictionary.starterEdition()));
  }

  /**
   * The starter that two copies both began with. A table does not name its edition, but only the
   * first had no broader terms.
   */
  public DictionarySnapshot commonStarter(DictionarySnapshot ours, DictionarySnapshot theirs) {
    return starterOf(
        theirs.lines(DictionaryLine.Verb.BROADER).isEmpty() ? DictionarySnapshot.EMPTY : ours);
  }

  private DictionarySnapshot starter(int edition) {
    return DictionaryText.parse(starterText(edition), Path.of(key()));
  }
}
