package org.ajimi.detector.families;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.detector.decisions.StandingDecisions;

/**
 * Works out which of a family's copies go. One goes if a person has accepted it, or by a verdict of
 * its own, with nothing to hold it, against the keeper or a better copy that stays.
 *
 * @param copies the best first
 */
record FamilyDrops(CopyGraph graph, StandingDecisions decisions, int keeper, List<Integer> copies) {
  /** How many staying twins of other titles a copy is tried against, which bounds the work. */
  private static final int TWINS_TRIED = 32;

  CopyFamily family() {
    Map<Integer, CopyLink> exact = drops(DropLevel.EXACT);
    Map<Integer, CopyLink> partial = drops(DropLevel.PARTIAL);
    return new CopyFamily(
        keeper,
        copies.stream()
            .map(
                copy ->
                    new CopyFamily.Copy(
                        copy,
                        graph.verdict(copy, keeper),
                        isAccepted(copy),
                        Optional.ofNullable(exact.get(copy)),
                        Optional.ofNullable(partial.get(copy))))
            .toList());
  }

  private boolean isAccepted(int copy) {
    var placement = decisions.placements().get(copy);
    return placement != null && placement.accepted();
  }

  private Map<Integer, CopyLink> drops(DropLevel level) {
    Map<Integer, CopyLink> drops = new HashMap<>();
    Set<Integer> staying = new HashSet<>();
    Map<Integer, Map<Object, Integer>> stayingTwins = new HashMap<>();
    for (int copy : copies) {
      Optional<CopyLink> link =
          graph.verdict(copy, keeper).filter(it -> isAccepted(copy) || it.allowsDrop(level));
      if (link.isEmpty()) {
        Map<Object, Integer> twins =
            stayingTwins.computeIfAbsent(graph.content(copy), any -> new LinkedHashMap<>());
        link =
            Stream.concat(twinLinks(copy, twins), graph.links(copy).stream())
                .filter(it -> staying.contains(it.other()) && it.allowsDrop(level))
                .min(CopyLink.STRONGEST_FIRST);
        if (link.isEmpty()) {
          staying.add(copy);
          twins.putIfAbsent(graph.title(copy), copy);
        }
      }
      link.ifPresent(it -> drops.put(copy, it));
    }
    return drops;
  }

  private Stream<CopyLink> twinLinks(int copy, Map<Object, Integer> twinsByTitle) {
    Integer namesake = twinsByTitle.get(graph.title(copy));
    Stream<Integer> tried =
        namesake != null ? Stream.of(namesake) : twinsByTitle.values().stream().limit(TWINS_TRIED);
    return tried.flatMap(twin -> graph.twinLink(copy, twin).stream());
  }
}
