package org.ajimi.dictionary.ingredients.clusters;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.ingredients.vectors.NameVectors;

/** Connected components. An edge in either direction connects, and rare names have none. */
final class PublishedLinkage implements Linkage {
  private static final Pattern DROPPED = Pattern.compile("[\\d\\p{P}]");

  private final List<String> cleaned;
  private final List<NameLink> links;

  PublishedLinkage(
      List<NamedCount> names, NameVectors vectors, LinkThresholds thresholds, Progress progress) {
    cleaned = names.stream().map(name -> DROPPED.matcher(name.name()).replaceAll("")).toList();
    links =
        SimilarNamePairs.among(cleaned.subList(0, vectors.size()), vectors, thresholds, progress)
            .stream()
            .sorted(Comparator.comparing(NameLink::evidence, PairEvidence.SUREST_FIRST))
            .toList();
  }

  @Override
  public List<NameLink> links() {
    return links;
  }

  @Override
  public void joinGroups(ConstrainedPartition partition, BiPredicate<Integer, Integer> otherFoods) {
    links.forEach(link -> partition.join(link.a(), link.b()));
  }

  @Override
  public String compared(int name) {
    return cleaned.get(name);
  }

  @Override
  public Optional<LinkReason> writtenReason(int a, int b) {
    return Optional.empty();
  }
}
