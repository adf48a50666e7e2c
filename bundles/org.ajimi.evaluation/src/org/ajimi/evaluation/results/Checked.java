package org.ajimi.evaluation.results;

import java.util.Map;
import org.ajimi.core.Recipe;
import org.ajimi.evaluation.checks.CheckResult;
import org.ajimi.evaluation.checks.TitleCheck;

/**
 * A system's title, with what the automatic checks made of it.
 *
 * @param item the study's id for it; empty outside a study
 * @param recipe with its real title
 */
record Checked(
    String item, String system, String text, Recipe recipe, Map<TitleCheck, CheckResult> results) {
  Evidence evidence(String finding) {
    return new Evidence(recipe.id(), item, system, text, finding);
  }
}
