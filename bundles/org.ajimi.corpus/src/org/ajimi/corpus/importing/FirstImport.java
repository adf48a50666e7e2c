package org.ajimi.corpus.importing;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.RecipePosting;

/**
 * What an import knows without asking the database, so long as the corpus holds nothing but what it
 * has added. Another process may write between two of its transactions, which ends that.
 */
final class FirstImport {
  private static final int HASH_BITS = 26;

  private final ImportRecipes.Follower follower;
  private final BitSet idHashes = new BitSet();
  private Optional<CorpusVersion> expected = Optional.of(new CorpusVersion(List.of()));

  FirstImport(ImportRecipes.Follower follower) {
    this.follower = follower;
  }

  /** Takes the version at the start of each transaction. */
  void begin(CorpusVersion found) {
    expected = expected.filter(version -> version.name().equals(found.name()));
  }

  /** Takes the version at the end of each transaction. */
  void end(CorpusVersion left) {
    expected = expected.map(before -> left);
  }

  boolean surelyLacks(String id) {
    return expected.isPresent() && !idHashes.get(hash(id));
  }

  void added(RecipePosting posting, List<String> steps) {
    if (expected.isPresent()) {
      idHashes.set(hash(posting.id()));
      follower.added(posting, steps);
    }
  }

  void finish() {
    expected.ifPresent(follower::broughtAllOf);
  }

  private static int hash(String id) {
    return id.hashCode() * 0x9E3779B9 >>> Integer.SIZE - HASH_BITS;
  }
}
