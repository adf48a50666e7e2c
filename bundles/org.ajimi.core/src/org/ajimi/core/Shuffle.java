package org.ajimi.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded shuffles that are the same on every machine and every Java. */
public final class Shuffle {
  private Shuffle() {}

  /** Shuffles of one seed are unrelated unless their purposes are the same too. */
  public static <T> List<T> of(Collection<T> elements, long seed, String purpose) {
    List<T> shuffled = new ArrayList<>(elements);
    long mixed = Long.parseUnsignedLong(Digest.hex(seed + " " + purpose, Long.BYTES), 16);
    Collections.shuffle(shuffled, new Random(mixed));
    return shuffled;
  }
}
