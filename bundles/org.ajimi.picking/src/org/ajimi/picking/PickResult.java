package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;

/**
 * The answer to a cook's list.
 *
 * @param verdicts in the order typed
 * @param nearest the recipes nearest to all the known names, the nearest first
 * @param proposals different dishes to cook, the best first
 */
public record PickResult(
    List<PickVerdict> verdicts, List<NearRecipe> nearest, List<Proposal> proposals) {
  /**
   * A recipe near the list.
   *
   * @param number by which {@link Corpus#get(int...)} gives the whole recipe
   * @param shared the cook's ingredients that it uses
   * @param missing all its other ingredients
   */
  public record NearRecipe(int number, double cosine, List<String> shared, List<String> missing) {}

  /** Names as the current language lists them. */
  public static String listed(List<String> names) {
    return names.isEmpty() ? say("none", "なし") : String.join(say(", ", "、"), names);
  }

  /** The kept words, spelt as typed. */
  public List<String> picked() {
    return verdicts.stream().filter(PickVerdict::kept).map(PickVerdict::typed).toList();
  }

  /** All the other words, unknown ones included. */
  public List<String> dropped() {
    return verdicts.stream().filter(verdict -> !verdict.kept()).map(PickVerdict::typed).toList();
  }

  public List<PickVerdict.Known> known() {
    return only(PickVerdict.Known.class);
  }

  public List<PickVerdict.Unknown> unknown() {
    return only(PickVerdict.Unknown.class);
  }

  /** Reads the recipes of {@link #nearest}, in that order. */
  public List<Recipe> recipes(Corpus corpus) {
    return read(corpus, nearest.stream().mapToInt(NearRecipe::number));
  }

  /** Reads the recipes of {@link #proposals}, in that order. */
  public List<Recipe> proposedRecipes(Corpus corpus) {
    return read(corpus, proposals.stream().mapToInt(Proposal::number));
  }

  private static List<Recipe> read(Corpus corpus, IntStream numbers) {
    return corpus.get(numbers.toArray()).stream().map(StoredRecipe::recipe).toList();
  }

  /** The verdicts of a cook who has chosen a proposal: what it uses is kept, and nothing else. */
  public List<PickVerdict> verdictsFor(Proposal chosen) {
    return verdicts.stream().map(verdict -> verdictFor(chosen, verdict)).toList();
  }

  private PickVerdict verdictFor(Proposal chosen, PickVerdict verdict) {
    String typed = verdict.typed();
    String name = verdict.name();
    if (chosen.uses().contains(typed)) {
      return new PickVerdict.Proposed(typed, name, true, say("In this dish.", "この料理に使います。"));
    }
    Optional<Proposal> other =
        proposals.stream().filter(it -> it.uses().contains(typed)).findFirst();
    if (other.isEmpty() && verdict instanceof PickVerdict.Unknown) {
      return verdict;
    }
    String reason =
        other
            .map(it -> say("For %s.", "「%s」に使えます。", it.dish().orElse(it.title())))
            .orElse(say("No proposal uses it.", "どの提案でも使いません。"));
    return new PickVerdict.Proposed(typed, name, false, reason);
  }

  private <T extends PickVerdict> List<T> only(Class<T> kind) {
    return verdicts.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
