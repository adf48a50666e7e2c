package org.ajimi.evaluation.checks;

import org.ajimi.core.KeyedService;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.osgi.service.component.annotations.Component;

/** Passes a title that names no ingredient which its recipe lacks. */
@Component(service = TitleCheck.class)
public final class IngredientCheck extends KeyedService.Named implements TitleCheck {

  public IngredientCheck() {
    super("ingredients", "No absent ingredient", "ない材料なし", 2);
  }

  @Override
  public CheckResult check(AnalysedTitle title) {
    String dish = title.dish().map(DishExtractor.Match::name).orElse("");
    return title.recipe().ingredients().isEmpty()
        ? CheckResult.UNDECIDED
        : CheckResult.failingOn(
            title
                .foodNames()
                .ingredients
                .absent(title.text(), title.words(), dish, title.recipe()));
  }
}
