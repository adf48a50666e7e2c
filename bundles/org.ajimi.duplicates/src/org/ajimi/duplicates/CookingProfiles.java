package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.duplicates.cooking.CookingIndex;
import org.ajimi.duplicates.cooking.CookingProfiler;
import org.ajimi.duplicates.cooking.TermWeights;
import org.ajimi.duplicates.features.CookingFeatures;
import org.ajimi.project.CacheInput;

/** Every recipe's cooking profile by its number, true of one version of corpus and dictionaries. */
public record CookingProfiles(CookingProfiler profiler, List<int[]> all, TermWeights weights) {
  /** Only recipes that the cache lacks are read. */
  public static CookingProfiles load(Corpus corpus, Progress progress) {
    CookingProfiler profiler = CookingFeatures.profiler(corpus.project());
    CorpusVersion version = corpus.version();
    var cache = new GrowingCache(corpus, "cooking", profiler.edition());
    var cached =
        cache
            .read(CacheInput::arrays, CacheInput::arrays)
            .filter(content -> content.canGrowTo(version, corpus));
    List<int[]> all = new ArrayList<>(version.size());
    if (cached.isPresent()) {
      all.addAll(cached.get().base());
      cached.get().addition().ifPresent(all::addAll);
    }
    if (all.size() >= version.size()) {
      return new CookingProfiles(profiler, all, TermWeights.of(all));
    }
    progress.begin(say("Reading what is cooked", "材料と調理内容を読み込み中"), version.size() - all.size());
    corpus.map(all.size(), version.size(), progress, it -> profiler.profile(it.recipe()), all::add);
    if (cached.isPresent()) {
      List<int[]> added = all.subList(cached.get().base().size(), all.size());
      cache.extend(cached.get(), version, out -> out.putArrays(added));
    } else {
      cache.replace(version, out -> out.putArrays(all));
    }
    TermWeights weights = TermWeights.of(all);
    weights.save(corpus, profiler, version);
    return new CookingProfiles(profiler, all, weights);
  }

  public CookingIndex index(int[] members, Progress progress) {
    return new CookingIndex(all, weights, members, progress);
  }
}
