package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** A way of picking that a {@link PickingSweep} scores. */
public enum SweepMethod implements KeyedEnum {
  EVERYTHING("Keep everything", "すべて残す"),
  /** Drops the names that fewer recipes list than a cut-off. */
  FREQUENCY("Frequency only", "頻度のみ"),
  /** The same, but keeps the names that are too rare to judge, as {@link #LEARNT} does. */
  FREQUENCY_SPARING("Frequency only, sparing the rarest", "頻度のみ(ごくまれな材料は残す)"),
  NEAREST("K nearest recipes", "K 近傍"),
  /** The learnt model, made to judge even the rarest names. */
  LEARNT_UNSPARING("Learnt, judging the rarest too", "学習(ごくまれな材料も判定)"),
  LEARNT("Learnt (the default)", "学習(既定)");

  private final String english;
  private final String japanese;

  SweepMethod(String english, String japanese) {
    this.english = english;
    this.japanese = japanese;
  }

  public String label() {
    return say(english, japanese);
  }
}
