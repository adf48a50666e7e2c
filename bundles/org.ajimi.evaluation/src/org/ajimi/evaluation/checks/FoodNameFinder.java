package org.ajimi.evaluation.checks;

import java.util.List;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.project.Project;
import org.ajimi.text.MorphologicalAnalyser;

/** A project's dish dictionary and ingredient names, as the automatic checks look them up. */
public final class FoodNameFinder {
  final TitleIngredientFinder ingredients;
  private final DishExtractor dishes;

  FoodNameFinder(DictionarySnapshot dishNames, TitleIngredientFinder ingredients) {
    dishes = new DishExtractor(dishNames, DishMethod.PHRASES);
    this.ingredients = ingredients;
  }

  public static FoodNameFinder of(Project project) {
    return new FoodNameFinder(
        new DictionaryFile(project, DictionaryKind.DISHES).read(),
        TitleIngredientFinder.of(new Corpus(project)));
  }

  public String dictionaryVersion() {
    return dishes.snapshot().version();
  }

  public DishExtractor dishes() {
    return dishes;
  }

  /** The ingredients that a text names. */
  public List<String> ingredientsIn(String text) {
    return ingredients.named(text, MorphologicalAnalyser.of(text));
  }

  /** Those that the recipe lacks. A synonym or a narrower food counts as present. */
  public List<String> absentIngredients(String text, Recipe recipe) {
    return ingredients.absent(text, MorphologicalAnalyser.of(text), "", recipe);
  }

  /** Whether the corpus lists this as an ingredient, and too often for a typo. */
  public boolean isIngredient(String name) {
    return ingredients.isListed(name);
  }

  /** Whether the corpus lists an ingredient in this normalised spelling. It only looks in a set. */
  public boolean isIngredientSpelling(String name) {
    return ingredients.isSpelling(name);
  }

  /** The recipe has its real title, which says what its dish is. */
  public AnalysedTitle analyse(String title, Recipe recipe) {
    return new AnalysedTitle(
        title, MorphologicalAnalyser.of(title), dishes.match(title), recipe, this);
  }
}
