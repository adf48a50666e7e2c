package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.agreement.AnnotatorPair;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.annotation.ui.Place;
import org.ajimi.model.form.Question;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/**
 * The items behind the confusion matrix, and the chosen one in full. It starts on disagreements.
 */
final class CellItems {
  private record Entry(ItemFacts item, int row, int column) {}

  private final Ledger ledger;
  private final Question question;
  private final AnnotatorPair pair;
  private final Label heading;
  private final RowTable<Entry> table;
  private final ItemPage page;
  private final Latest listing;

  CellItems(Composite parent, Place place, Ledger ledger, Question question, AnnotatorPair pair) {
    this.ledger = ledger;
    this.question = question;
    this.pair = pair;
    Kit kit = place.kit();
    SashForm split = kit.split(parent, SWT.VERTICAL);
    Composite card = kit.card(split, "");
    Composite bar = kit.heading(card, "");
    heading = (Label) bar.getChildren()[0];
    kit.link(bar, say("All disagreements", "不一致をすべて表示"), this::showDisagreements);
    table =
        Kit.full(
            new RowTable<>(
                card,
                kit,
                List.of(
                    Column.text(say("Item", "項目"), 10, entry -> entry.item.name()),
                    Column.text(
                        say("Recipes", "レシピ"), 26, entry -> ItemPage.recipes(ledger, entry.item)),
                    Column.text(
                        pair.first(), 32, entry -> said(entry.item, pair.first(), entry.row)),
                    Column.text(
                        pair.second(),
                        32,
                        entry -> said(entry.item, pair.second(), entry.column)))));
    page = new ItemPage(kit.card(split, ""), place);
    listing = new Latest(kit.jobs(), table);
    table.onSelect(entry -> page.show(entry.item));
    kit.weigh(split, "cell-items", 24, 76);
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
        .map(name -> new Entry(ledger.itemNamed(name), row, column))
        .toList();
  }

  private void show(String title, List<Entry> entries) {
    Kit.setText(heading, title);
    page.clear();
    table.show(
        Rows.of(entries),
        say("None. Click a cell of the matrix to see its items.", "ありません。行列のセルをクリックすると項目を表示します。"));
    table.select(0);
  }

  private String said(ItemFacts item, String annotator, int label) {
    String note = ledger.response(item, annotator, question.getName()).note();
    return wording(label) + (note.isEmpty() ? "" : " – " + note);
  }

  private String wording(int label) {
    return Forms.wording(question.getChoices().get(label));
  }
}
