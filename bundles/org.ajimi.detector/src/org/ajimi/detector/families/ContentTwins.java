package org.ajimi.detector.families;

import static org.ajimi.core.Language.say;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;
import org.ajimi.core.Digest;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.duplicates.features.SameContent;

/** Finds all recipes of the {@link SameContent same content}, which a scan's pairs do not show. */
final class ContentTwins {
  private static final long NO_CONTENT = 0;

  private ContentTwins() {}

  /** For each recipe, the number of the first with its content. Digests of 64 bits are compared. */
  static int[] of(Corpus corpus, int size, Progress progress) {
    progress.begin(say("Finding identical recipes", "同一のレシピを検索中"), size);
    LongStream.Builder all = LongStream.builder();
    corpus.map(0, size, progress, ContentTwins::digest, (Long digest) -> all.add(digest));
    long[] digests = all.build().toArray();
    Map<Long, Integer> first = new HashMap<>();
    int[] twins = new int[size];
    for (int recipe = 0; recipe < size; recipe++) {
      twins[recipe] = first.getOrDefault(digests[recipe], recipe);
      if (digests[recipe] != NO_CONTENT) {
        first.putIfAbsent(digests[recipe], recipe);
      }
    }
    return twins;
  }

  private static Long digest(StoredRecipe stored) {
    return SameContent.key(stored.recipe())
        .map(key -> Long.parseUnsignedLong(Digest.hex(key, Long.BYTES), 16))
        .orElse(NO_CONTENT);
  }
}
