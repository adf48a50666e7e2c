package org.ajimi.annotation.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.ItemType;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Json;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/** Reads a campaign's items, or its gold or practice items, from a table. */
public final class ItemTableReader {
  private static final List<ColumnHeading> HEADINGS =
      List.of(
          ColumnHeading.ITEM,
          ColumnHeading.RECIPE,
          ColumnHeading.ORIGINAL,
          ColumnHeading.TEXT,
          ColumnHeading.SYSTEM,
          ColumnHeading.LABEL.or("gold 正解"),
          ColumnHeading.of("feedback 解説"));

  private final Path file;
  private final Form form;
  private final ItemType type;
  private final Role role;
  private final List<NewItem> items = new ArrayList<>();

  private ItemTableReader(Path file, Form form, ItemType type, Role role) {
    this.file = file;
    this.form = form;
    this.type = type;
    this.role = role;
  }

  /** Gold and practice rows give the right answer under {@code label}, or under each question. */
  public static List<NewItem> read(
      Map<Role, Path> files, FormSource source, Services services, Progress progress) {
    var types = FormTypes.installed(services);
    Form form = source.checked(types);
    List<NewItem> items = new ArrayList<>();
    new TreeMap<>(files)
        .forEach((role, file) -> items.addAll(read(file, form, types, role, progress)));
    return items;
  }

  private static List<NewItem> read(
      Path file, Form form, FormTypes types, Role role, Progress progress) {
    if (!role.isData() && types.compares(form)) {
      throw Problem.of(
              "a preference has no right answer, so it takes no gold or practice items.",
              "比較には正解がないため、ゴールド項目や練習項目は使えません。")
          .in(file);
    }
    var reading = new ItemTableReader(file, form, types.of(form), role);
    List<ColumnHeading> headings = new ArrayList<>(HEADINGS);
    reading.type.textColumn().map(ColumnHeading::of).ifPresent(headings::add);
    try (var table = TableReader.open(file, ColumnHeading.anyOf(headings), progress)) {
      UnaryOperator<String> names = ColumnHeading.renaming(headings, table.headers());
      table.forEachOrStop(row -> reading.items.add(reading.item(row, names)));
    }
    if (reading.items.isEmpty()) {
      throw Problem.of("the table has no items.", "表に項目がありません。").in(file);
    }
    return role.isData() && reading.type.has(ItemType.Trait.SYSTEM_TEXT)
        ? SystemTextItems.of(reading.items, types.compares(form))
        : reading.items;
  }

  private NewItem item(Row row, UnaryOperator<String> names) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> cell : row.cells().properties()) {
      JsonNode value = cell.getValue();
      String text = value.isContainerNode() ? Json.text(value) : value.asText("");
      if (!text.isBlank()) {
        cells.put(names.apply(cell.getKey()), text);
      }
    }

    String name = take(cells, "item").strip();
    String recipe = require(cells, "recipe").strip();
    String original = type.has(ItemType.Trait.ORIGINAL) ? require(cells, "original").strip() : "";
    if (recipe.equals(original)) {
      throw Problem.of("\"%s\" is paired with itself.", "「%s」が自分自身とペアになっています。", recipe);
    }
    long number = row.number();
    return new NewItem(
        name.isEmpty() ? (role.isData() ? "" : role.key() + "-") + (items.size() + 1) : name,
        recipe,
        original,
        type.textColumn().map(column -> text(cells, column)).orElse(""),
        role == Role.PRACTICE,
        role.isData() ? Map.of() : gold(cells),
        role == Role.PRACTICE ? take(cells, "feedback") : "",
        cells,
        problem -> problem.in(file, number));
  }

  /** The cell stays among the attributes for exports, unless a system wrote it. */
  private String text(Map<String, String> cells, String column) {
    String cell = require(cells, column).strip();
    if (!type.has(ItemType.Trait.SYSTEM_TEXT)) {
      cells.put(column, cell);
    }
    return cell;
  }

  private Map<String, String> gold(Map<String, String> cells) {
    Map<String, String> gold = new LinkedHashMap<>();
    for (Question question : form.getQuestions()) {
      String column = columnOf(question, cells);
      boolean underLabel = form.getQuestions().size() == 1 && !cells.containsKey(column);
      String label = require(cells, underLabel ? "label" : column);
      gold.put(question.getName(), Forms.named(question.getChoices(), label).getName());
    }
    return gold;
  }

  private static String require(Map<String, String> cells, String column) {
    if (!cells.containsKey(column)) {
      throw Problem.of("the column \"%s\" is missing or empty.", "列「%s」がないか、空です。", column);
    }
    return take(cells, column);
  }

  private static String take(Map<String, String> cells, String column) {
    String text = cells.getOrDefault(column, "");
    cells.remove(column);
    return text;
  }

  /** The column that is headed by the question's name or wording, or else its name. */
  private static String columnOf(Question question, Map<String, String> cells) {
    return cells.containsKey(question.getName())
        ? question.getName()
        : cells.keySet().stream()
            .filter(header -> Forms.goesBy(question, header))
            .findFirst()
            .orElse(question.getName());
  }
}
