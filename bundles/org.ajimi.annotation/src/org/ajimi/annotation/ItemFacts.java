package org.ajimi.annotation;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ajimi.core.KeyedEnum;
import org.ajimi.project.Sql;

/**
 * The data of an item that is hidden from annotators.
 *
 * @param item the {@link Item#id}
 * @param name the lead's own id for it, which commands and exports use
 * @param position its row among the campaign's items, from 0
 * @param gold the right label by question, for a gold item
 * @param attributes its other columns, such as {@code system} or {@code text_similarity}
 */
public record ItemFacts(
    String item,
    String name,
    int position,
    Role role,
    Map<String, String> gold,
    Map<String, String> attributes) {
  /** The attribute that holds the burst group of the later recipe's author. */
  public static final String GROUP = "group";

  private static final String SELECT =
      "SELECT item, name, place, role, gold, attributes FROM item_fact WHERE campaign = ?";

  /** Who gets an item, and what its answers are for. */
  public enum Role implements KeyedEnum {
    /** Everyone labels it, which measures agreement. */
    SHARED,
    /** One annotator labels it. */
    SINGLE,
    /** Everyone labels it unawares, which measures accuracy. */
    GOLD,
    /** Everyone labels it first, and is told the answer. */
    PRACTICE;

    /** Whether its labels are the campaign's data, rather than a test of the annotators. */
    public boolean isData() {
      return this == SHARED || this == SINGLE;
    }
  }

  /** Without the attributes, any of which could name a system. */
  public ItemFacts blind() {
    return new ItemFacts(item, name, position, role, gold, Map.of());
  }

  /** In the order of the campaign's items. */
  public static List<ItemFacts> of(Sql sql, String campaign) throws SQLException {
    return sql.list(SELECT + " ORDER BY place", ItemFacts::from, campaign);
  }

  /** One item, without reading the others. It has no attributes, as a study may be open. */
  public static ItemFacts named(Campaign campaign, String name) {
    return campaign
        .asLead()
        .read(
            sql ->
                sql.first(SELECT + " AND name = ?", ItemFacts::from, campaign.id(), name.strip()))
        .orElseThrow(() -> campaign.lacksItem(name))
        .blind();
  }

  private static ItemFacts from(ResultSet row) throws SQLException {
    return new ItemFacts(
        row.getString(1),
        row.getString(2),
        row.getInt(3),
        Role.valueOf(row.getString(4).toUpperCase(Locale.ROOT)),
        TextMaps.parse(row.getString(5)),
        TextMaps.parse(row.getString(6)));
  }

  public static void insert(Sql sql, String campaign, Collection<ItemFacts> all)
      throws SQLException {
    sql.insertInOrder(
        "INSERT INTO item_fact VALUES (?, ?, ?, ?, ?, ?, ?)",
        all,
        Comparator.comparing(ItemFacts::item),
        facts ->
            Sql.row(
                facts.item,
                campaign,
                facts.name,
                facts.position,
                facts.role.key(),
                TextMaps.json(facts.gold),
                TextMaps.json(facts.attributes)));
  }
}
