package org.ajimi.duplicates;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportResult;

/**
 * An import and then {@link ScanCorpus#prepareAfter}, but quicker for an empty corpus, whose
 * recipes are indexed on their way in.
 */
public final class IndexingImport {
  private IndexingImport() {}

  public static ImportResult run(
      Corpus corpus, ImportPlan plan, Progress progress, Consumer<String> notes) {
    // The import needs room of its own meanwhile.
    return run(corpus, plan, progress, notes, Runtime.getRuntime().maxMemory() / 3);
  }

  static ImportResult run(
      Corpus corpus, ImportPlan plan, Progress progress, Consumer<String> notes, long bytes) {
    var indexer = new Indexer(corpus, progress, bytes);
    ImportResult result;
    try {
      result = ImportRecipes.run(corpus, plan, progress, notes, indexer);
    } finally {
      indexer.release();
    }
    if (!indexer.stored) {
      ScanCorpus.prepareAfter(result, corpus, progress);
    }
    return result;
  }

  private static final class Indexer implements ImportRecipes.Follower {
    private final Corpus corpus;
    private final Progress progress;
    private Optional<ScanIndexBuilder> builder = Optional.of(new ScanIndexBuilder());
    private long bytesLeft;
    private boolean stored;

    Indexer(Corpus corpus, Progress progress, long bytes) {
      this.corpus = corpus;
      this.progress = progress;
      bytesLeft = bytes;
    }

    @Override
    public void added(RecipePosting posting, List<String> steps) {
      long characters = posting.id().length() + posting.author().length();
      for (String step : steps) {
        characters += step.length();
      }
      bytesLeft -= ScanIndex.bytesForOne(characters);
      if (bytesLeft < 0) {
        release();
      } else if (builder.isPresent()) {
        builder.get().add(posting, steps);
      }
    }

    @Override
    public void broughtAllOf(CorpusVersion version) {
      if (builder.isPresent() && version.size() > 0) {
        ScanIndex index = builder.get().build(version, progress);
        index.postings().store(corpus, version);
        new ScanIndexCache(corpus, index.comparedText()).store(index);
        stored = true;
      }
    }

    void release() {
      builder.ifPresent(ScanIndexBuilder::close);
      builder = Optional.empty();
    }
  }
}
