package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.duplicates.cooking.CookingCandidates;
import org.ajimi.duplicates.cooking.CookingIndex;
import org.ajimi.duplicates.cooking.CookingSearch;
import org.ajimi.duplicates.features.CandidateSource;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.duplicates.scan.ParallelLoop;
import org.ajimi.project.CacheFile;

/** Finds the few earlier recipes that cook most nearly the same thing. */
final class CookingSource implements CandidateSource {
  @Override
  public String name() {
    return ScanRequest.COOKING;
  }

  @Override
  public String title() {
    return say("Cooking", "材料と調理");
  }

  @Override
  public List<RecipePair> find(Search search, Progress progress) {
    CookingProfiles profiles = CookingProfiles.load(search.corpus(), progress);
    int[] order = search.order();
    int[] queries = queriesByDish(search, profiles);
    progress.begin(say("Comparing what is cooked", "材料と調理内容を比較中"), queries.length);
    int[] members = Arrays.stream(order, 0, search.originals()).toArray();
    CookingIndex index = profiles.index(members, progress);
    var effort = CookingSearch.Effort.forEachOf(queries.length);
    var candidates = new CookingCandidates(order.length, search.minSimilarity());
    ParallelLoop.loop(
        0,
        queries.length,
        progress,
        () -> {
          var finder = new CookingSearch(index, effort);
          return at -> {
            candidates.find(queries[at], profiles.all().get(order[queries[at]]), finder);
            return 1;
          };
        });
    List<RecipePair> pairs = new ArrayList<>();
    candidates.forEach(
        search.notes(),
        (position, original) -> pairs.add(new RecipePair(order[position], original)));
    return pairs;
  }

  /** Their positions. Searches for one dish read the same data, so they are faster in a row. */
  private static int[] queriesByDish(Search search, CookingProfiles profiles) {
    int[] order = search.order();
    return IntStream.range(0, order.length)
        .filter(position -> search.queries().get(order[position]))
        .mapToLong(
            position ->
                CacheFile.joined(
                    profiles.weights().rarestInTitle(profiles.all().get(order[position])),
                    position))
        .sorted()
        .mapToInt(keyed -> (int) keyed)
        .toArray();
  }
}
