package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.ajimi.agreement.AnnotatorPair;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.model.form.Question;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/**
 * The items behind the confusion matrix, and the chosen one in full. It starts on disagreements.
 */
final class ConfusionCellItems {
  private record Entry(ItemFacts item, int row, int column) {}

  private final CampaignSnapshot snapshot;
  private final Question question;
  private final AnnotatorPair pair;
  private final Label heading;
  private final RowTable<Entry> table;
  private final ItemPage page;
  private final LatestOnlyJob listing;

  ConfusionCellItems(
      Composite parent,
      CampaignSite context,
      CampaignSnapshot snapshot,
      Question question,
      AnnotatorPair pair) {
    this.snapshot = snapshot;
    this.question = question;
    this.pair = pair;
    WidgetFactory widgets = context.widgets();
    SashForm split = widgets.split(parent, SWT.VERTICAL);
    Composite card = widgets.card(split, "");
    Composite bar = widgets.heading(card, "");
    heading = (Label) bar.getChildren()[0];
    widgets.link(bar, say("All disagreements", "不一致をすべて表示"), this::showDisagreements);
    table =
        WidgetFactory.full(
            new RowTable<>(
                card,
                widgets,
                List.of(
                    TableColumnSpec.text(say("Item", "項目"), 10, entry -> entry.item.name()),
                    TableColumnSpec.text(
                        say("Recipes", "レシピ"), 26, entry -> ItemPage.recipes(snapshot, entry.item)),
                    TableColumnSpec.text(
                        pair.first(),
                        32,
                        entry -> labelAndNote(entry.item, pair.first(), entry.row)),
                    TableColumnSpec.text(
                        pair.second(),
                        32,
                        entry -> labelAndNote(entry.item, pair.second(), entry.column)))));
    page = new ItemPage(widgets.card(split, ""), context);
    listing = new LatestOnlyJob(widgets.jobs(), table);
    table.onSelect(entry -> page.show(entry.item));
    widgets.restoreWeights(split, "cell-items", 24, 76);
    showDisagreements();
  }

  void showCell(int row, int column) {
    list(
        () -> entries(row, column),
        count ->
            say(
                "%s: %s, %s: %s (%,d)",
                "%s: %s、%s: %s（%,d 件）",
                pair.first(),
                wording(row),
                pair.second(),
                wording(column),
                count));
  }

  private void showDisagreements() {
    list(this::disagreements, count -> say("Disagreements (%,d)", "不一致（%,d 件）", count));
  }

  private void list(Supplier<List<Entry>> entries, IntFunction<String> title) {
    listing.run(
        say("Listing", "一覧を作成中"),
        progress -> entries.get(),
        found -> show(title.apply(found.size()), found));
  }

  private List<Entry> disagreements() {
    List<Entry> entries = new ArrayList<>();
    for (int row = 0; row < question.getChoices().size(); row++) {
      for (int column = 0; column < question.getChoices().size(); column++) {
        entries.addAll(row == column ? List.of() : entries(row, column));
      }
    }
    return entries;
  }

  private List<Entry> entries(int row, int column) {
    return pair.items(row, column).stream()
        .map(name -> new Entry(snapshot.itemNamed(name), row, column))
        .toList();
  }

  private void show(String title, List<Entry> entries) {
    WidgetFactory.setText(heading, title);
    page.clear();
    table.show(
        TableRows.of(entries),
        say("None. Click a cell of the matrix to see its items.", "ありません。行列のセルをクリックすると項目を表示します。"));
    table.select(0);
  }

  private String labelAndNote(ItemFacts item, String annotator, int label) {
    String note = snapshot.response(item, annotator, question.getName()).note();
    return wording(label) + (note.isEmpty() ? "" : " – " + note);
  }

  private String wording(int label) {
    return Forms.wording(question.getChoices().get(label));
  }
}
