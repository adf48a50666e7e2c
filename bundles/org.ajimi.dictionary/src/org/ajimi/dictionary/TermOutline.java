package org.ajimi.dictionary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.text.KanaNormaliser;

/** A dictionary's tree as the rows of an outline, in which some terms are open. */
public final class TermOutline {
  /**
   * @param term empty for the row that holds the terms with no place in the tree
   * @param narrower how many terms are directly under it
   */
  public record Row(String term, int depth, int narrower, boolean open) {}

  private final TermHierarchy tree;
  private final Set<String> open;
  private final Comparator<String> order;
  private final List<Row> rows = new ArrayList<>();

  /** With a text, only these are listed: the terms that hold it, and those above them. */
  private final Set<String> found = new HashSet<>();

  private final Set<String> aboveFound = new HashSet<>();

  private TermOutline(TermHierarchy tree, Set<String> open, Map<String, Integer> uses) {
    this.tree = tree;
    this.open = open;
    order =
        Comparator.<String>comparingInt(term -> -uses.getOrDefault(term, 0))
            .thenComparing(Comparator.naturalOrder());
  }

  /** Siblings come with the most used first. A text opens the way to each name that holds it. */
  public static List<Row> of(
      DictionarySnapshot dictionary, Set<String> open, Map<String, Integer> uses, String text) {
    TermHierarchy tree = dictionary.hierarchy();
    var outline = new TermOutline(tree, open, uses);
    List<String> terms = tree.terms();
    String part = folded(text);
    for (String term : part.isEmpty() ? List.<String>of() : terms) {
      if (dictionary.group(term).stream().anyMatch(name -> folded(name).contains(part))) {
        outline.found.add(term);
        outline.aboveFound.addAll(tree.ancestors(term));
      }
    }
    Map<Boolean, List<String>> tops =
        terms.stream()
            .filter(term -> tree.broader(term).isEmpty())
            .collect(Collectors.partitioningBy(tree::isKind));
    List<String> loose = tops.getOrDefault(false, List.of());
    if (loose.stream().anyMatch(outline.found::contains)) {
      outline.aboveFound.add("");
    }
    outline.addAll(tops.getOrDefault(true, List.of()), 0, part.isEmpty());
    if (!loose.isEmpty() && (part.isEmpty() || outline.aboveFound.contains(""))) {
      outline.add("", loose, 0);
    }
    return outline.rows;
  }

  private static String folded(String text) {
    return KanaNormaliser.katakana(DictionaryLine.key(text));
  }

  private void addAll(List<String> terms, int depth, boolean all) {
    terms.stream()
        .filter(term -> all || found.contains(term) || aboveFound.contains(term))
        .sorted(order)
        .forEach(term -> add(term, tree.narrower(term), depth));
  }

  private void add(String term, List<String> narrower, int depth) {
    boolean shown = !narrower.isEmpty() && (open.contains(term) || aboveFound.contains(term));
    rows.add(new Row(term, depth, narrower.size(), shown));
    if (shown) {
      addAll(narrower, depth + 1, open.contains(term));
    }
  }
}
