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
import java.util.function.Function;
import org.ajimi.core.Progress;
import org.ajimi.core.Tally;
import org.ajimi.dictionary.ingredients.vectors.Vectors;

/**
 * Names that are written or read the same form groups. A group may then join a commoner one that it
 * resembles, but only one that has joined none itself, so that resemblance makes no chains.
 */
final class GuardedLinkage implements Linkage {
  private final List<Form> forms;
  private final Vectors vectors;
  private final List<Link> links = new ArrayList<>();

  GuardedLinkage(List<Tally> names, Vectors vectors, Thresholds thresholds, Progress progress) {
    this.vectors = vectors;
    progress.begin(say("Finding readings", "読みを調べています"), names.size());
    forms = names.parallelStream().map(name -> form(name, progress)).toList();
    linkEqual(Form::sound, true);
    linkEqual(Form::spelling, false);
    List<String> readings = forms.stream().limit(vectors.size()).map(Form::reading).toList();
    for (Link link : SimilarPairs.among(readings, vectors, thresholds, progress)) {
      if (verdict(link.a(), link.b()).isEmpty()) {
        links.add(link);
      }
    }
    links.sort(
        Comparator.comparing(Link::evidence, Evidence.SUREST_FIRST)
            .thenComparingInt(Link::a)
            .thenComparingInt(Link::b));
  }

  private static Form form(Tally name, Progress progress) {
    progress.advance(1);
    return Form.of(name.name());
  }

  /** Equal spellings nearly always sound the same, but kuromoji may split the two differently. */
  private void linkEqual(Function<Form, String> key, boolean sameSound) {
    Map<String, List<Integer>> earlier = new HashMap<>();
    for (int b = 0; b < forms.size(); b++) {
      List<Integer> equal =
          earlier.computeIfAbsent(key.apply(forms.get(b)), k -> new ArrayList<>());
      for (int a : equal) {
        Reason reason = verdict(a, b).orElseThrow();
        if (reason.isWritten() && forms.get(a).sound().equals(forms.get(b).sound()) == sameSound) {
          double ratio = RatcliffObershelp.larger(compared(a), compared(b));
          links.add(new Link(a, b, new Evidence(reason, vectors.cosine(a, b), ratio)));
        }
      }
      equal.add(b);
    }
  }

  @Override
  public List<Link> links() {
    return links;
  }

  @Override
  public void grow(Partition partition) {
    List<Link> resemblances = new ArrayList<>();
    for (Link link : links) {
      if (link.evidence().reason().isWritten()) {
        partition.join(link.a(), link.b(), this::isBarred);
      } else {
        resemblances.add(link);
      }
    }
    Map<Integer, List<Integer>> wishes = new TreeMap<>();
    for (Link link : resemblances) {
      int a = commonest(partition, link.a());
      int b = commonest(partition, link.b());
      wishes.computeIfAbsent(Math.max(a, b), rarer -> new ArrayList<>()).add(Math.min(a, b));
    }
    var joined = new BitSet();
    wishes.forEach(
        (rarer, commoner) -> {
          for (int host : commoner) {
            if (!joined.get(host) && partition.join(host, rarer, this::isBarred)) {
              joined.set(rarer);
              return;
            }
          }
        });
  }

  private static int commonest(Partition partition, int name) {
    return partition.members(name).stream().min(Integer::compare).orElseThrow();
  }

  /** Names that only the dictionary knows are numbered past the forms. */
  private boolean isBarred(int a, int b) {
    return Math.max(a, b) < forms.size() && Guards.bar(forms.get(a), forms.get(b)).isPresent();
  }

  @Override
  public String compared(int name) {
    return forms.get(name).reading();
  }

  @Override
  public Optional<Reason> verdict(int a, int b) {
    Form one = forms.get(a);
    Form other = forms.get(b);
    return Guards.bar(one, other)
        .or(() -> Guards.agreement(one, other))
        .or(() -> Optional.of(Reason.OTHER_WORD).filter(r -> !Guards.differSlightly(one, other)));
  }
}
