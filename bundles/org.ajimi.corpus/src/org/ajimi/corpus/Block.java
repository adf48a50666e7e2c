package org.ajimi.corpus;

/**
 * A run of consecutive recipe numbers. Its stamp changes whenever one of its recipes does, so
 * whatever was computed from an equal block is still true.
 */
public record Block(int number, int size, long stamp) {
  /** The size of every block but the last. It is part of the stored format. */
  public static final int CAPACITY = 32_768;

  public int first() {
    return number * CAPACITY;
  }
}
