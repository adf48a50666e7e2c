package org.ajimi.dictionary.ingredients.clusters;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.core.NamedCount;

/** What lies just outside a cluster: names ruled out, names spelt alike, and names used alike. */
record ClusterNeighbours(
    Clustering clustering, NumberedNames numbered, ConstrainedPartition partition) {
  private static final int SPELT_ALIKE = 8;
  private static final int USED_ALIKE = 6;
  private static final double LOOSE_RATIO = 0.7;

  /** The vectors of rarer names lie close to everything. */
  private static final int MIN_RECIPES = 5;

  /** On a small corpus, most vectors have at least this cosine, and so tell nothing. */
  private static final double UNTRAINED = 0.98;

  List<ClusterMember> of(int head) {
    Map<Integer, ClusterMember> near = new LinkedHashMap<>();
    for (int member : partition.members(head)) {
      for (int other : partition.forbiddenTo(member)) {
        near.putIfAbsent(other, member(other, member, LinkReason.NEVER));
      }
    }
    if (head < clustering.names.size()) {
      speltLike(head).forEach(n -> near.putIfAbsent(n, withReason(n, head, LinkReason.LOOKS)));
      usedLike(head).forEach(n -> near.putIfAbsent(n, withReason(n, head, LinkReason.USAGE)));
    }
    return near.values().stream().sorted(Comparator.comparingInt(ClusterNeighbours::rank)).toList();
  }

  /** Forbidden merges and guards first, then what may still be merged, then mere look-alikes. */
  private static int rank(ClusterMember member) {
    return switch (member.link().orElseThrow().evidence().reason()) {
      case NEVER, OPPOSITE, HOMOPHONE -> 0;
      case APPROVED, SPELLING, READING, SOUND, SIMILAR, LOOKS -> 1;
      case OTHER_WORD -> 2;
      case USAGE -> 3;
    };
  }

  private IntStream outside(int head, int limit) {
    return IntStream.range(0, limit).filter(n -> partition.group(n) != partition.group(head));
  }

  /** The commonest spelling stands for each other cluster. */
  private IntStream speltLike(int head) {
    Set<Integer> seen = new HashSet<>();
    return outside(head, clustering.names.size())
        .filter(name -> looksLike(head, name) && seen.add(partition.group(name)))
        .limit(SPELT_ALIKE);
  }

  /** A name's last word says what kind of thing it is, so a common ending counts. */
  private boolean looksLike(int a, int b) {
    String one = numbered.get(a).name();
    String other = numbered.get(b).name();
    return clustering.linkage.compared(a).equals(clustering.linkage.compared(b))
        || one.endsWith(other)
        || other.endsWith(one)
        || RatcliffObershelp.ratio(one, other) > LOOSE_RATIO;
  }

  private IntStream usedLike(int head) {
    var cosines =
        outside(head, head < clustering.vectors.size() ? clustering.vectors.size() : 0)
            .filter(n -> numbered.get(n).count() >= MIN_RECIPES)
            .mapToObj(n -> Map.entry(n, clustering.vectors.cosine(head, n).orElseThrow()))
            .toList();
    if (2 * cosines.stream().filter(entry -> entry.getValue() > UNTRAINED).count()
        > cosines.size()) {
      return IntStream.empty();
    }
    return cosines.stream()
        .filter(entry -> entry.getValue() > clustering.thresholds.cosine())
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(USED_ALIKE)
        .mapToInt(Map.Entry::getKey);
  }

  /** "A word differs" is reported only for a name that is spelt alike. */
  private ClusterMember withReason(int name, int head, LinkReason likeness) {
    Optional<LinkReason> writtenReason = clustering.linkage.writtenReason(name, head);
    return member(
        name,
        head,
        writtenReason
            .filter(r -> likeness == LinkReason.LOOKS || r != LinkReason.OTHER_WORD)
            .orElse(likeness));
  }

  private ClusterMember member(int name, int via, LinkReason reason) {
    NamedCount counted = numbered.get(name);
    var tie =
        new ClusterMember.Link(
            numbered.get(via).name(), clustering.measure(reason, numbered, name, via));
    return new ClusterMember(counted.name(), counted.count(), Optional.of(tie));
  }
}
