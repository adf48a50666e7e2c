package org.ajimi.detector.families;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.decisions.CopyDecision;
import org.ajimi.detector.decisions.DecisionFile;
import org.ajimi.detector.decisions.RecipeMark;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.project.CacheFile;
import org.ajimi.project.CacheInput;
import org.ajimi.project.CacheOutput;

/**
 * The verdicts of duplicate of the latest {@link FamilySearch}, kept in the cache while the corpus
 * stays the same. They are only shown: nothing is dropped by them.
 */
public record LikelyCopies(Corpus corpus) {
  private static final int MOST = 50;

  /** Another recipe, and the verdict on the two. */
  public record Copy(StoredRecipe stored, PairLabel label, double probability) {}

  /**
   * A verdict, by the recipes' ids.
   *
   * @param twin whether the other is the first recipe of the same content
   */
  record Link(String recipe, String other, boolean twin, PairLabel label, double probability) {
    Link to(String id) {
      return new Link(recipe, id, twin, label, probability);
    }
  }

  /**
   * The likeliest first, without those that a person has split from the recipe. Empty if this
   * version of the corpus has not been searched.
   */
  public Optional<List<Copy>> of(Recipe recipe) {
    return file()
        .read(corpus.version().name(), LikelyCopies::read)
        .map(links -> copies(recipe, linksOf(recipe.id(), links)));
  }

  private List<Copy> copies(Recipe recipe, List<Link> links) {
    List<CopyDecision> decisions = new DecisionFile(corpus.project()).read();
    RecipeMark own = RecipeMark.of(recipe);
    return links.stream()
        .sorted(Comparator.comparing(Link::label).thenComparingDouble(link -> -link.probability))
        .limit(MOST)
        .map(link -> new Copy(corpus.get(link.other), link.label, link.probability))
        .filter(
            copy -> {
              RecipeMark other = RecipeMark.of(copy.stored.recipe());
              return decisions.stream().noneMatch(decision -> decision.separates(own, other));
            })
        .toList();
  }

  private static List<Link> linksOf(String id, List<Link> all) {
    String firstTwin =
        all.stream()
            .filter(link -> link.twin && link.recipe.equals(id))
            .map(Link::other)
            .findAny()
            .orElse(id);
    Map<String, Link> byOther = new LinkedHashMap<>();
    for (Link link : all) {
      if (link.recipe.equals(id)) {
        byOther.putIfAbsent(link.other, link);
      } else if (link.other.equals(id) || link.twin && link.other.equals(firstTwin)) {
        byOther.putIfAbsent(link.recipe, link.to(link.recipe));
      }
    }
    return List.copyOf(byOther.values());
  }

  void save(String corpusVersion, List<Link> links) {
    file().write(corpusVersion, out -> write(out, links));
  }

  private static void write(CacheOutput out, List<Link> links) throws IOException {
    out.putInt(links.size());
    for (Link link : links) {
      out.putText(link.recipe);
      out.putText(link.other);
      out.putInt(link.twin ? 1 : 0);
      out.putText(link.label.name());
      out.putLong(Double.doubleToLongBits(link.probability));
    }
  }

  private static List<Link> read(CacheInput in) throws IOException {
    List<Link> links = new ArrayList<>();
    for (int left = in.nextInt(); left > 0; left--) {
      links.add(
          new Link(
              in.text(),
              in.text(),
              in.nextInt() == 1,
              PairLabel.valueOf(in.text()),
              Double.longBitsToDouble(in.nextLong())));
    }
    return links;
  }

  private CacheFile file() {
    return new CacheFile(corpus.project().cache("copies-v1.bin"));
  }
}
