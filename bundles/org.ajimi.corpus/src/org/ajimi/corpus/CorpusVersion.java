package org.ajimi.corpus;

import java.util.List;

/** The state of a corpus at one moment. */
public record CorpusVersion(List<Block> blocks) {
  public int size() {
    return blocks.stream().mapToInt(Block::size).sum();
  }

  /** A short name for this state, for caches and provenance. */
  public String name() {
    return size() + "-" + Long.toHexString(blocks.stream().mapToLong(Block::stamp).sum());
  }
}
