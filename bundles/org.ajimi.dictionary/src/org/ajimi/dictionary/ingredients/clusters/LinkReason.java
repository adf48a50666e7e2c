package org.ajimi.dictionary.ingredients.clusters;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** The relation between two names: first the reasons for joining them, most reliable first. */
public enum LinkReason implements KeyedEnum {
  APPROVED("in the dictionary", "辞書に登録済み"),
  SPELLING("same but for script, spacing or plural", "文字種・空白・単複の違い"),
  READING("same reading", "読みが同じ"),
  SOUND("nearly the same sound", "音がほぼ同じ"),
  SIMILAR("spelt and used alike", "表記も使われ方も近い"),
  /** The first of those that join nothing. */
  USAGE("used alike", "使われ方が近い"),
  LOOKS("spelt alike", "表記が近い"),
  OTHER_WORD("kept apart: a word differs", "別扱い: 語が違う"),
  HOMOPHONE("kept apart: other kanji", "別扱い: 漢字が違う"),
  OPPOSITE("kept apart: opposites", "別扱い: 対になる語"),
  NEVER("never merge", "統合しない");

  private final String english;
  private final String japanese;

  LinkReason(String english, String japanese) {
    this.english = english;
    this.japanese = japanese;
  }

  /** Whether the written forms alone show it, without vectors. */
  public boolean isWritten() {
    return this == SPELLING || this == READING || this == SOUND;
  }

  public String text() {
    return say(english, japanese);
  }
}
