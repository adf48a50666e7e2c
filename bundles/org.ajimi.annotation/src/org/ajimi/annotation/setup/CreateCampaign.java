package org.ajimi.annotation.setup;

import static org.ajimi.core.Language.say;

import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ajimi.annotation.AssignmentTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Database;
import org.ajimi.project.Sql;
import org.ajimi.tables.Json;

/** Creates a campaign, whole or not at all. */
public final class CreateCampaign {
  /**
   * The campaign, the names of the items that were left out as repeats, and the photos that could
   * not be read.
   */
  public record Created(
      Campaign campaign, int items, List<String> repeats, List<String> photoProblems) {
    /** One line, since a corpus whose photos were not obtained lacks every one. */
    public Optional<String> photoNote() {
      return photoProblems.stream()
          .findFirst()
          .map(
              first ->
                  say(
                      "%,d photos could not be read, such as %s",
                      "読み込めない写真が %,d 枚あります（例: %s）", photoProblems.size(), first));
    }

    public String summary() {
      String created =
          say(
              "Created %s with %,d items for %s.",
              "%s を作成しました（%,d 項目、作業者: %s）。",
              campaign.name(),
              items,
              String.join(", ", campaign.activeAnnotators()));
      return repeats.isEmpty()
          ? created
          : say(
              "%s%nLeft out for repeating another item, or a gold or practice one: %,d, such as item %s.",
              "%s%nほかの項目やゴールド・練習項目と同じため除いた項目: %,d 件（例: 項目 %s）。",
              created,
              repeats.size(),
              repeats.get(0));
    }
  }

  /** More to write in the transaction that creates the campaign of this id. */
  public interface ExtraWrites {
    void write(Sql sql, String campaign) throws SQLException;
  }

  private final Database work;
  private final NewCampaign request;
  private final Services services;
  private final Clock clock;
  private final ItemType itemType;
  private final String id = CampaignNames.randomId();
  private final ItemAssigner assigner;
  private final List<Item> items = new ArrayList<>();
  private final List<ItemFacts> facts = new ArrayList<>();

  private CreateCampaign(Database work, NewCampaign request, Services services, Clock clock) {
    this.work = work;
    this.request = request;
    this.services = services;
    this.clock = clock;
    assigner = new ItemAssigner(request.seed());
    var types = FormTypes.installed(services);
    itemType = types.of(request.form().checked(types));
    if (work.restrictedTo().isPresent()) {
      throw Problem.of("Only a lead can create a campaign.", "キャンペーンを作成できるのは責任者だけです。");
    }
    checkNameIsFree();
    FormVersions.check(work, request.form());
  }

  public static Created run(
      Corpus corpus, NewCampaign request, Services services, Clock clock, Progress progress) {
    var creation = new CreateCampaign(corpus.project().work(), request, services, clock);
    String version = corpus.version().name();
    var copier = new SnapshotCopier(corpus, request.items(), creation.itemType, progress);
    var items =
        DistinctItems.of(
            request.items().stream()
                .map(item -> copier.completed(item, creation.itemType))
                .toList());
    return creation.create(items, copier, version, (sql, id) -> {});
  }

  /** A campaign that was run elsewhere, whose recipes are known by their ids alone. */
  public static Created past(
      Database work, NewCampaign request, Services services, Clock clock, ExtraWrites extraWrites) {
    // Their texts may be unknown, and so all alike.
    var items = new DistinctItems(request.items(), List.of());
    return new CreateCampaign(work, request, services, clock)
        .create(items, new SnapshotCopier(request.items()), "", extraWrites);
  }

  private Created create(
      DistinctItems distinct, SnapshotCopier copier, String version, ExtraWrites extraWrites) {
    plan(distinct.kept(), copier);
    work.write(
        sql -> {
          checkNameIsFree();
          insertCampaign(sql, version);
          Item.insert(sql, id, items);
          ItemFacts.insert(sql, id, facts);
          RecipeSnapshot.insert(sql, id, copier.all());
          assign(
              sql,
              request.annotators().stream()
                  .map(name -> Campaigns.personNamed(work, name))
                  .toList());
          extraWrites.write(sql, id);
          return id;
        });
    return new Created(
        Campaigns.open(work, request.name(), services),
        distinct.kept().size(),
        distinct.repeats().stream().map(NewItem::name).toList(),
        copier.photoProblems());
  }

  private void checkNameIsFree() {
    if (Campaigns.names(work).contains(request.name())) {
      throw Problem.of(
          "There is a campaign \"%s\" already. Choose another name.",
          "キャンペーン「%s」は既にあります。別の名前にしてください。", request.name());
    }
  }

  private void plan(List<NewItem> given, SnapshotCopier copier) {
    List<String> data =
        given.stream().filter(item -> item.gold().isEmpty()).map(NewItem::name).toList();
    int overlap = Math.min(data.size(), request.overlap().orElse(data.size()));
    Set<String> shared = new HashSet<>(assigner.shuffled(data, "overlap").subList(0, overlap));
    for (NewItem item : given) {
      Role role = shared.contains(item.name()) ? Role.SHARED : Role.SINGLE;
      if (!item.gold().isEmpty()) {
        role = item.practice() ? Role.PRACTICE : Role.GOLD;
      }
      String itemId = CampaignNames.randomId();
      items.add(
          new Item(
              itemId,
              item.recipe(),
              item.original(),
              copier.orderKnown(item),
              item.text(),
              item.rival(),
              item.practice() ? item.gold() : Map.of(),
              item.feedback()));
      facts.add(
          new ItemFacts(itemId, item.name(), facts.size(), role, item.gold(), item.attributes()));
    }
  }

  private void insertCampaign(Sql sql, String corpusVersion) throws SQLException {
    sql.update(
        "INSERT INTO campaign (id, name, form, guideline, requeued_before, holder, issued)"
            + " VALUES (?, ?, ?, 1, 1, '', ?)",
        id,
        request.name(),
        request.form().xml(),
        clock.millis());
    Guidelines.insert(sql, id, 1, request.form().guideline());
    var provenance = Json.object().put("source", request.source()).put("corpus", corpusVersion);
    provenance.put(
        "overlap", request.overlap().isPresent() ? "" + request.overlap().getAsInt() : "all");
    provenance.put("secret", CampaignNames.randomId());
    sql.update("INSERT INTO design VALUES (?, ?, ?)", id, request.seed(), Json.text(provenance));
  }

  private void assign(Sql sql, List<String> annotators) throws SQLException {
    List<ItemFacts> singles = facts.stream().filter(item -> item.role() == Role.SINGLE).toList();
    for (var allocation : assigner.split(singles, annotators).entrySet()) {
      CampaignTeam.insert(sql, id, allocation.getKey());
      AssignmentTable.append(
          sql,
          id,
          allocation.getKey(),
          assigner.queue(allocation.getKey(), facts, allocation.getValue()));
    }
  }
}
