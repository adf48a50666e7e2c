package org.ajimi.evaluation.results;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Recipe;
import org.ajimi.evaluation.checks.AnalysedTitle;
import org.ajimi.evaluation.checks.CheckResult;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.checks.TitleCheck;

/**
 * A system's text, with the results of the automatic checks.
 *
 * @param item the study's id for it; empty outside a study
 * @param real what the recipe's author wrote; empty if that is not known
 * @param results none for steps
 */
record CheckedText(
    String item,
    String system,
    String text,
    String recipe,
    String real,
    Map<TitleCheck, CheckResult> results) {
  /** The recipe has its real title. */
  CheckedText checked(List<TitleCheck> checks, FoodNameFinder foodNames, Recipe original) {
    AnalysedTitle title = foodNames.analyse(text, original);
    Map<TitleCheck, CheckResult> found = new HashMap<>();
    checks.forEach(check -> found.put(check, check.check(title)));
    return new CheckedText(item, system, text, recipe, real, found);
  }

  CellText cellText(String detail) {
    return new CellText(recipe, item, system, text, detail);
  }
}
