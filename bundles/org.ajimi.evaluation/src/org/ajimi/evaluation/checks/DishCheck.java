package org.ajimi.evaluation.checks;

import org.ajimi.core.KeyedService;
import org.ajimi.dictionary.TermHierarchy;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.osgi.service.component.annotations.Component;

/**
 * Passes a title that names the real title's dish. A narrower or broader name passes, as ポテトサラダ
 * does for サラダ and パスタ for ペペロンチーノ, and so does any that the real title has.
 */
@Component(service = TitleCheck.class)
public final class DishCheck extends KeyedService.Named implements TitleCheck {

  public DishCheck() {
    super("dish", "Right dish", "料理名が一致", 1);
  }

  @Override
  public CheckResult check(AnalysedTitle title) {
    return title
        .foodNames()
        .dishes()
        .match(title.recipe().title())
        .map(real -> against(real, title))
        .orElse(CheckResult.UNDECIDED);
  }

  private static CheckResult against(DishExtractor.Match real, AnalysedTitle title) {
    if (title.dish().isEmpty()) {
      boolean named = title.text().contains(real.name());
      return CheckResult.of(named, named ? real.dish() : "? ≠ " + real.dish());
    }
    DishExtractor.Match found = title.dish().get();
    String dish = found.dish();
    TermHierarchy tree = title.foodNames().dishes().snapshot().hierarchy();
    boolean same =
        tree.isUnder(dish, real.dish())
            || tree.isUnder(real.dish(), dish)
            || dish.endsWith(real.dish())
            || real.dish().endsWith(dish)
            || title.recipe().title().contains(found.name());
    return CheckResult.of(same, same ? dish : dish + " ≠ " + real.dish());
  }
}
