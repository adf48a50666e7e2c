package org.ajimi.dictionary.ingredients.clusters;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.ingredients.vectors.NameVectors;

/**
 * Names that are written or read the same form groups. A group may then join a commoner one that it
 * resembles, but only one that has joined none itself, so that resemblance makes no chains.
 */
final class GuardedLinkage implements Linkage {
  private final List<NormalisedName> normalised;
  private final NameVectors vectors;
  private final List<NameLink> links = new ArrayList<>();

  GuardedLinkage(
      List<NamedCount> names, NameVectors vectors, LinkThresholds thresholds, Progress progress) {
    this.vectors = vectors;
    progress.begin(say("Finding readings", "読みを調べています"), names.size());
    normalised = names.parallelStream().map(name -> normalise(name, progress)).toList();
    linkEqual(NormalisedName::sound, true);
    linkEqual(NormalisedName::spelling, false);
    List<String> readings =
        normalised.stream().limit(vectors.size()).map(NormalisedName::reading).toList();
    for (NameLink link : SimilarNamePairs.among(readings, vectors, thresholds, progress)) {
      if (writtenReason(link.a(), link.b()).isEmpty()) {
        links.add(link);
      }
    }
    links.sort(
        Comparator.comparing(NameLink::evidence, PairEvidence.SUREST_FIRST)
            .thenComparingInt(NameLink::a)
            .thenComparingInt(NameLink::b));
  }

  private static NormalisedName normalise(NamedCount name, Progress progress) {
    progress.advance(1);
    return NormalisedName.of(name.name());
  }

  /** Equal spellings nearly always sound the same, but kuromoji may split the two differently. */
  private void linkEqual(Function<NormalisedName, String> key, boolean sameSound) {
    Map<String, List<Integer>> earlier = new HashMap<>();
    for (int b = 0; b < normalised.size(); b++) {
      List<Integer> equal =
          earlier.computeIfAbsent(key.apply(normalised.get(b)), k -> new ArrayList<>());
      for (int a : equal) {
        LinkReason reason = writtenReason(a, b).orElseThrow();
        if (reason.isWritten()
            && normalised.get(a).sound().equals(normalised.get(b).sound()) == sameSound) {
          double ratio = RatcliffObershelp.larger(compared(a), compared(b));
          links.add(new NameLink(a, b, new PairEvidence(reason, vectors.cosine(a, b), ratio)));
        }
      }
      equal.add(b);
    }
  }

  @Override
  public List<NameLink> links() {
    return links;
  }

  @Override
  public void joinGroups(ConstrainedPartition partition, BiPredicate<Integer, Integer> otherFoods) {
    BiPredicate<Integer, Integer> barred = otherFoods.or(this::isBarred);
    List<NameLink> similar = new ArrayList<>();
    for (NameLink link : links) {
      if (link.evidence().reason().isWritten()) {
        partition.join(link.a(), link.b(), barred);
      } else {
        similar.add(link);
      }
    }
    Map<Integer, List<Integer>> candidates = new TreeMap<>();
    for (NameLink link : similar) {
      int a = commonest(partition, link.a());
      int b = commonest(partition, link.b());
      candidates.computeIfAbsent(Math.max(a, b), rarer -> new ArrayList<>()).add(Math.min(a, b));
    }
    var joined = new BitSet();
    candidates.forEach(
        (rarer, commoner) -> {
          for (int target : commoner) {
            if (!joined.get(target) && partition.join(target, rarer, barred)) {
              joined.set(rarer);
              return;
            }
          }
        });
  }

  private static int commonest(ConstrainedPartition partition, int name) {
    return partition.members(name).stream().min(Integer::compare).orElseThrow();
  }

  /** Names that only the dictionary knows are numbered after the corpus's. */
  private boolean isBarred(int a, int b) {
    return Math.max(a, b) < normalised.size()
        && MergeGuards.obstacle(normalised.get(a), normalised.get(b)).isPresent();
  }

  @Override
  public String compared(int name) {
    return normalised.get(name).reading();
  }

  @Override
  public Optional<LinkReason> writtenReason(int a, int b) {
    NormalisedName one = normalised.get(a);
    NormalisedName other = normalised.get(b);
    return MergeGuards.obstacle(one, other)
        .or(() -> MergeGuards.agreement(one, other))
        .or(
            () ->
                Optional.of(LinkReason.OTHER_WORD)
                    .filter(r -> !MergeGuards.differSlightly(one, other)));
  }
}
