package org.ajimi.duplicates.ui.groups;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.detector.Detector;
import org.ajimi.detector.families.FamilySearch;
import org.ajimi.detector.families.LikelyCopies;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.Topics;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The likely copies of the chosen recipe. Choosing one shows the two side by side. */
final class LikelyCopyList {
  private static final int ROWS_SHOWN = 3;

  /**
   * @param copies empty if the corpus has not been searched
   */
  private record Found(StoredRecipe recipe, Optional<List<LikelyCopies.Copy>> copies) {}

  private final PartSite site;
  private final Corpus corpus;
  private final Consumer<RecipePage> show;
  private final Composite area;
  private final Button find;
  private final Label note;
  private final Composite card;
  private final RowTable<LikelyCopies.Copy> table;
  private final LatestOnlyJob reading;

  LikelyCopyList(Composite column, PartSite site, Consumer<RecipePage> show) {
    this.site = site;
    this.show = show;
    corpus = new Corpus(site.project());
    WidgetFactory widgets = site.widgets();
    area = WidgetFactory.wide(widgets.column(column));
    find = widgets.button(area, say("Find likely copies", "重複候補を探す"), this::search);
    find.setLayoutData(new GridData());
    note = widgets.paragraph(area, "");
    card = WidgetFactory.wide(widgets.card(area, ""));
    table = new RowTable<>(card, widgets, columns());
    WidgetFactory.fixedHeight(table, table.heightFor(ROWS_SHOWN));
    reading = new LatestOnlyJob(widgets.jobs(), area);
    WidgetFactory.setShown(area, false);
  }

  private static List<TableColumnSpec<LikelyCopies.Copy>> columns() {
    return List.of(
        TableColumnSpec.text(say("Likely copy", "重複候補"), 46, it -> it.stored().recipe().title()),
        TableColumnSpec.text("ID", 18, it -> it.stored().recipe().id()),
        TableColumnSpec.text(say("Label", "ラベル"), 20, it -> it.label().title()),
        TableColumnSpec.text(say("Chance", "確率"), 16, it -> (int) (100 * it.probability()) + "%"));
  }

  void follow() {
    site.onSelection(this::read);
    site.workspace().on(Topics.COPIES, area, () -> read(site.workspace().selection()));
  }

  private void read(RecipeSelection chosen) {
    table.onSelect(any -> {});
    reading.run(
        say("Loading", "読み込み中"),
        progress ->
            Optional.of(chosen.read(corpus))
                .filter(recipes -> recipes.size() == 1)
                .map(
                    one -> new Found(one.get(0), new LikelyCopies(corpus).of(one.get(0).recipe()))),
        found -> {
          found.ifPresent(this::list);
          WidgetFactory.setShown(area, found.isPresent());
        },
        failure -> arrange(false, Problem.describe(failure), false));
  }

  private void list(Found found) {
    List<LikelyCopies.Copy> copies = found.copies.orElse(List.of());
    table.show(TableRows.of(copies), "");
    table.onSelect(
        copy ->
            reading.run(
                say("Comparing", "比較中"),
                progress -> RecipePage.of(corpus, List.of(found.recipe, copy.stored())),
                show));
    String text =
        copies.isEmpty()
            ? say("No likely copies were found.", "重複候補は見つかっていません。")
            : say(
                "By the project's detector, or else the built-in one, trained on model-labelled pairs.",
                "プロジェクトの検出器か、モデルがラベル付けしたペアで学習した内蔵の検出器による判定です。");
    arrange(found.copies.isEmpty(), found.copies.isPresent() ? text : "", !copies.isEmpty());
  }

  private void arrange(boolean offer, String text, boolean listing) {
    WidgetFactory.setText(note, text);
    WidgetFactory.setShown(find, offer);
    WidgetFactory.setShown(note, !text.isEmpty());
    WidgetFactory.setShown(card, listing);
    area.getParent().layout(true, true);
  }

  private void search() {
    Services services = site.workspace().services();
    find.setEnabled(false);
    site.workspace()
        .jobs()
        .run(
            area,
            say("Finding the families", "グループを検索中"),
            progress ->
                FamilySearch.run(corpus, Detector.usual(corpus.project()), services, progress),
            done -> {
              find.setEnabled(true);
              site.workspace().announce(Topics.COPIES);
            },
            failure -> {
              find.setEnabled(true);
              BackgroundJobs.report(area, failure);
            });
  }
}
