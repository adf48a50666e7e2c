package org.ajimi.annotation;

import static org.ajimi.core.Language.say;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.project.Database;
import org.ajimi.project.Project;
import org.ajimi.tables.Ids;

/**
 * What a project's campaigns already have, for a new draw to leave out. Gold and practice items
 * count, and so do closed and purged campaigns.
 */
public final class UsedItems {
  public static final UsedItems NONE = new UsedItems();

  private final Set<ItemContent> pairs = new HashSet<>();
  private final Set<String> recipes = new HashSet<>();

  private UsedItems() {}

  /**
   * Reads the chosen campaigns, which come to the predicate without their types. A project that has
   * no work database is not given one.
   */
  public static UsedItems of(Project project, Predicate<Campaign> chosen, Progress progress) {
    if (!project.hasWork()) {
      return NONE;
    }
    Database work = project.work();
    if (work.restrictedTo().isPresent()) {
      throw Problem.of(
          "Only the lead can see what the campaigns already have. Log in as the lead, or draw regardless with --include-used.",
          "キャンペーンで使用済みの項目を確認できるのは責任者だけです。責任者としてログインするか、--include-used で区別せずに抽出してください。");
    }
    List<Campaign> campaigns = Campaigns.all(work, Services.NONE);
    progress.begin(say("Reading the campaigns", "キャンペーンを読み込み中"), campaigns.size());
    var used = new UsedItems();
    for (Campaign campaign : campaigns) {
      // A campaign from a package has other ids than the corpus.
      if (campaign.viewer().isEmpty() && chosen.test(campaign)) {
        work.read(sql -> Item.all(sql, campaign.id())).forEach(used::add);
      }
      progress.advance(1);
    }
    return used;
  }

  private void add(Item item) {
    if (item.original().isEmpty()) {
      recipes.add(Ids.plain(item.recipe()));
    } else {
      pairs.add(ItemContent.of(item.recipe(), item.original(), "", ""));
    }
  }

  /** In either order. */
  public boolean hasPair(String one, String other) {
    return pairs.contains(ItemContent.of(one, other, "", ""));
  }

  /** The {@link Ids#plain} ids of the recipes whose titles or steps are judged. */
  public Set<String> recipes() {
    return Set.copyOf(recipes);
  }
}
