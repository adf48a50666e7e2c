package org.ajimi.corpus.importing;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ajimi.core.Problem;
import org.ajimi.corpus.DateParser;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.tables.Json;

/** Turns one row into a recipe in the JSON Lines form, or says what is wrong with it. */
final class RowConversion {
  private static final int MAX_NAME_LENGTH = 1000;
  private static final int MAX_ENTRIES = 10_000;
  private static final int MAX_COUNT = 999_999_999;
  private static final Pattern UNKNOWN =
      Pattern.compile("(?iU)\\s*+(|-|n/?a|na[nt]|null|none|\\\\N|不明)\\s*");
  private static final Pattern COUNT =
      Pattern.compile("(\\d{1,9}|\\d{1,3}(?:[, ]\\d{3}){1,2})(?:\\.0{1,2})?\\s*件?");

  private final ObjectNode recipe = Json.object();

  /** Ingredients and amounts by the number in their header, so that 分量3 goes with 材料3. */
  private final Map<String, List<ObjectNode>> named = new HashMap<>();

  private final Map<String, List<JsonNode>> amounts = new HashMap<>();

  private RowConversion() {}

  static ObjectNode convert(ObjectNode cells, ColumnMapping mapping) {
    ObjectNode recipe = draft(cells, mapping);
    if (recipe.path(RecipeField.TITLE.key()).asText().isBlank()) {
      throw Problem.of("the title is empty. Every recipe needs one.", "タイトルが空です。タイトルは必須です。");
    }
    return recipe;
  }

  static ObjectNode draft(ObjectNode cells, ColumnMapping mapping) {
    var row = new RowConversion();
    for (Map.Entry<String, JsonNode> cell : cells.properties()) {
      try {
        row.take(cell.getKey(), mapping.targetOf(cell.getKey()), cell.getValue());
      } catch (Problem e) {
        throw new Problem(say("column %s: %s", "列 %s: %s", cell.getKey(), e.getMessage()), e);
      }
    }

    row.amounts.forEach(row::attachAmounts);
    return row.recipe;
  }

  private void take(String header, ColumnTarget target, JsonNode cell) {
    if (target == ColumnTarget.KEEP) {
      // A kept column must not pass for the field that another column fills.
      recipe.set(RecipeField.withKey(header).isPresent() ? header + " (kept)" : header, cell);
    } else if (!cell.isNull() && target != ColumnTarget.IGNORE) {
      switch (target) {
        case INGREDIENTS -> addIngredients(header, cell);
        case AMOUNTS -> amounts.put(number(header), ListCell.entries(cell, true));
        case STEPS -> addSteps(cell);
        default -> set(target.field().orElseThrow(), cell);
      }
    }
  }

  private void set(RecipeField field, JsonNode cell) {
    String text = text(cell);
    if ((field == RecipeField.POSTED || field == RecipeField.REPORTS) && isUnknown(text)) {
      return;
    }
    JsonNode value =
        switch (field) {
          case ID, AUTHOR, CATEGORY -> TextNode.valueOf(name(text));
          case POSTED -> TextNode.valueOf(DateParser.iso(text));
          case REPORTS -> isCount(cell) ? cell : IntNode.valueOf(count(text));
          default -> TextNode.valueOf(text);
        };
    if (recipe.replace(field.key(), value) != null) {
      throw Problem.of(
          "another column gives the %s too. Choose one of them (in a command, with --column).",
          "別の列にも %s があります。どちらかを選んでください（コマンドでは --column）。", field.key());
    }
  }

  private static boolean isUnknown(String text) {
    return (text.isEmpty() || !Character.isDigit(text.charAt(0)))
        && UNKNOWN.matcher(text).matches();
  }

  private void addIngredients(String header, JsonNode cell) {
    List<ObjectNode> lines = new ArrayList<>();
    for (JsonNode entry : ListCell.entries(cell, true)) {
      if (entry instanceof ObjectNode ingredient) {
        if (!ingredient.has(RecipeJson.NAME)) {
          throw Problem.of("an ingredient has no \"name\".", "\"name\" のない材料があります。");
        }
        text(ingredient.path(RecipeJson.NAME));
        text(ingredient.path(RecipeJson.AMOUNT));
        lines.add(ingredient);
      } else {
        lines.add(Json.object().put(RecipeJson.NAME, text(entry)));
      }
    }
    named.put(number(header), lines);
    checkLength(list(RecipeField.INGREDIENTS).addAll(lines));
  }

  private void attachAmounts(String number, List<JsonNode> entries) {
    List<ObjectNode> lines = named.getOrDefault(number, List.of());
    if (!entries.isEmpty() && entries.size() != lines.size()) {
      throw Problem.of(
          "there are %d amounts for %d ingredients. Give one amount for each.",
          "分量が %d 個、材料が %d 個です。材料ごとに分量を 1 つ書いてください。", entries.size(), lines.size());
    }
    for (int i = 0; i < entries.size(); i++) {
      lines.get(i).put(RecipeJson.AMOUNT, text(entries.get(i)));
    }
  }

  private static String number(String header) {
    var digits = new StringBuilder();
    for (char c : header.toCharArray()) {
      if (Character.isDigit(c)) {
        digits.append(Character.digit(c, 10));
      }
    }
    return digits.toString();
  }

  private void addSteps(JsonNode cell) {
    ArrayNode steps = list(RecipeField.STEPS);
    ListCell.entries(cell, false).forEach(entry -> steps.add(text(entry)));
    checkLength(steps);
  }

  private ArrayNode list(RecipeField field) {
    return recipe.get(field.key()) instanceof ArrayNode list ? list : recipe.putArray(field.key());
  }

  private static void checkLength(ArrayNode list) {
    if (list.size() > MAX_ENTRIES) {
      throw Problem.of("the list has over %,d entries.", "リストが %,d 項目を超えています。", MAX_ENTRIES);
    }
  }

  private static String text(JsonNode cell) {
    if (cell.isContainerNode()) {
      throw Problem.of(
          "text is expected here, not a list or an object.", "ここにはリストやオブジェクトではなく文字列が必要です。");
    }
    return cell.asText("");
  }

  private static String name(String text) {
    if (text.length() > MAX_NAME_LENGTH) {
      throw Problem.of("the text has over %,d characters.", "%,d 文字を超えています。", MAX_NAME_LENGTH);
    }
    return text.strip();
  }

  private static boolean isCount(JsonNode cell) {
    return cell instanceof IntNode && cell.intValue() >= 0 && cell.intValue() <= MAX_COUNT;
  }

  private static int count(String text) {
    var count = COUNT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
    if (!count.matches()) {
      throw Problem.of(
          "\"%s\" is not a count. Write a whole number of 0 or more.",
          "「%s」は件数ではありません。0 以上の整数を書いてください。", text);
    }
    return Integer.parseInt(count.group(1).replaceAll("[, ]", ""));
  }
}
