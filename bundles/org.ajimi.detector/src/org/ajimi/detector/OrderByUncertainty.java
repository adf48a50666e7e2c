package org.ajimi.detector;

import static org.ajimi.core.Language.say;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.UsedItems;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.ReorderItems;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.labels.CampaignLabels;
import org.ajimi.detector.labels.LabelledPair;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.duplicates.features.RecipePair;

/**
 * Brings forward the pairs of a campaign that a detector is least sure of. Those that another
 * campaign has too go last, since their labels would teach it nothing new.
 */
public record OrderByUncertainty(Corpus corpus, PairFeatures installed, Detector detector) {
  /**
   * How many unanswered pairs were ordered.
   *
   * @param used how many of the campaign's single pairs another campaign has
   * @param notes the detector's caveats
   */
  public record Ordered(int pairs, int used, List<String> notes) {
    public String summary() {
      String ordered =
          say(
              "Ordered %,d unanswered pairs, the least certain first. Those that measure agreement kept their places.",
              "未回答の %,d 組を、判定が不確かな順に並べました。一致度を測るペアの位置は変えていません。", pairs);
      return used == 0
          ? ordered
          : ordered
              + say(
                  " The %,d that another campaign has too come last.",
                  "ほかのキャンペーンにもある %,d 組は最後に回しました。", used);
    }
  }

  public Ordered run(Campaign campaign, Progress progress) {
    CampaignLabels.requireQuestion(campaign);
    CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
    List<Item> singles =
        snapshot.items().stream()
            .filter(item -> item.role() == ItemFacts.Role.SINGLE)
            .map(snapshot::shown)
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
    UsedItems others =
        UsedItems.of(corpus.project(), it -> !it.id().equals(campaign.id()), progress);
    List<Boolean> used =
        singles.stream().map(item -> others.hasPair(item.recipe(), item.original())).toList();
    List<String> order =
        IntStream.range(0, singles.size())
            .boxed()
            .sorted(
                Comparator.<Integer, Boolean>comparing(used::get)
                    .thenComparingDouble(
                        row -> Math.abs(probabilities[row] - FittedModel.THRESHOLD)))
            .map(row -> singles.get(row).id())
            .toList();
    return new Ordered(
        ReorderItems.ofSingles(campaign, order),
        Collections.frequency(used, true),
        detector.caveats());
  }
}
