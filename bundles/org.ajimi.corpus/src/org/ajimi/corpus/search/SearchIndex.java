package org.ajimi.corpus.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Io;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusBlock;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.RecipeField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.util.IOUtils;

/**
 * Searches one version of a corpus. Results are recipe numbers. Any thread may call. A search that
 * comes to a damaged page has that block indexed again, and starts over.
 */
public final class SearchIndex implements AutoCloseable {
  /** Lucene announces the Java features that it uses, which is no message for a user. */
  private static final Logger LUCENE = Logger.getLogger("org.apache.lucene");

  private final IndexShards shards;
  private final List<CorpusBlock> blocks;
  private final List<DirectoryReader> readers;
  private volatile ShardSearcher searcher;
  private boolean closed;

  private SearchIndex(IndexShards shards, List<CorpusBlock> blocks, Progress progress)
      throws IOException {
    this.shards = shards;
    this.blocks = blocks;
    readers = new ArrayList<>(shards.open(blocks, progress));
    searcher = new ShardSearcher(readers);
  }

  /** Brings the index up to date first, which takes a while after a large import. */
  public static SearchIndex open(Corpus corpus, CorpusVersion version, Progress progress) {
    LUCENE.setLevel(Level.SEVERE);
    var shards = new IndexShards(corpus);
    return Io.call(shards.folder(), () -> new SearchIndex(shards, version.blocks(), progress));
  }

  /** Every match, in the query's order. */
  public int[] find(RecipeQuery query, Progress progress) {
    return run(index -> index.find(query, progress), progress);
  }

  /**
   * The start of {@link #find}'s result. It stops early where it can, so a screen fills at once.
   */
  public int[] first(RecipeQuery query, int limit, Progress progress) {
    return run(index -> index.first(query, limit, progress), progress);
  }

  public CorpusOverview overview(int[] numbers) {
    return run(index -> index.overview(numbers), Progress.NONE);
  }

  /** Those of the whole corpus, the commonest first. */
  public List<NamedCount> categories() {
    return run(ShardSearcher::categories, Progress.NONE);
  }

  /** Those of author, category, date and reports that no recipe has. */
  public List<RecipeField> emptyFields() {
    return run(ShardSearcher::emptyFields, Progress.NONE);
  }

  /** Each try may find one more block damaged. */
  private <T> T run(Function<ShardSearcher, T> search, Progress progress) {
    for (int triesLeft = blocks.size(); ; triesLeft--) {
      ShardSearcher used = searcher;
      try {
        return search.apply(used);
      } catch (Cancelled e) {
        throw e;
      } catch (RuntimeException e) {
        if (triesLeft == 0 || !repair(used, progress)) {
          throw e;
        }
      }
    }
  }

  /** Whether there is now another searcher than the one that failed. */
  private synchronized boolean repair(ShardSearcher failed, Progress progress) {
    try {
      boolean rebuilt = false;
      for (int i = 0; i < readers.size() && !closed; i++) {
        if (IndexShards.isDamaged(readers.get(i))) {
          readers.set(i, shards.rebuild(readers.get(i), blocks.get(i), progress));
          rebuilt = true;
        }
      }
      if (rebuilt) {
        searcher = new ShardSearcher(readers);
      }
    } catch (IOException e) {
      throw Problem.with(shards.folder(), e);
    }
    return searcher != failed;
  }

  @Override
  public synchronized void close() {
    closed = true;
    Io.runUnchecked(() -> IOUtils.close(readers));
  }
}
