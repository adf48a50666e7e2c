package org.ajimi.dictionary.ingredients.parsing;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Memoizer;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.lines.Amount;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.dictionary.ingredients.lines.LineItem;
import org.ajimi.dictionary.ingredients.lines.Unit;

/** Turns an ingredient line, Japanese or English, into data. Any thread may call. */
public final class IngredientParser {
  private record Food(String canonical, FoodWeight weight) {}

  private static final List<String> DRIED = List.of("乾燥", "干し", "ドライ", "dried ");

  private final IngredientVocabulary vocabulary;
  private final FoodWeightTable table;
  private final Memoizer<String, Food> foods;

  public IngredientParser(IngredientVocabulary vocabulary) {
    this.vocabulary = vocabulary;
    table = new FoodWeightTable(vocabulary);
    foods = new Memoizer<>(name -> new Food(vocabulary.canonical(name), table.of(name)));
  }

  /** Empty for a heading. The amount may be in either part of the line. */
  public List<ParsedIngredient> parse(Ingredient line) {
    return IngredientLine.items(line).stream().map(item -> parse(item, line)).toList();
  }

  public List<ParsedIngredient> parse(String line) {
    return parse(new Ingredient(line, ""));
  }

  private ParsedIngredient parse(LineItem item, Ingredient line) {
    String name = item.name();
    Food food = IngredientLine.isMarkedDried(line, name) ? dried(name) : foods.of(name);
    Optional<Amount> amount =
        item.amount().map(it -> it.mayBeCount() ? spoonsOrCount(it, name, food, line) : it);
    return new ParsedIngredient(
        item.name(),
        food.canonical,
        amount.map(Amount::measure),
        amount.map(food.weight::grams).orElse(OptionalDouble.empty()));
  }

  private static Amount spoonsOrCount(Amount amount, String name, Food food, Ingredient line) {
    if ((name.endsWith("缶") || name.endsWith("缶詰")) && amount.measure().unit() != Unit.BOWL) {
      return amount.counted(Unit.CAN);
    }
    return food.weight.comesInPieces() && !IngredientLine.isMinced(line, name)
        ? amount.counted(Unit.PIECE)
        : amount;
  }

  /** The dried food, if that is known by name. Otherwise the size of a fresh piece says nothing. */
  private Food dried(String name) {
    Food plain = foods.of(name);
    if (FoodWeightTable.isDried(plain.canonical)) {
      return plain;
    }
    return DRIED.stream()
        .flatMap(word -> Stream.of(word + name, word + plain.canonical))
        .filter(dried -> vocabulary.find(dried).isPresent() || table.listed(dried).isPresent())
        .findFirst()
        .map(foods::of)
        .orElseGet(() -> new Food(plain.canonical, plain.weight.densityOnly()));
  }
}
