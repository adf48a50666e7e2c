package org.ajimi.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;
import org.ajimi.tables.Json;

/** Converts between a recipe and its JSON Lines form, which import has checked already. */
public final class RecipeJson {
  public static final String NAME = "name";
  public static final String AMOUNT = "amount";

  private RecipeJson() {}

  public static Recipe read(JsonNode json) {
    List<Ingredient> ingredients = new ArrayList<>();
    for (JsonNode line : json.path(RecipeField.INGREDIENTS.key())) {
      ingredients.add(new Ingredient(line.path(NAME).asText(""), line.path(AMOUNT).asText("")));
    }
    RecipePosting posting = posting(json);
    JsonNode reports = json.path(RecipeField.REPORTS.key());
    return new Recipe(
        posting.id(),
        text(json, RecipeField.TITLE),
        text(json, RecipeField.SUMMARY),
        ingredients,
        steps(json),
        posting.author(),
        posting.posted(),
        reports.isNumber() ? OptionalInt.of(reports.intValue()) : OptionalInt.empty(),
        text(json, RecipeField.CATEGORY),
        text(json, RecipeField.IMAGE));
  }

  public static RecipePosting posting(JsonNode json) {
    String posted = text(json, RecipeField.POSTED);
    return new RecipePosting(
        text(json, RecipeField.ID),
        text(json, RecipeField.AUTHOR),
        posted.isEmpty() ? Optional.empty() : Optional.of(DateParser.posted(posted)));
  }

  public static List<String> steps(JsonNode json) {
    JsonNode list = json.path(RecipeField.STEPS.key());
    List<String> steps = new ArrayList<>(list.size());
    for (int i = 0; i < list.size(); i++) {
      steps.add(list.path(i).asText());
    }
    return steps;
  }

  /**
   * The recipe's own text: the id, title, summary, ingredients and steps, and nothing of the
   * poster.
   */
  public static ObjectNode text(Recipe recipe) {
    ObjectNode json = Json.object();
    json.put(RecipeField.ID.key(), recipe.id());
    json.put(RecipeField.TITLE.key(), recipe.title());
    json.put(RecipeField.SUMMARY.key(), recipe.summary());
    var ingredients = json.putArray(RecipeField.INGREDIENTS.key());
    for (Ingredient line : recipe.ingredients()) {
      ingredients.addObject().put(NAME, line.name()).put(AMOUNT, line.amount());
    }
    var steps = json.putArray(RecipeField.STEPS.key());
    recipe.steps().forEach(steps::add);
    return json;
  }

  private static String text(JsonNode json, RecipeField field) {
    return json.path(field.key()).asText("");
  }
}
