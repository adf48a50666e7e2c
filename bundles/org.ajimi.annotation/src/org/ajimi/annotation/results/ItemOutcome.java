package org.ajimi.annotation.results;

import org.ajimi.core.KeyedEnum;

/** Where one question of one item stands. The label is empty unless it is agreed or adjudicated. */
public record ItemOutcome(Status status, String label) {
  /** How the label came about, or why there is none. */
  public enum Status implements KeyedEnum {
    UNLABELLED,
    /** Its labels are the same so far, and an annotator who has it has not labelled it. */
    PENDING,
    /** Everyone who has it says the same, even if that is one person. */
    AGREED,
    DISPUTED,
    ADJUDICATED,
    EXCLUDED
  }
}
