package org.ajimi.dictionary.ingredients.clusters;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.TermHierarchy;
import org.ajimi.dictionary.ingredients.clusters.ClusterMember.Link;

/** Every name's cluster under one state of the dictionary. Any thread may read it. */
public final class Clusters {
  private final Clustering clustering;
  private final DictionarySnapshot dictionary;
  private final NumberedNames numbered;
  private final ConstrainedPartition partition;

  /** Each approved group, canonical form first, by the number of each of its names. */
  private final Map<Integer, List<Integer>> approved = new HashMap<>();

  /** The names that have a broader or a narrower term. */
  private final BitSet placed = new BitSet();

  private final List<Cluster> all;

  Clusters(Clustering clustering, DictionarySnapshot dictionary) {
    this.clustering = clustering;
    this.dictionary = dictionary;
    numbered = new NumberedNames(clustering, dictionary);
    partition = new ConstrainedPartition(numbered.size());
    for (List<String> spellings : dictionary.groups().values()) {
      List<Integer> group = spellings.stream().map(numbered::number).toList();
      TermHierarchy tree = dictionary.hierarchy();
      boolean inTree = tree.broader(spellings.get(0)).isPresent() || tree.isKind(spellings.get(0));
      for (int name : group) {
        partition.join(group.get(0), name);
        approved.put(name, group);
        placed.set(name, inTree);
      }
    }
    for (DictionaryLine line : dictionary.lines(DictionaryLine.Verb.APART)) {
      partition.forbid(numbered.number(line.name()), numbered.number(line.other()));
    }
    clustering.linkage.joinGroups(partition, this::areOtherFoods);
    all =
        IntStream.range(0, numbered.size())
            .map(partition::group)
            .distinct()
            .mapToObj(this::buildCluster)
            .toList();
  }

  /** Whether the dictionary's tree has the two names in different places. */
  private boolean areOtherFoods(int a, int b) {
    return placed.get(a) && placed.get(b) && !approvedWith(a).equals(approvedWith(b));
  }

  public DictionarySnapshot dictionary() {
    return dictionary;
  }

  /**
   * In the order of their commonest names, which an edit seldom changes. A name that joins no other
   * is a cluster of one.
   */
  public List<Cluster> all() {
    return all;
  }

  public Cluster of(String name) {
    return buildCluster(
        numbered
            .find(name)
            .orElseThrow(
                () ->
                    Problem.of(
                        "no recipe lists \"%s\". 'ajimi ingredients names' shows the names.",
                        "「%s」を使うレシピはありません。名前は 'ajimi ingredients names' で確認できます。", name)));
  }

  /** Names outside the cluster that a curator may want to see, each with its relation to it. */
  public List<ClusterMember> near(Cluster cluster) {
    return new ClusterNeighbours(clustering, numbered, partition)
        .of(numbered.number(cluster.name()));
  }

  /** Searches breadth first from the cluster's name, so that each member has the shortest path. */
  private Cluster buildCluster(int name) {
    int head = head(partition.members(name));
    Map<Integer, Link> ties = new TreeMap<>();
    var waiting = new ArrayDeque<>(List.of(head));
    int others = partition.members(name).size() - 1;
    while (ties.size() < others) {
      int via = waiting.remove();
      for (NameLink link : linksFrom(via)) {
        int next = link.other(via);
        if (next != head
            && partition.group(next) == partition.group(head)
            && !ties.containsKey(next)) {
          ties.put(next, new Link(numbered.get(via).name(), link.evidence()));
          waiting.add(next);
        }
      }
    }
    List<ClusterMember> members = new ArrayList<>(List.of(member(head, Optional.empty())));
    // The dictionary's spellings that no recipe uses would bury the ones that are to be decided.
    boolean listed = partition.members(name).stream().anyMatch(it -> numbered.get(it).count() > 0);
    ties.keySet().removeIf(number -> listed && numbered.get(number).count() == 0);
    ties.forEach((number, tie) -> members.add(member(number, Optional.of(tie))));
    return new Cluster(members);
  }

  private int head(List<Integer> members) {
    return members.stream()
        .filter(approved::containsKey)
        .min(Integer::compare)
        .map(name -> approvedWith(name).get(0))
        .orElseGet(() -> members.stream().min(Integer::compare).orElseThrow());
  }

  private List<Integer> approvedWith(int name) {
    return approved.getOrDefault(name, List.of());
  }

  private List<NameLink> linksFrom(int via) {
    List<NameLink> links = new ArrayList<>();
    for (int name : approvedWith(via)) {
      links.add(
          new NameLink(via, name, clustering.measure(LinkReason.APPROVED, numbered, via, name)));
    }
    links.addAll(clustering.linksOf(via));
    return links;
  }

  private ClusterMember member(int number, Optional<Link> tie) {
    return new ClusterMember(numbered.get(number).name(), numbered.get(number).count(), tie);
  }
}
