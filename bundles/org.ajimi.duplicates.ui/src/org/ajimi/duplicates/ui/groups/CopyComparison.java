package org.ajimi.duplicates.ui.groups;

import static org.ajimi.core.Language.say;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.families.CopyExplanation;
import org.ajimi.detector.families.CopyFamily;
import org.ajimi.detector.families.CopyLink;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** One family: its copies, and the chosen one beside the recipe that is kept, with the reasons. */
final class CopyComparison {
  private static final int ROWS_SHOWN = 3;

  private record Entry(CopyFamily.Copy copy, String title) {}

  private record Compared(RecipePage page, String why) {}

  private final FamilyReview review;
  private final Corpus corpus;
  private final RowTable<Entry> copies;
  private final Label why;
  private final PageView page;
  private final LatestOnlyJob comparing;
  private Optional<CopyFamily> family = Optional.empty();

  /** The copies that have been shown beside the one that is now kept. */
  private final Set<Integer> seen = new HashSet<>();

  CopyComparison(Composite parent, WidgetFactory widgets, FamilyReview review, Shortcuts keys) {
    this.review = review;
    corpus = review.families.corpus();
    Composite column = widgets.column(parent);
    copies = new RowTable<>(WidgetFactory.wide(widgets.card(column, "")), widgets, columns());
    WidgetFactory.fixedHeight(copies, copies.heightFor(ROWS_SHOWN));
    why = widgets.paragraph(column, "");
    page =
        WidgetFactory.full(
            new PageView(WidgetFactory.full(widgets.card(column, "")), widgets.theme()));
    comparing = new LatestOnlyJob(widgets.jobs(), page);
    copies.onSelect(entry -> compare(entry.copy));
    keys.whileHeld(ShortcutKey.OTHER_COPY, step -> copies.select(copies.selectedIndex() + step));
    keys.whileHeld(ShortcutKey.SCROLL_COPIES, step -> page.scroll(0.85 * step));
  }

  private List<TableColumnSpec<Entry>> columns() {
    return List.of(
        TableColumnSpec.text(say("Copy", "重複"), 46, Entry::title),
        TableColumnSpec.text("ID", 18, row -> review.families.id(row.copy.recipe())),
        TableColumnSpec.text(
            say("Label", "ラベル"),
            14,
            row -> row.copy.verdict().map(link -> link.label().title()).orElse("")),
        TableColumnSpec.text(say("On export", "書き出し時"), 22, row -> outcome(row.copy)));
  }

  private String outcome(CopyFamily.Copy copy) {
    if (copy.accepted()) {
      return say("goes: accepted", "除く（確定）");
    }
    if (copy.hold().isPresent()) {
      return say("stays: in doubt", "残す（保留）");
    }
    return copy.droppedAt(review.level)
        .map(this::going)
        .orElse(say("stays until accepted", "確定するまで残す"));
  }

  private String going(CopyLink link) {
    return family.filter(shown -> shown.keeper() != link.other()).isPresent()
        ? say("goes for %s", "除く（%s を残す）", review.families.id(link.other()))
        : say("goes", "除く");
  }

  /** Shows a held copy that has not been shown yet, and says whether there was one. */
  boolean showUnseenHeld() {
    List<CopyFamily.Copy> all = family.map(CopyFamily::copies).orElse(List.of());
    OptionalInt next =
        IntStream.range(0, all.size())
            .filter(at -> all.get(at).hold().isPresent() && !seen.contains(all.get(at).recipe()))
            .findFirst();
    next.ifPresent(copies::select);
    return next.isPresent();
  }

  /** The copy that is beside the one kept. */
  Optional<Integer> chosen() {
    return copies.selection().map(entry -> entry.copy.recipe());
  }

  /** It starts at the first copy that needs a person's word. */
  void show(CopyFamily next) {
    if (family.filter(shown -> shown.keeper() == next.keeper()).isEmpty()) {
      seen.clear();
    }
    family = Optional.of(next);
    comparing.cancel();
    List<CopyFamily.Copy> all = next.copies();
    copies.show(TableRows.fetched(all.size(), (from, to) -> entries(all.subList(from, to))), "");
    copies.select(
        IntStream.range(0, all.size())
            .filter(index -> all.get(index).exact().isEmpty())
            .findFirst()
            .orElse(0));
  }

  void clear() {
    family = Optional.empty();
    comparing.cancel();
    copies.show(TableRows.of(List.of()), "");
    display(new Compared(RecipePage.BLANK, ""));
  }

  void redraw() {
    copies.redraw();
  }

  private List<Entry> entries(List<CopyFamily.Copy> some) {
    List<StoredRecipe> stored =
        corpus.get(some.stream().mapToInt(CopyFamily.Copy::recipe).toArray());
    return IntStream.range(0, some.size())
        .mapToObj(at -> new Entry(some.get(at), stored.get(at).recipe().title()))
        .toList();
  }

  private void compare(CopyFamily.Copy copy) {
    int keeper = family.orElseThrow().keeper();
    seen.add(copy.recipe());
    boolean lapsed = review.families.hasLapsed(keeper) || review.families.hasLapsed(copy.recipe());
    RecipeSelection.set(page, any -> corpus.get(keeper, copy.recipe()));
    comparing.run(
        say("Comparing", "比較中"),
        progress -> {
          List<StoredRecipe> both = corpus.get(keeper, copy.recipe());
          String text = CopyExplanation.of(copy, both.get(1).recipe(), both.get(0).recipe());
          String lapse =
              say(
                  "One of them has changed, so the earlier decision has lapsed. ",
                  "どちらかの内容が変わったため、以前の決定は失効しました。");
          return new Compared(
              RecipePage.captioned(
                  corpus, both, say("The one kept", "残すレシピ"), say("Its likely copy", "重複候補")),
              lapsed ? lapse + text : text);
        },
        this::display);
  }

  private void display(Compared compared) {
    page.show(compared.page);
    WidgetFactory.setText(why, compared.why);
    why.requestLayout();
  }
}
