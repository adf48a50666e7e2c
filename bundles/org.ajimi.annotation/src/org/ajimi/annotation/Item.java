package org.ajimi.annotation;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Map;
import org.ajimi.project.Sql;

/**
 * What an annotator may know of an item: a recipe with its original, or a recipe with a text.
 *
 * @param id random, so that it gives nothing away
 * @param orderKnown whether the original was certainly posted first
 * @param solution the right label by question; empty unless the item is for practice
 */
public record Item(
    String id,
    String recipe,
    String original,
    boolean orderKnown,
    String text,
    Map<String, String> solution,
    String feedback) {
  public static final String COLUMNS =
      "id, recipe, original, order_known, text, solution, feedback";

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
        TextMaps.parse(row.getString(6)),
        row.getString(7));
  }

  public static void insert(Sql sql, String campaign, Collection<Item> items) throws SQLException {
    sql.updateEach(
        "INSERT INTO item (" + COLUMNS + ", campaign) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        items,
        item ->
            Sql.row(
                item.id,
                item.recipe,
                item.original,
                item.orderKnown,
                item.text,
                TextMaps.json(item.solution),
                item.feedback,
                campaign));
  }
}
