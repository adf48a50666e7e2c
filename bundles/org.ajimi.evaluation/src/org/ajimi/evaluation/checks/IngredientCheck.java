package org.ajimi.evaluation.checks;

import static org.ajimi.core.Language.say;

import org.ajimi.dictionary.dishes.DishExtractor;
import org.osgi.service.component.annotations.Component;

/** Passes a title that names no ingredient which its recipe lacks. */
@Component
public final class IngredientCheck implements TitleCheck {

  @Override
  public String key() {
    return "ingredients";
  }

  @Override
  public String title() {
    return say("No absent ingredient", "ない材料なし");
  }

  @Override
  public int order() {
    return 2;
  }

  @Override
  public CheckResult check(AnalysedTitle title) {
    String dish = title.dish().map(DishExtractor.Match::name).orElse("");
    return title.recipe().ingredients().isEmpty()
        ? CheckResult.UNDECIDED
        : CheckResult.failingOn(
            title.checker().ingredients.absent(title.text(), title.words(), dish, title.recipe()));
  }
}
