package org.ajimi.annotation;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ajimi.core.Problem;
import org.ajimi.project.Sql;

/**
 * What an annotator may know of an item: a recipe with its original, or a recipe with a text.
 *
 * @param id random, so that it gives nothing away
 * @param orderKnown whether the original was certainly posted first
 * @param rival what the text is compared with; empty if there is none
 * @param solution the right label by question; empty unless the item is for practice
 */
public record Item(
    String id,
    String recipe,
    String original,
    boolean orderKnown,
    String text,
    String rival,
    Map<String, String> solution,
    String feedback) {
  public static final String COLUMNS =
      "id, recipe, original, order_known, text, rival, solution, feedback";

  /** Its text, or both of them. */
  public String wording() {
    String layout = (text + rival).contains("\n") ? "A:\n%s\n\nB:\n%s" : "A: %s\nB: %s";
    return rival.isEmpty() ? text : layout.formatted(text, rival);
  }

  public static Item read(Sql sql, String id) throws SQLException {
    return sql.first("SELECT " + COLUMNS + " FROM item WHERE id = ?", Item::from, id)
        .orElseThrow(
            () ->
                Problem.of(
                    "That item is not among yours. Reload the campaign.",
                    "この項目は担当に含まれていません。キャンペーンを再読み込みしてください。"));
  }

  public static List<Item> all(Sql sql, String campaign) throws SQLException {
    return sql.list("SELECT " + COLUMNS + " FROM item WHERE campaign = ?", Item::from, campaign);
  }

  public Item withTexts(String newText, String newRival) {
    return new Item(id, recipe, original, orderKnown, newText, newRival, solution, feedback);
  }

  public Item withRecipes(UnaryOperator<String> ids) {
    return new Item(
        id, ids.apply(recipe), ids.apply(original), orderKnown, text, rival, solution, feedback);
  }

  public boolean isPractice() {
    return !solution.isEmpty();
  }

  /** Reads a row that starts with {@link #COLUMNS}. */
  public static Item from(ResultSet row) throws SQLException {
    return new Item(
        row.getString(1),
        row.getString(2),
        row.getString(3),
        row.getBoolean(4),
        row.getString(5),
        row.getString(6),
        TextMaps.parse(row.getString(7)),
        row.getString(8));
  }

  public static void insert(Sql sql, String campaign, Collection<Item> items) throws SQLException {
    sql.insertInOrder(
        "INSERT INTO item (" + COLUMNS + ", campaign) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        items,
        Comparator.comparing(Item::id),
        item ->
            Sql.row(
                item.id,
                item.recipe,
                item.original,
                item.orderKnown,
                item.text,
                item.rival,
                TextMaps.json(item.solution),
                item.feedback,
                campaign));
  }
}
