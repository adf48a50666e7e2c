package org.ajimi.annotation.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.model.form.Subject;
import org.ajimi.tables.Headers;
import org.ajimi.tables.Json;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/** Reads a campaign's items, or its gold or practice items, from a table. */
public final class ItemTable {
  private static final Map<String, String> HEADERS =
      headers(
          "item 項目 項目ID",
          "recipe recipe_id レシピ レシピID",
          "original original_id オリジナル 元レシピ",
          "text テキスト",
          "system システム",
          "label gold ラベル 正解",
          "feedback 解説");

  private final Path file;
  private final Form form;
  private final Role role;
  private final List<NewItem> items = new ArrayList<>();

  private ItemTable(Path file, Form form, Role role) {
    this.file = file;
    this.form = form;
    this.role = role;
  }

  /** Gold and practice rows give the right answer under {@code label}, or under each question. */
  public static List<NewItem> read(Map<Role, Path> files, Form form, Progress progress) {
    List<NewItem> items = new ArrayList<>();
    new TreeMap<>(files).forEach((role, file) -> items.addAll(read(file, form, role, progress)));
    return items;
  }

  private static List<NewItem> read(Path file, Form form, Role role, Progress progress) {
    if (!role.isData() && Forms.compares(form)) {
      throw Problem.of(
              "a preference has no right answer, so it takes no gold or practice items.",
              "比較には正解がないため、ゴールド項目や練習項目は使えません。")
          .in(file);
    }
    var reading = new ItemTable(file, form, role);
    try (var table =
        TableReader.open(file, header -> HEADERS.containsKey(Headers.key(header)), progress)) {
      table.forEach(
          row -> {
            try {
              reading.items.add(reading.item(row));
            } catch (Problem e) {
              throw e.in(file, row.number());
            }
          });
    }
    if (reading.items.isEmpty()) {
      throw Problem.of("the table has no items.", "表に項目がありません。").in(file);
    }
    return role.isData() && Forms.isForStudies(form)
        ? TitleItems.of(reading.items, form)
        : reading.items;
  }

  private NewItem item(Row row) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> cell : row.cells().properties()) {
      JsonNode value = cell.getValue();
      String text = value.isContainerNode() ? Json.text(value) : value.asText("");
      if (!text.isBlank()) {
        cells.put(HEADERS.getOrDefault(Headers.key(cell.getKey()), cell.getKey()), text);
      }
    }
    boolean pair = form.getSubject() == Subject.PAIR;
    String name = take(cells, "item").strip();
    String recipe = require(cells, "recipe").strip();
    String original = pair ? require(cells, "original").strip() : "";
    if (recipe.equals(original)) {
      throw Problem.of("\"%s\" is paired with itself.", "「%s」が自分自身とペアになっています。", recipe);
    }
    long number = row.number();
    return new NewItem(
        name.isEmpty() ? (role.isData() ? "" : role.key() + "-") + (items.size() + 1) : name,
        recipe,
        original,
        pair ? "" : require(cells, "text"),
        role == Role.PRACTICE,
        role.isData() ? Map.of() : gold(cells),
        role == Role.PRACTICE ? take(cells, "feedback") : "",
        cells,
        problem -> problem.in(file, number));
  }

  private Map<String, String> gold(Map<String, String> cells) {
    Map<String, String> gold = new LinkedHashMap<>();
    for (Question question : form.getQuestions()) {
      boolean underLabel =
          form.getQuestions().size() == 1 && !cells.containsKey(question.getName());
      String label = require(cells, underLabel ? "label" : question.getName());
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

  /** Each group's first word is the column's name, and the others mean the same. */
  private static Map<String, String> headers(String... groups) {
    Map<String, String> headers = new LinkedHashMap<>();
    for (String group : groups) {
      for (String header : group.split(" ")) {
        headers.put(Headers.key(header), group.split(" ")[0]);
      }
    }
    return Map.copyOf(headers);
  }
}
