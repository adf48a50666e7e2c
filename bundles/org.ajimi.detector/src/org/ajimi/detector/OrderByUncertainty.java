package org.ajimi.detector;

import static org.ajimi.core.Language.say;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.annotation.setup.Reordering;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.labels.CampaignLabels;
import org.ajimi.detector.labels.LabelledPair;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.Features;
import org.ajimi.duplicates.features.RecipePair;

/** Brings forward the pairs of a campaign that a detector is least sure of. */
public record OrderByUncertainty(Corpus corpus, Features installed, Detector detector) {
  /** Returns how many pairs were ordered. */
  public int run(Campaign campaign, Progress progress) {
    CampaignLabels.requireQuestion(campaign);
    Ledger ledger = Ledger.of(campaign);
    List<Item> singles =
        ledger.items().stream()
            .filter(item -> item.role() == ItemFacts.Role.SINGLE)
            .map(ledger::shown)
            .toList();
    if (singles.isEmpty()) {
      throw Problem.of(
          "Everyone labels every pair of %s, and pairs that measure agreement stay in random order. Create a campaign with a smaller overlap.",
          "%s は全員がすべてのペアを担当します。一致度を測るペアは無作為な順序のままにします。共通項目を少なくしたキャンペーンを作成してください。", campaign.name());
    }
    var ids = new RecipeIds(corpus, progress);
    List<RecipePair> pairs =
        singles.stream()
            .map(item -> new RecipePair(ids.number(item.recipe()), ids.number(item.original())))
            .map(pair -> LabelledPair.inOrder(pair, ids))
            .toList();
    FeatureTable table =
        installed.measure(corpus, pairs, installed.named(detector.features()), progress);
    double[] probabilities = detector.probabilities(table, progress);
    return Reordering.ofSingles(
        campaign,
        IntStream.range(0, singles.size())
            .boxed()
            .sorted(
                Comparator.comparingDouble(
                    row -> Math.abs(probabilities[row] - FittedModel.THRESHOLD)))
            .map(row -> singles.get(row).id())
            .toList());
  }

  public static String summary(int ordered) {
    return say(
        "Ordered %,d unanswered pairs, the least certain first. Those that measure agreement kept their places.",
        "未回答の %,d 組を、判定が不確かな順に並べました。一致度を測るペアの位置は変えていません。", ordered);
  }
}
