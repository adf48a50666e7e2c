package org.ajimi.evaluation.study;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.annotation.types.StepsItemType;
import org.ajimi.annotation.types.TitleItemType;
import org.ajimi.core.Recipe;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.model.form.Form;

/** What the systems of a study write. */
public enum TextKind {
  TITLES,
  STEPS;

  /** Whether the form is a study's. */
  public static boolean isJudgedBy(Form form) {
    return List.of(TitleItemType.NAME, StepsItemType.NAME).contains(form.getSubject());
  }

  /** For a study's form. */
  public static TextKind of(Form form) {
    return StepsItemType.NAME.equals(form.getSubject()) ? STEPS : TITLES;
  }

  /** Their name in the keys of results. */
  public String key() {
    return this == TITLES ? "titles" : "texts";
  }

  /** The heading of a column that counts them. */
  public String counted() {
    return this == TITLES ? say("Titles", "タイトル数") : say("Texts", "文章数");
  }

  /** What the recipe's author wrote. */
  public String real(Recipe recipe) {
    return this == TITLES ? recipe.title() : StepsText.numbered(recipe.steps());
  }

  /** Each line of steps is numbered afresh, so that no system is known by its way of numbering. */
  String shown(String text) {
    return this == TITLES ? text.strip() : StepsText.numbered(text.lines().toList());
  }

  /** As metrics see it. */
  public String scored(String text) {
    return this == TITLES ? text : String.join(" ", StepsText.words(text));
  }

  /** What splits a {@link #scored} text. Cleaning has split steps into words already. */
  public TokenKind splitting(TokenKind chosen) {
    return this == STEPS && chosen == TokenKind.WORDS ? TokenKind.SPACES : chosen;
  }
}
