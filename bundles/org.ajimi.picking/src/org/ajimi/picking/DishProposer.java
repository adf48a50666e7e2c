package org.ajimi.picking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.TitleCollection;

/**
 * Proposes different dishes, one at a time. An item that a proposal has used gains less in the
 * next, so that together they use up the list. Any thread may call.
 */
final class DishProposer {
  /** How many more recipes have their titles read for each proposal. */
  private static final int CANDIDATES = 300;

  /** The share of its gain that an item keeps each time it is used. */
  private static final double REUSE = 0.55;

  private final FoodIndex foods;
  private final CandidateSearch search;
  private final TitleWords words;
  private final TitleCollection titles;
  private final DishExtractor dishes;

  DishProposer(FoodIndex foods, TitleCollection titles, DishExtractor dishes) {
    this.foods = foods;
    this.titles = titles;
    this.dishes = dishes;
    search = new CandidateSearch(foods);
    words = new TitleWords(foods.tree);
  }

  /** Only the first may lack more than it uses. */
  List<Proposal> propose(List<Pantry.Item> items, int most) {
    if (most == 0) {
      return List.of();
    }
    var pantry = new Pantry(foods, items);
    double[] whole = items.stream().mapToDouble(it -> foods.gain(it.food())).toArray();
    double[] gains = whole.clone();
    CandidateSearch.Run run = search.new Run(pantry);
    List<Candidate> candidates = new ArrayList<>();
    List<Proposal> proposals = new ArrayList<>();
    Set<String> types = new HashSet<>();
    while (proposals.size() < most) {
      for (int recipe : run.next(gains, CANDIDATES)) {
        var title = DishTitle.of(titles.get(recipe), dishes);
        if (title.course() != DishTitle.Course.NO_DISH) {
          candidates.add(new Candidate(recipe, title, foods, pantry, words));
        }
      }
      Optional<Candidate> best =
          candidates.stream()
              .filter(it -> it.usesFood() && !types.contains(it.title.type()))
              .filter(it -> proposals.isEmpty() || it.score(whole) > 0)
              .max(
                  Comparator.<Candidate>comparingDouble(
                          it -> it.score(gains) - (proposals.isEmpty() ? it.sideLoss : 0))
                      .thenComparingInt(it -> -it.recipe));
      if (best.isEmpty()) {
        break;
      }
      Candidate chosen = best.orElseThrow();
      proposals.add(chosen.proposal());
      types.add(chosen.title.type());
      chosen.used.stream().forEach(item -> gains[item] *= REUSE);
    }
    return List.copyOf(proposals);
  }
}
