package org.ajimi.dictionary.ingredients.parsing;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Memoizer;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.lines.Amount;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.dictionary.ingredients.lines.LineItem;

/** Turns an ingredient line, Japanese or English, into data. Any thread may call. */
public final class IngredientParser {
  private record Food(String canonical, FoodWeight weight) {}

  private final Memoizer<String, Food> foods;

  public IngredientParser(IngredientVocabulary vocabulary) {
    var table = new FoodWeightTable(vocabulary);
    foods = new Memoizer<>(name -> new Food(vocabulary.canonical(name), table.of(name)));
  }

  /** Empty for a heading. The amount may be in either part of the line. */
  public List<ParsedIngredient> parse(Ingredient line) {
    return IngredientLine.items(line).stream().map(this::parse).toList();
  }

  public List<ParsedIngredient> parse(String line) {
    return parse(new Ingredient(line, ""));
  }

  private ParsedIngredient parse(LineItem item) {
    Food food = foods.of(item.name());
    Optional<Amount> amount =
        item.amount().map(it -> it.mayBeCount() && food.weight.comesInPieces() ? it.counted() : it);
    return new ParsedIngredient(
        item.name(),
        food.canonical,
        amount.map(Amount::measure),
        amount.map(food.weight::grams).orElse(OptionalDouble.empty()));
  }
}
