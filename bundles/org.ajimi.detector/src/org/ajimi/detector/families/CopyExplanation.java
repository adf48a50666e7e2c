package org.ajimi.detector.families;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import org.ajimi.core.Recipe;
import org.ajimi.detector.judging.PairVerdict;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.duplicates.features.TrigramSet;
import org.ajimi.text.TextFolding;

/** Says in plain words why a recipe is thought a copy of the one kept. */
public final class CopyExplanation {
  private static final double NEARLY_ALL = 0.8;
  private static final double MUCH = 0.45;
  private static final double HARDLY_ANY = 0.2;

  private CopyExplanation() {}

  /** A few sentences. */
  public static String of(CopyFamily.Copy copy, Recipe recipe, Recipe kept) {
    var text = new StringJoiner(say(" ", ""));
    copy.verdict().ifPresent(link -> evidence(link, recipe, kept).forEach(text::add));
    if (!recipe.author().isEmpty() && recipe.author().equals(kept.author())) {
      text.add(say("They have one author.", "投稿者は同じです。"));
    }
    if (!copy.accepted()) {
      copy.hold().ifPresent(reason -> text.add(reason.text()));
    }
    return text.toString();
  }

  /** Whether their steps share next to none of their wording. */
  public static boolean isReworded(Recipe recipe, Recipe kept) {
    return grams(recipe).jaccard(grams(kept)).orElse(1) < HARDLY_ANY
        && grams(recipe).overlap(grams(kept)) < NEARLY_ALL;
  }

  private static List<String> evidence(CopyLink link, Recipe recipe, Recipe kept) {
    boolean labelled = link.basis() == PairVerdict.Basis.ANNOTATOR;
    if (!labelled && link.label() == PairLabel.EXACT) {
      return List.of(say("The ingredients, amounts and steps are the same.", "材料・分量・手順が同じです。"));
    }
    return List.of(
        ingredients(link.ingredients()),
        wording(recipe, kept),
        labelled
            ? say("Annotators labelled the pair %s.", "作業者のラベルは「%s」です。", link.label().title())
            : say(
                "The detector puts the chance of a copy at %d%%.",
                "検出器による重複の確率は %d%% です。", (int) (100 * link.probability())));
  }

  private static String ingredients(double similarity) {
    if (similarity >= NEARLY_ALL) {
      return say("The ingredients are all or nearly all the same.", "材料はほぼ同じです。");
    }
    return similarity >= MUCH
        ? say("Many ingredients are the same.", "材料の多くが共通しています。")
        : say("They share few distinctive ingredients.", "特徴的な材料はあまり共通していません。");
  }

  private static String wording(Recipe recipe, Recipe kept) {
    OptionalDouble similarity = grams(recipe).jaccard(grams(kept));
    if (similarity.isEmpty()) {
      return say("There are no steps to compare.", "比べられる手順がありません。");
    }
    if (similarity.getAsDouble() >= NEARLY_ALL) {
      return say("The steps match almost word for word.", "手順はほぼ同じ文面です。");
    }
    if (grams(recipe).overlap(grams(kept)) >= NEARLY_ALL) {
      return say(
          "The shorter steps are nearly all within the longer ones.", "短い方の手順は、ほぼそのまま長い方に含まれています。");
    }
    return similarity.getAsDouble() >= MUCH
        ? say("The steps share much of their wording.", "手順の文面は多くが共通しています。")
        : say("The steps are worded differently.", "手順の言い回しは異なります。");
  }

  private static TrigramSet grams(Recipe recipe) {
    return TrigramSet.of(TextFolding.fold(String.join("", recipe.steps())));
  }
}
