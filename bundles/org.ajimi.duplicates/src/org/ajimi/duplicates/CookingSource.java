package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Progress;
import org.ajimi.duplicates.cooking.CookingIndex;
import org.ajimi.duplicates.cooking.CookingSearch;
import org.ajimi.duplicates.features.CandidateSource;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.duplicates.scan.ParallelLoop;

/** Finds the few earlier recipes that cook most nearly the same thing. */
final class CookingSource implements CandidateSource {
  private static final int CANDIDATES = 3;
  private static final double FLOOR = 0.25;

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
    progress.begin(say("Comparing what is cooked", "材料と調理内容を比較中"), order.length);
    CookingIndex index = profiles.index(order, progress);
    int[][] originals = new int[order.length][];
    ParallelLoop.loop(
        0,
        order.length,
        progress,
        () -> {
          var finder = new CookingSearch(index, CookingSearch.Effort.SCAN);
          return position -> {
            int recipe = order[position];
            originals[position] =
                search.queries().get(recipe)
                    ? finder.find(profiles.all().get(recipe), position, CANDIDATES, FLOOR).stream()
                        .mapToInt(CookingSearch.Match::recipe)
                        .toArray()
                    : new int[0];
            return 1;
          };
        });
    List<RecipePair> pairs = new ArrayList<>();
    for (int position = 0; position < order.length; position++) {
      for (int original : originals[position]) {
        pairs.add(new RecipePair(order[position], original));
      }
    }
    return pairs;
  }
}
