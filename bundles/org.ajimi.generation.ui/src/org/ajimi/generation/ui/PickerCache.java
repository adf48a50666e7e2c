package org.ajimi.generation.ui;

import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.picking.IngredientPicker;
import org.ajimi.project.Project;

/**
 * Keeps the Kitchen view's ingredient picker and food name finder. They are slow to open, so call
 * it off the UI thread.
 */
final class PickerCache {
  private final Project project;
  private Optional<IngredientPicker> picker = Optional.empty();
  private Optional<FoodNameFinder> foodNames = Optional.empty();

  PickerCache(Project project) {
    this.project = project;
  }

  synchronized IngredientPicker picker(Progress progress) {
    if (picker.filter(it -> it.isCurrent()).isEmpty()) {
      picker = Optional.of(IngredientPicker.open(project, progress));
      foodNames = Optional.empty();
    }
    return picker.orElseThrow();
  }

  synchronized FoodNameFinder foodNames() {
    foodNames = foodNames.or(() -> Optional.of(FoodNameFinder.of(project)));
    return foodNames.orElseThrow();
  }
}
