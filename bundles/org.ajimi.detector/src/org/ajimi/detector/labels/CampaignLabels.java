package org.ajimi.detector.labels;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.PurgedCampaigns;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.ItemOutcome;
import org.ajimi.annotation.types.PairItemType;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.model.form.Question;
import org.ajimi.project.Database;

/** Reads campaigns' labels: the lead's decision where any has one, and else the annotators'. */
public final class CampaignLabels {

  private CampaignLabels() {}

  /** The campaigns that ask whether pairs are duplicates, the newest first. */
  public static List<String> names(Database work) {
    return Campaigns.all(work, Services.NONE).stream()
        .filter(campaign -> question(campaign).isPresent())
        .map(Campaign::name)
        .toList();
  }

  /** With no names, it reads every such campaign. */
  public static LabelledPairs read(
      Corpus corpus, List<String> names, Services services, Progress progress) {
    Database work = corpus.project().work();
    List<String> chosen = names.isEmpty() ? names(work) : names;
    List<LabelledPair> pairs = new ArrayList<>();
    Set<LabelledPair> decided = new HashSet<>();
    int outdated = 0;
    List<LabelledPair> pending = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (String name : chosen) {
      Campaign campaign = Campaigns.open(work, name, services);
      String question = requireQuestion(campaign);
      CampaignSnapshot snapshot = CampaignSnapshot.of(campaign);
      notes.addAll(snapshot.omissions());
      boolean purged = PurgedCampaigns.is(campaign);
      if (purged) {
        notes.add(
            say(
                "%s has been purged, so its recipes are taken to be those that the corpus now has under their ids.",
                "%s は消去済みのため、コーパスにある同じ ID のレシピを当時と同じ内容とみなします。", name));
      }
      progress.begin(say("Reading labels", "ラベルを読み込み中"), snapshot.data().size());
      for (ItemFacts facts : snapshot.data()) {
        Item item = snapshot.shown(facts);
        if (snapshot.outcome(facts, question).status() != ItemOutcome.Status.UNLABELLED) {
          if (purged || areAsShown(corpus, campaign, item)) {
            var pair =
                new LabelledPair(
                    facts.name(),
                    item.recipe(),
                    item.original(),
                    label(snapshot, facts, question),
                    Map.of(),
                    problem -> problem);
            if (snapshot.decision(facts, question).isPresent()) {
              decided.add(pair);
              pairs.add(pair);
            } else {
              (snapshot.awaitsLabel(facts, question) ? pending : pairs).add(pair);
            }
          } else {
            outdated++;
          }
        }
        progress.advance(1);
      }
    }
    removeOverridden(pairs, decided);
    if (!pending.isEmpty()) {
      notes.add(
          say(
              "Items that not all of their annotators have labelled, and that do not count yet: %,d.",
              "未回答の作業者がいるため、まだ使わない項目: %,d 件。", pending.size()));
    }
    if (outdated > 0) {
      notes.add(
          say(
              "Labels left out because a recipe has changed since: %,d.",
              "レシピがその後に変更されたため、%,d 件のラベルを除きました。", outdated));
    }
    return new LabelledPairs(String.join(", ", chosen), pairs, pending, Set.of(), notes);
  }

  private static void removeOverridden(List<LabelledPair> pairs, Set<LabelledPair> decided) {
    Set<List<String>> keys = decided.stream().map(LabelledPair::key).collect(Collectors.toSet());
    pairs.removeIf(pair -> keys.contains(pair.key()) && !decided.contains(pair));
  }

  /** The name of the question whose choices are the guideline's three labels. */
  public static String requireQuestion(Campaign campaign) {
    return question(campaign)
        .orElseThrow(
            () ->
                Problem.of(
                    "%s does not label pairs as exact, partial or distinct. Name a campaign that does.",
                    "%s はペアを exact・partial・distinct に分けるキャンペーンではありません。別のものを指定してください。",
                    campaign.name()));
  }

  private static Optional<String> question(Campaign campaign) {
    Set<String> labels =
        Stream.of(PairLabel.values()).map(PairLabel::key).collect(Collectors.toSet());
    return campaign.form().getQuestions().stream()
        .filter(question -> PairItemType.NAME.equals(campaign.form().getSubject()))
        .filter(question -> labels.equals(Set.copyOf(Forms.labels(question))))
        .map(Question::getName)
        .findFirst();
  }

  private static Optional<PairLabel> label(
      CampaignSnapshot snapshot, ItemFacts item, String question) {
    ItemOutcome outcome = snapshot.outcome(item, question);
    Stream<String> given =
        outcome.status() == ItemOutcome.Status.DISPUTED
            ? snapshot.annotators().stream()
                .map(name -> snapshot.response(item, name, question).label())
            : Stream.of(outcome.label());
    return given
        .filter(label -> !label.isEmpty())
        .map(label -> Optional.of(PairLabel.parse(label)))
        .reduce(PairLabel::common)
        .orElse(Optional.empty());
  }

  private static boolean areAsShown(Corpus corpus, Campaign campaign, Item item) {
    return isAsShown(corpus, campaign, item.recipe())
        && isAsShown(corpus, campaign, item.original());
  }

  private static boolean isAsShown(Corpus corpus, Campaign campaign, String id) {
    Recipe shown = campaign.read(sql -> RecipeSnapshot.read(sql, campaign.id(), id)).recipe();
    Recipe now = corpus.get(id).recipe();
    return shown.ingredients().equals(now.ingredients()) && shown.steps().equals(now.steps());
  }
}
