package org.ajimi.annotation.exchange.packages;

import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.PurgedCampaigns;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.core.Digest;
import org.ajimi.project.Sql;

/** A campaign's items and recipes, as they may be shown outside the lead's project. */
public final class BlindItems {
  private static final int RECIPES_PER_READ = 200;

  private final Campaign campaign;
  private final Map<String, Item> items = new TreeMap<>();

  /** For each recipe, where it is first used among the items in the order of their random ids. */
  private final Map<String, String> firstUses = new HashMap<>();

  public BlindItems(Campaign campaign) {
    this.campaign = PurgedCampaigns.refuse(campaign.asLead());

    campaign.read(sql -> Item.all(sql, campaign.id())).forEach(item -> items.put(item.id(), item));
    for (Item item : items.values()) {
      firstUses.putIfAbsent(item.recipe(), item.id() + " recipe");
      firstUses.putIfAbsent(item.original(), item.id() + " original");
    }
  }

  /** In the order of their random ids, which tells nothing. */
  public List<Item> all() {
    return List.copyOf(items.values());
  }

  /** An annotator's items, in their order. */
  public List<Item> queue(String annotator) {
    return campaign.read(sql -> AssignmentTable.queue(sql, campaign.id(), annotator)).stream()
        .map(items::get)
        .toList();
  }

  /**
   * What a recipe is called in packages, the same in each. Its real id may be the lead's name for
   * the item, and would let an annotator look up its author or its title.
   */
  String alias(String recipe) {
    return recipe.isEmpty() ? "" : "r" + Digest.hex(firstUses.get(recipe), 10);
  }

  /** The items' recipes, in the order in which an annotator's database stores them fastest. */
  List<String> inOrderOfAlias(List<Item> shown) {
    var byAlias = new TreeMap<String, String>();
    recipesOf(shown).forEach(recipe -> byAlias.put(alias(recipe), recipe));
    return List.copyOf(byAlias.values());
  }

  /** Reads a few at a time, so that neither the photos nor the transaction grow large. */
  public Iterator<RecipeSnapshot> snapshots(List<String> recipes) {
    return new Iterator<>() {
      private final Deque<RecipeSnapshot> batch = new ArrayDeque<>();
      private int fetched;

      @Override
      public boolean hasNext() {
        return !batch.isEmpty() || fetched < recipes.size();
      }

      @Override
      public RecipeSnapshot next() {
        if (batch.isEmpty()) {
          int end = Math.min(recipes.size(), fetched + RECIPES_PER_READ);
          batch.addAll(campaign.read(sql -> read(sql, recipes.subList(fetched, end))));
          fetched = end;
        }
        return batch.remove();
      }
    };
  }

  private List<RecipeSnapshot> read(Sql sql, List<String> recipes) throws SQLException {
    List<RecipeSnapshot> snapshots = new ArrayList<>();
    for (String recipe : recipes) {
      snapshots.add(RecipeSnapshot.read(sql, campaign.id(), recipe));
    }
    return snapshots;
  }

  /** The recipes that the items show: each one's original, if it has one, and then its recipe. */
  public static Stream<String> recipesOf(List<Item> items) {
    return items.stream()
        .flatMap(item -> Stream.of(item.original(), item.recipe()))
        .filter(recipe -> !recipe.isEmpty());
  }
}
