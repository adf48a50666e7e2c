package org.ajimi.annotation.setup;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.core.Digest;
import org.ajimi.core.Problem;
import org.ajimi.project.Sql;

/**
 * Adds, retires and brings back annotators. No answer changes, nor the order of anyone's remaining
 * items.
 */
public final class CampaignTeam {
  private final Sql sql;
  private final Campaign campaign;
  private final ItemAssigner assigner;
  private final List<ItemFacts> facts;
  private final Map<String, ItemFacts> singles = new HashMap<>();

  private CampaignTeam(Sql sql, Campaign opened) throws SQLException {
    this.sql = sql;
    campaign = Campaigns.current(sql, opened);
    assigner =
        new ItemAssigner(sql.number("SELECT seed FROM design WHERE campaign = ?", campaign.id()));
    facts = ItemFacts.of(sql, campaign.id());
    facts.stream().filter(f -> f.role() == Role.SINGLE).forEach(f -> singles.put(f.item(), f));
  }

  /**
   * Gives a newcomer the items that everyone labels, or brings back someone who was retired, and
   * returns how many items they have.
   *
   * @param share whether they also relieve the others of single items not yet begun
   */
  public static int add(Campaign campaign, String typed, boolean share) {
    String name = Campaigns.personNamed(campaign.asLead().database(), typed);
    return campaign.write(sql -> new CampaignTeam(sql, campaign).addOrReinstate(name, share));
  }

  /**
   * Puts back, under this very name, someone whom a restored campaign lacks. They get back the
   * single items that they have answered, unless someone else has begun them.
   */
  public static void addAgain(Campaign campaign, String name, Set<String> answered) {
    campaign
        .asLead()
        .write(
            sql -> {
              insert(sql, campaign.id(), name);
              var team = new CampaignTeam(sql, campaign);
              return team.assign(name, team.takeUnbegun(answered));
            });
  }

  /**
   * Keeps their answers, reassigns their unfinished single items, and returns how many those are.
   */
  public static int retire(Campaign campaign, String typed) {
    return campaign.asLead().write(sql -> new CampaignTeam(sql, campaign).retireAndReassign(typed));
  }

  /** Reassigns the single items of retired annotators that a requeue has opened again. */
  static void reassignReopened(Sql sql, Campaign campaign) throws SQLException {
    var team = new CampaignTeam(sql, campaign);
    for (Campaign.Annotator annotator : team.campaign.annotators()) {
      if (annotator.retired()) {
        team.retireAndReassign(annotator.name());
      }
    }
  }

  static void insert(Sql sql, String campaign, String name) throws SQLException {
    int position = (int) sql.number("SELECT COUNT(*) FROM annotator WHERE campaign = ?", campaign);
    sql.update(
        "INSERT INTO annotator VALUES (?, ?, ?, FALSE, ?)",
        campaign,
        name,
        position,
        tokenFor(sql, campaign, name));
  }

  /**
   * It follows from what only the lead's database holds. So a backup from before someone was added
   * can still tell their packages.
   */
  public static String tokenFor(Sql sql, String campaign, String name) throws SQLException {
    String secret =
        sql.first(
                "SELECT provenance FROM design WHERE campaign = ?",
                row -> row.getString(1),
                campaign)
            .orElseThrow();
    return "i" + Digest.hex(String.join("\n", name, campaign, secret), 10);
  }

  private int addOrReinstate(String typed, boolean share) throws SQLException {
    Optional<Campaign.Annotator> known = campaign.findAnnotator(typed);
    String name = known.map(Campaign.Annotator::name).orElse(typed);
    if (known.isEmpty()) {
      insert(sql, campaign.id(), name);
    } else if (known.get().retired()) {
      sql.update(
          "UPDATE annotator SET retired = FALSE WHERE campaign = ? AND name = ?",
          campaign.id(),
          name);
    } else {
      throw Problem.of(
          "%s has an annotator \"%s\" already.", "%s には作業者「%s」が既にいます。", campaign.name(), name);
    }
    return assign(name, share ? takeFairShare() : List.of());
  }

  /**
   * Gives them these and whichever of everyone's items they lack. Returns how many they then have.
   */
  private int assign(String name, List<ItemFacts> own) throws SQLException {
    Set<String> assigned = new HashSet<>(AssignmentTable.queue(sql, campaign.id(), name));
    List<String> queue = new ArrayList<>(assigner.queue(name, facts, own));
    queue.removeIf(assigned::contains);
    AssignmentTable.append(sql, campaign.id(), name, queue);
    return assigned.size() + queue.size();
  }

  /** Takes from the end of whichever queue is longest, until the newcomer has about as many. */
  private List<ItemFacts> takeFairShare() throws SQLException {
    record Backlog(String annotator, List<String> items) {}
    List<Backlog> backlogs = new ArrayList<>();
    for (String annotator : campaign.activeAnnotators()) {
      backlogs.add(new Backlog(annotator, unbegunSinglesOf(annotator)));
    }
    List<ItemFacts> taken = new ArrayList<>();
    while (true) {
      Backlog longest =
          backlogs.stream().max(Comparator.comparingInt(b -> b.items.size())).orElseThrow();
      if (longest.items.size() <= taken.size() + 1) {
        return taken;
      }
      String item = longest.items.remove(longest.items.size() - 1);
      AssignmentTable.remove(sql, campaign.id(), longest.annotator, List.of(item));
      taken.add(singles.get(item));
    }
  }

  private List<ItemFacts> takeUnbegun(Set<String> wanted) throws SQLException {
    List<ItemFacts> taken = new ArrayList<>();
    for (String annotator : campaign.activeAnnotators()) {
      List<String> items = unbegunSinglesOf(annotator).stream().filter(wanted::contains).toList();
      AssignmentTable.remove(sql, campaign.id(), annotator, items);
      items.forEach(item -> taken.add(singles.get(item)));
    }
    return taken;
  }

  private List<String> unbegunSinglesOf(String annotator) throws SQLException {
    Set<String> begun = new HashSet<>();
    AnswerTable.by(sql, campaign, annotator)
        .forEach(answer -> begun.add(answer.answerKey().item()));
    List<String> items = new ArrayList<>(singlesOf(annotator));
    items.removeIf(begun::contains);
    return items;
  }

  private int retireAndReassign(String typed) throws SQLException {
    String name = campaign.annotator(typed).name();
    List<String> others =
        campaign.activeAnnotators().stream().filter(a -> !a.equals(name)).toList();
    if (others.isEmpty()) {
      throw Problem.of(
          "%s is the last annotator. Add another first.", "%s は最後の作業者です。先に別の作業者を追加してください。", name);
    }
    Map<AnswerKey, AnswerHistory> histories =
        AnswerHistory.byKey(AnswerTable.by(sql, campaign, name));
    List<String> left =
        singlesOf(name).stream().filter(item -> !isLabelled(histories, item, name)).toList();
    sql.update(
        "UPDATE annotator SET retired = TRUE WHERE campaign = ? AND name = ?", campaign.id(), name);
    AssignmentTable.remove(sql, campaign.id(), name, left);
    for (var allocation :
        assigner.split(left.stream().map(singles::get).toList(), others).entrySet()) {
      AssignmentTable.append(
          sql,
          campaign.id(),
          allocation.getKey(),
          allocation.getValue().stream().map(ItemFacts::item).toList());
    }
    return left.size();
  }

  private boolean isLabelled(
      Map<AnswerKey, AnswerHistory> histories, String item, String annotator) {
    return campaign.form().getQuestions().stream()
        .map(question -> new AnswerKey(item, annotator, question.getName()))
        .allMatch(
            answerKey ->
                histories
                    .getOrDefault(answerKey, AnswerHistory.EMPTY)
                    .response(campaign)
                    .isLabelled());
  }

  private List<String> singlesOf(String annotator) throws SQLException {
    return AssignmentTable.queue(sql, campaign.id(), annotator).stream()
        .filter(singles::containsKey)
        .toList();
  }
}
