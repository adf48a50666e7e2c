package org.ajimi.generation.runs;

import java.util.Locale;

/** What a run learns to write. */
public enum Task {
  TITLES,
  INSTRUCTIONS;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
