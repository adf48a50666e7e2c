package org.ajimi.annotation.setup;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.ajimi.annotation.SystemAttributes;
import org.ajimi.core.Digest;
import org.ajimi.core.Problem;

/** Turns rows of recipe, system and text into what a study's form asks about. */
public final class SystemTextItems {
  private SystemTextItems() {}

  /** One item for each of a recipe's distinct texts or, for a preference, for each two of them. */
  public static List<NewItem> of(List<NewItem> rows, boolean compares) {
    Map<List<String>, NewItem> distinct = new LinkedHashMap<>();
    for (NewItem row : rows) {
      String text = Normalizer.normalize(row.text(), Normalizer.Form.NFC).strip();
      distinct.merge(List.of(row.recipe(), text), row, SystemTextItems::joined);
    }
    return compares ? paired(distinct.values()) : List.copyOf(distinct.values());
  }

  private static NewItem joined(NewItem first, NewItem other) {
    Set<String> systems =
        new TreeSet<>(SystemAttributes.in(first.attributes(), SystemAttributes.SYSTEM));
    systems.addAll(SystemAttributes.in(other.attributes(), SystemAttributes.SYSTEM));
    Map<String, String> attributes = new LinkedHashMap<>(other.attributes());
    attributes.putAll(first.attributes());
    attributes.put(SystemAttributes.SYSTEM, String.join("\n", systems));
    return item(first.name(), first, "", attributes);
  }

  /** Titles are taken in the order of their digests, so no side or number tells of a system. */
  private static List<NewItem> paired(Collection<NewItem> titles) {
    Map<String, List<NewItem>> byRecipe = new LinkedHashMap<>();
    titles.forEach(it -> byRecipe.computeIfAbsent(it.recipe(), id -> new ArrayList<>()).add(it));
    List<NewItem> pairs = new ArrayList<>();
    for (List<NewItem> rivals : byRecipe.values()) {
      // An empty title comes first, since an empty rival means that there is none.
      rivals.sort(Comparator.comparing(it -> it.text().isEmpty() ? "" : Digest.hex(it.text(), 8)));
      for (int i = 0; i < rivals.size(); i++) {
        for (NewItem rival : rivals.subList(i + 1, rivals.size())) {
          Map<String, String> attributes = new LinkedHashMap<>(rival.attributes());
          attributes.putAll(rivals.get(i).attributes());
          attributes.put(
              SystemAttributes.RIVAL_SYSTEM,
              rival.attributes().getOrDefault(SystemAttributes.SYSTEM, ""));
          pairs.add(
              item(String.valueOf(pairs.size() + 1), rivals.get(i), rival.text(), attributes));
        }
      }
    }
    if (pairs.isEmpty()) {
      throw Problem.of("No recipe has two different texts to compare.", "異なる文章が 2 つ以上あるレシピがありません。");
    }
    return pairs;
  }

  private static NewItem item(
      String name, NewItem title, String rival, Map<String, String> attributes) {
    return new NewItem(
        name,
        title.recipe(),
        "",
        title.text(),
        rival,
        false,
        Map.of(),
        "",
        attributes,
        title.locateProblem());
  }
}
