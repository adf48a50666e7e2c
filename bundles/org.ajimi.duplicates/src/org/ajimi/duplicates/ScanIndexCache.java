package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.duplicates.GrowingCache.Content;
import org.ajimi.duplicates.scan.GramSets;
import org.ajimi.duplicates.scan.GramSets.Addition;
import org.ajimi.project.CacheInput;
import org.ajimi.project.CacheOutput;

/** Keeps a {@link ScanIndex}, which is half the work of a scan and the same at any threshold. */
record ScanIndexCache(Corpus corpus, ComparedText comparedText) {
  /** The index when it was last built whole. Stored behind the number of arrays. */
  private record Base(int[] order, GramSets sets) {
    static Base read(CacheInput in) throws IOException {
      in.nextInt();
      int[] order = in.ints();
      return new Base(order, GramSets.read(in, order.length));
    }

    void write(CacheOutput out) throws IOException {
      out.putInt(3 + sets.size());
      out.putInts(order);
      sets.write(out);
    }
  }

  /** The index of the corpus as it is now. Only recipes that the cache lacks are read. */
  ScanIndex load(Progress progress) {
    // The database opens while the larger file loads.
    var loading =
        CompletableFuture.supplyAsync(
            () -> files().read(Base::read, Addition::read), task -> new Thread(task).start());
    CorpusVersion version = corpus.version();
    Optional<RecipePostings> known = RecipePostings.cached(corpus, version, progress);
    var cached = loading.join().filter(content -> content.canGrowTo(version, corpus));
    if (cached.isEmpty()) {
      return rebuild(version, progress);
    }
    RecipePostings postings =
        known.orElseGet(() -> RecipePostings.read(corpus, version, progress, steps -> {}));
    GramSets sets = withNewRecipes(cached.get(), version, progress);
    int[] order = postings.earliestFirst(cached.get().base().order());
    return new ScanIndex(comparedText, version, postings, order, sets);
  }

  private ScanIndex rebuild(CorpusVersion version, Progress progress) {
    try (var builder = new GramSets.Builder(comparedText.text())) {
      RecipePostings postings = RecipePostings.read(corpus, version, progress, builder::add);
      int[] order = postings.earliestFirst(new int[0]);
      var index = new ScanIndex(comparedText, version, postings, order, builder.build(progress));
      store(index);
      return index;
    }
  }

  /** Only for an index that was just built whole. Its postings have a cache of their own. */
  void store(ScanIndex index) {
    files().replace(index.version(), new Base(index.order(), index.sets())::write);
  }

  private GramSets withNewRecipes(
      Content<Base, Addition> cached, CorpusVersion version, Progress progress) {
    GramSets base = cached.base().sets();
    GramSets known = cached.addition().map(base::with).orElse(base);
    if (known.size() >= version.size()) {
      return known;
    }
    progress.begin(say("Reading new recipes", "新しいレシピを読み込み中"), version.size() - known.size());
    try (var builder = new GramSets.Builder(comparedText.text())) {
      corpus.forEachPosting(
          known.size(), version.size(), progress, (posting, steps) -> builder.add(steps));
      GramSets all = known.followedBy(builder.build(progress));
      files().extend(cached, version, all.additionTo(base)::write);
      return all;
    }
  }

  private GrowingCache files() {
    return new GrowingCache(corpus, comparedText.name(), comparedText.edition());
  }
}
