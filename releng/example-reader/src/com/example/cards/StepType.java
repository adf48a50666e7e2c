package com.example.cards;


import java.util.Optional;
import org.ajimi.annotation.ItemType;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;

/** One step of a recipe, which the table of items gives by its number. */
public final class StepType extends ItemType {
  static final String NAME = "com.example.cards/step";

  public StepType() {
    super(NAME, "One step", "1 つの手順");
  }

  @Override
  public Optional<String> textColumn() {
    return Optional.of("step");
  }

  @Override
  public String text(String cell, Recipe recipe) {
    int count = recipe.steps().size();
    if (!cell.matches("[1-9]\\d{0,3}") || Integer.parseInt(cell) > count) {
      throw Problem.of(
          "give a step from 1 to %d, not \"%s\".",
          "手順は 1 から %d で指定してください（「%s」は使えません）。", count, cell);
    }
    return cell + ". " + recipe.steps().get(Integer.parseInt(cell) - 1);
  }
}
