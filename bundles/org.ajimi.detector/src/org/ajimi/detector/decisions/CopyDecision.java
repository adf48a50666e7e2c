package org.ajimi.detector.decisions;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.core.KeyedEnum;

/**
 * One step that a person took on a family, as they saw it.
 *
 * @param recipes the one to keep; or the stranger, and after it any that are identical to it
 * @param others the rest of the family
 */
public record CopyDecision(Action action, List<RecipeMark> recipes, List<RecipeMark> others) {
  /** What was decided. */
  public enum Action implements KeyedEnum {
    /** The recipe stays, and the others are still to be accepted. */
    KEEP,
    /** The recipes are no copies of the others. */
    SPLIT,
    /** The others are copies of the recipe, and go. */
    ACCEPT
  }

  public CopyDecision {
    recipes = List.copyOf(recipes);
    others = List.copyOf(others);
    if (recipes.isEmpty() || others.isEmpty()) {
      throw new IllegalArgumentException("A decision needs two sides");
    }
  }

  public RecipeMark recipe() {
    return recipes.get(0);
  }

  /** Whether it split one of these from the other. */
  public boolean separates(RecipeMark one, RecipeMark other) {
    return action == Action.SPLIT
        && (recipes.contains(one) && others.contains(other)
            || recipes.contains(other) && others.contains(one));
  }

  public String savedText() {
    return say("Saved: %s.", "保存しました: %s。", describe());
  }

  public String undoneText() {
    return say("Undone: %s.", "取り消しました: %s。", describe());
  }

  private String describe() {
    String id = recipe().id();
    return switch (action) {
      case KEEP -> say("keep %s", "%s を残す", id);
      case SPLIT -> say("split %s off", "%s をグループから外す", id);
      case ACCEPT -> say("accept the copies of %s (%,d)", "%s の重複 %,d 件を確定", id, others.size());
    };
  }
}
