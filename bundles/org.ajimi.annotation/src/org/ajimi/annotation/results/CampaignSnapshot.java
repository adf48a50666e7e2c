package org.ajimi.annotation.results;

import static org.ajimi.core.Language.say;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemContent;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.MalformedAnswer;
import org.ajimi.annotation.PurgedCampaigns;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.results.ItemOutcome.Status;
import org.ajimi.project.Sql;
import org.ajimi.tables.TypedName;

/**
 * A whole campaign at one moment, as only its lead may see it. Every result is read from this, so
 * this is where the systems of an open study are withheld.
 */
public final class CampaignSnapshot {
  private final Campaign campaign;
  private final List<ItemFacts> facts;
  private final List<ItemFacts> data;
  private final Map<String, ItemFacts> byName;
  private final Map<String, Item> items;
  private final Map<String, List<String>> queues;
  private final Map<String, Set<String>> activeQueues;
  private final Map<AnswerKey, AnswerHistory> histories;
  private final List<MalformedAnswer> malformed;
  private final Map<List<String>, List<Decision>> decisions = new HashMap<>();

  private CampaignSnapshot(Sql sql, Campaign campaign) throws SQLException {
    this.campaign = campaign;
    byName = new HashMap<>();
    items = new HashMap<>();
    queues = new LinkedHashMap<>();
    boolean blind = campaign.itemType().has(ItemType.Trait.SYSTEM_TEXT) && !campaign.closed();
    facts = ItemFacts.of(sql, campaign.id()).stream().map(it -> blind ? it.blind() : it).toList();
    facts.forEach(item -> byName.put(item.name(), item));
    boolean purged = PurgedCampaigns.is(sql, campaign.id());
    Item.all(sql, campaign.id())
        .forEach(
            item -> items.put(item.id(), purged ? PurgedCampaigns.marked(item, campaign) : item));
    for (Campaign.Annotator annotator : campaign.annotators()) {
      queues.put(annotator.name(), AssignmentTable.queue(sql, campaign.id(), annotator.name()));
    }
    activeQueues = new HashMap<>();
    campaign.activeAnnotators().forEach(name -> activeQueues.put(name, new HashSet<>(queue(name))));
    data = withoutRepeats();
    malformed = new ArrayList<>();
    histories = AnswerHistory.byKey(AnswerTable.all(sql, campaign, malformed::add));
    readDecisions(sql);
  }

  private CampaignSnapshot(Sql sql, CampaignSnapshot earlier) throws SQLException {
    campaign = earlier.campaign;
    facts = earlier.facts;
    byName = earlier.byName;
    items = earlier.items;
    queues = earlier.queues;
    activeQueues = earlier.activeQueues;
    data = earlier.data;
    malformed = earlier.malformed;
    histories = earlier.histories;
    readDecisions(sql);
  }

  /**
   * Earlier releases let a campaign have a pair twice, or as both an item and a gold or practice
   * one.
   */
  private List<ItemFacts> withoutRepeats() {
    Stream<ItemFacts> all = facts.stream().filter(item -> item.role().isData());
    // A purge leaves the texts of one recipe all alike.
    if (campaign.itemType().textColumn().isPresent()) {
      return all.toList();
    }
    Set<ItemContent> seen = new HashSet<>();
    facts.stream()
        .filter(item -> !item.role().isData())
        .forEach(item -> seen.add(ItemContent.of(shown(item))));
    return all.filter(item -> seen.add(ItemContent.of(shown(item)))).toList();
  }

  private void readDecisions(Sql sql) throws SQLException {
    for (Decision decision : Decision.all(sql, campaign.id())) {
      decisions
          .computeIfAbsent(List.of(decision.item(), decision.question()), key -> new ArrayList<>())
          .add(decision);
    }
  }

  /** The same answers with the decisions as they are now, which is quick in a large campaign. */
  public CampaignSnapshot withDecisionsNow() {
    return campaign.read(sql -> new CampaignSnapshot(sql, this));
  }

  public static CampaignSnapshot of(Campaign campaign) {
    return campaign
        .asLead()
        .read(sql -> new CampaignSnapshot(sql, Campaigns.current(sql, campaign)));
  }

  public Campaign campaign() {
    return campaign;
  }

  /** Every item, in the lead's order. */
  public List<ItemFacts> items() {
    return facts;
  }

  /** The items less those for gold and practice, and less repeats of a pair. */
  public List<ItemFacts> data() {
    return data;
  }

  /** What is stored and is in no figure, or counts twice, as sentences for the lead. */
  public List<String> omissions() {
    List<String> sentences = new ArrayList<>(MalformedAnswer.describe(malformed));
    annotators().stream().collect(Collectors.groupingBy(TypedName::key)).values().stream()
        .filter(same -> same.size() > 1)
        .forEach(
            same ->
                sentences.add(
                    say(
                        "An earlier release made these separate annotators, and they count as such: %s.",
                        "以前の版で別々の作業者として登録されたため、別人として集計しています: %s。", String.join(", ", same))));
    long repeats = facts.stream().filter(item -> item.role().isData()).count() - data.size();
    if (repeats > 0) {
      sentences.add(
          say(
              "Items that repeat another pair, or a gold or practice one, and count nowhere: %,d.",
              "ほかのペアやゴールド・練習項目と同じため、集計から除いた項目: %,d 件。", repeats));
    }
    return sentences;
  }

  public ItemFacts itemNamed(String name) {
    return Optional.ofNullable(byName.get(name.strip()))
        .orElseThrow(() -> campaign.lacksItem(name));
  }

  public Item shown(ItemFacts item) {
    return items.get(item.item());
  }

  /** Retired ones too. */
  public List<String> annotators() {
    return List.copyOf(queues.keySet());
  }

  /** The ids of an annotator's items. */
  public List<String> queue(String annotator) {
    return queues.getOrDefault(annotator, List.of());
  }

  public AnswerHistory history(AnswerKey answerKey) {
    return histories.getOrDefault(answerKey, AnswerHistory.EMPTY);
  }

  public Response response(ItemFacts item, String annotator, String question) {
    return history(new AnswerKey(item.item(), annotator, question)).response(campaign);
  }

  /**
   * The labelled answer that agreement is measured on. Once the lead has decided an item, that is
   * the one which was current then, so that giving way afterwards does not pass for agreeing.
   */
  public Optional<Answer> independent(ItemFacts item, String annotator, String question) {
    AnswerHistory history = history(new AnswerKey(item.item(), annotator, question));
    for (Decision decision : decisions(item, question)) {
      for (Answer answer : history.answers()) {
        if (isUsable(answer) && decision.seenAnswerIds().contains(answer.id())) {
          return Optional.of(answer);
        }
      }
    }
    return history.current(campaign).filter(this::isUsable);
  }

  /** The label of the {@link #independent} answer; empty if there is none. */
  public String independentLabel(ItemFacts item, String annotator, String question) {
    return independent(item, annotator, question)
        .map(answer -> answer.response().label())
        .orElse("");
  }

  /** How many labels were given under a requeued guideline and have not been given again. */
  public int requeued() {
    return (int)
        histories.values().stream()
            .flatMap(history -> history.current(campaign).stream())
            .filter(answer -> answer.response().isLabelled() && !campaign.counts(answer))
            .count();
  }

  private boolean isUsable(Answer answer) {
    return campaign.counts(answer) && answer.response().isLabelled();
  }

  /** Oldest first, withdrawn ones too. */
  public List<Decision> decisions(ItemFacts item, String question) {
    return decisions.getOrDefault(List.of(item.item(), question), List.of());
  }

  public Optional<Decision> decision(ItemFacts item, String question) {
    return decisions(item, question).stream()
        .reduce((earlier, later) -> later)
        .filter(decision -> !decision.isWithdrawal());
  }

  /** Whether someone who has the item, and is not retired, has yet to label it. */
  public boolean awaitsLabel(ItemFacts item, String question) {
    return activeQueues.entrySet().stream()
        .anyMatch(
            queue ->
                queue.getValue().contains(item.item())
                    && !response(item, queue.getKey(), question).isLabelled());
  }

  public ItemOutcome outcome(ItemFacts item, String question) {
    Optional<Decision> decision = decision(item, question);
    if (decision.isPresent()) {
      return new ItemOutcome(
          decision.get().excluded() ? Status.EXCLUDED : Status.ADJUDICATED, decision.get().label());
    }
    List<String> labels =
        queues.keySet().stream()
            .map(annotator -> response(item, annotator, question).label())
            .filter(label -> !label.isEmpty())
            .distinct()
            .toList();
    if (labels.size() == 1) {
      return awaitsLabel(item, question)
          ? new ItemOutcome(Status.PENDING, "")
          : new ItemOutcome(Status.AGREED, labels.get(0));
    }
    return new ItemOutcome(labels.isEmpty() ? Status.UNLABELLED : Status.DISPUTED, "");
  }
}
