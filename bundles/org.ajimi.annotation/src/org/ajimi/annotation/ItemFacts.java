package org.ajimi.annotation;

import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ajimi.project.Sql;

/**
 * What only the lead knows of an item.
 *
 * @param item the {@link Item#id}
 * @param name the lead's own id for it, which commands and exports use
 * @param place its row among the campaign's items, from 0
 * @param gold the right label by question, for a gold item
 * @param attributes its other columns, such as {@code system} or {@code text_similarity}
 */
public record ItemFacts(
    String item,
    String name,
    int place,
    Role role,
    Map<String, String> gold,
    Map<String, String> attributes) {
  /** The attribute that holds the burst group of the later recipe's author. */
  public static final String GROUP = "group";

  /** Who gets an item, and what its answers are for. */
  public enum Role {
    /** Everyone labels it, which measures agreement. */
    SHARED,
    /** One annotator labels it. */
    SINGLE,
    /** Everyone labels it unawares, which measures accuracy. */
    GOLD,
    /** Everyone labels it first, and is told the answer. */
    PRACTICE;

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** Whether its labels are the campaign's data, rather than a test of the annotators. */
    public boolean isData() {
      return this == SHARED || this == SINGLE;
    }
  }

  /** Without the attributes, any of which could name a system. */
  public ItemFacts blind() {
    return new ItemFacts(item, name, place, role, gold, Map.of());
  }

  /** In the order of the campaign's items. */
  public static List<ItemFacts> of(Sql sql, String campaign) throws SQLException {
    return sql.list(
        "SELECT item, name, place, role, gold, attributes FROM item_fact"
            + " WHERE campaign = ? ORDER BY place",
        row ->
            new ItemFacts(
                row.getString(1),
                row.getString(2),
                row.getInt(3),
                Role.valueOf(row.getString(4).toUpperCase(Locale.ROOT)),
                TextMaps.parse(row.getString(5)),
                TextMaps.parse(row.getString(6))),
        campaign);
  }

  public static void insert(Sql sql, String campaign, Collection<ItemFacts> all)
      throws SQLException {
    sql.updateEach(
        "INSERT INTO item_fact VALUES (?, ?, ?, ?, ?, ?, ?)",
        all,
        facts ->
            Sql.row(
                facts.item,
                campaign,
                facts.name,
                facts.place,
                facts.role.key(),
                TextMaps.json(facts.gold),
                TextMaps.json(facts.attributes)));
  }
}
