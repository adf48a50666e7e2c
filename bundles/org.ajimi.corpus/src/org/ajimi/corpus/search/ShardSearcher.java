package org.ajimi.corpus.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ajimi.core.Io;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.search.RecipeQuery.Order;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;

/** Runs {@link SearchIndex}'s queries on open shards, which it does not close. */
final class ShardSearcher {
  /** A sort key is a value above a recipe's number, in one long. */
  private static final int NUMBER_BITS = 27;

  private static final long LAST = Long.MAX_VALUE >> NUMBER_BITS;

  private record Filter(Weight weight, IntPredicate allowed) {}

  private final IndexReader reader;
  private final IndexSearcher searcher;

  ShardSearcher(List<DirectoryReader> shards) throws IOException {
    reader = new MultiReader(shards.toArray(new IndexReader[0]));
    searcher = new IndexSearcher(reader);
    searcher.setQueryCache(null);
  }

  int[] find(RecipeQuery query, Progress progress) {
    int[] matches = all(filter(query, IndexDocuments.TEXT), progress);
    return switch (query.order()) {
      case MATCH ->
          query.words().isEmpty()
              ? matches
              : join(all(filter(query, IndexDocuments.TITLE), progress), matches);
      case NEWEST -> sorted(matches, IndexDocuments.POSTED, -1000);
      case OLDEST -> sorted(matches, IndexDocuments.POSTED, 1000);
      case REPORTS -> sorted(matches, IndexDocuments.REPORTS, -1);
    };
  }

  int[] first(RecipeQuery query, int limit, Progress progress) {
    int[] found;
    if (query.order() == Order.MATCH) {
      found = some(filter(query, IndexDocuments.TITLE), limit, progress);
      if (found.length < limit) {
        found = join(found, some(filter(query, IndexDocuments.TEXT), limit, progress));
      }
    } else {
      found = find(query, progress);
    }
    return Arrays.copyOf(found, Math.min(limit, found.length));
  }

  CorpusOverview overview(int[] numbers) {
    return CorpusOverview.of(new IndexColumns(reader, numbers));
  }

  List<NamedCount> categories() {
    int[] all = IntStream.range(0, reader.maxDoc()).toArray();
    return NamedCount.ranked(new IndexColumns(reader, all).names(IndexDocuments.CATEGORY));
  }

  List<RecipeField> emptyFields() {
    FieldInfos present = FieldInfos.getMergedFieldInfos(reader);
    return Map.of(
            RecipeField.AUTHOR, IndexDocuments.AUTHOR,
            RecipeField.CATEGORY, IndexDocuments.CATEGORY,
            RecipeField.POSTED, IndexDocuments.POSTED,
            RecipeField.REPORTS, IndexDocuments.REPORTS)
        .entrySet()
        .stream()
        .filter(field -> present.fieldInfo(field.getValue()) == null)
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  private Filter filter(RecipeQuery query, String field) {
    Query wanted = Io.callUnchecked(() -> searcher.rewrite(IndexDocuments.matching(query, field)));
    return new Filter(
        Io.callUnchecked(() -> searcher.createWeight(wanted, ScoreMode.COMPLETE_NO_SCORES, 1)),
        query.among().<IntPredicate>map(numbers -> numbers::get).orElse(number -> true));
  }

  private int[] all(Filter filter, Progress progress) {
    List<int[]> parts =
        reader.leaves().parallelStream()
            .map(leaf -> matches(filter, leaf, Integer.MAX_VALUE, progress))
            .toList();
    int[] all = new int[parts.stream().mapToInt(part -> part.length).sum()];
    int size = 0;
    for (int[] part : parts) {
      System.arraycopy(part, 0, all, size, part.length);
      size += part.length;
    }
    return all;
  }

  private int[] some(Filter filter, int limit, Progress progress) {
    int[] found = {};
    for (LeafReaderContext leaf : reader.leaves()) {
      if (found.length < limit) {
        found = join(found, matches(filter, leaf, limit - found.length, progress));
      }
    }
    return found;
  }

  private static int[] matches(
      Filter filter, LeafReaderContext leaf, int limit, Progress progress) {
    progress.advance(0);
    try {
      Scorer scorer = filter.weight.scorer(leaf);
      DocIdSetIterator documents = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
      int[] found = new int[Math.min(limit, leaf.reader().maxDoc())];
      int size = 0;
      while (size < found.length && documents.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
        found[size] = leaf.docBase + documents.docID();
        size += filter.allowed.test(found[size]) ? 1 : 0;
      }
      return Arrays.copyOf(found, size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first list, then what only the second has. */
  private static int[] join(int[] first, int[] second) {
    var taken = new BitSet();
    IntStream.of(first).forEach(taken::set);
    int[] joined = Arrays.copyOf(first, first.length + second.length);
    int size = first.length;
    for (int number : second) {
      if (!taken.get(number)) {
        joined[size++] = number;
      }
    }
    return Arrays.copyOf(joined, size);
  }

  /** Ascending by value divided by {@code unit}, which is negative to descend; unknowns last. */
  private int[] sorted(int[] numbers, String field, int unit) {
    long[] keys = new IndexColumns(reader, numbers).values(field);
    for (int i = 0; i < keys.length; i++) {
      long key =
          keys[i] == IndexColumns.UNKNOWN
              ? LAST
              : Math.max(-LAST, Math.min(LAST - 1, keys[i] / unit));
      keys[i] = key << NUMBER_BITS | numbers[i];
    }
    Arrays.parallelSort(keys);
    int[] sorted = new int[keys.length];
    Arrays.setAll(sorted, i -> (int) (keys[i] & (1 << NUMBER_BITS) - 1));
    return sorted;
  }
}
