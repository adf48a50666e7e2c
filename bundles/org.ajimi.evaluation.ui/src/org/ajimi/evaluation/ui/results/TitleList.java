package org.ajimi.evaluation.ui.results;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ajimi.evaluation.results.Evidence;
import org.ajimi.ui.Exports;
import org.ajimi.ui.Latest;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.recipes.Page;
import org.ajimi.ui.recipes.PageView;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The titles behind a cell, and the recipe of the chosen one. */
final class TitleList {
  private final Label heading;
  private final RowTable<Evidence> table;
  private final PageView page;
  private final Latest listing;
  private final Latest paging;
  private List<Evidence> shown = List.of();

  TitleList(Composite parent, Workspace workspace, Function<Evidence, Page> pages) {
    Kit kit = workspace.kit();
    SashForm split = kit.split(parent, SWT.HORIZONTAL);
    Composite card = kit.card(split, "");
    Composite bar = kit.heading(card, "");
    heading = (Label) bar.getChildren()[0];
    kit.link(
        bar,
        say("Export these…", "この一覧を書き出す…"),
        () -> {
          List<Evidence> titles = shown;
          Exports.sheet(workspace, "titles", progress -> Evidence.sheet(titles));
        });
    table =
        Kit.full(
            new RowTable<>(
                card,
                kit,
                List.of(
                    Column.text(say("From", "出所"), 19, Evidence::system),
                    Column.text(say("Title", "タイトル"), 43, Evidence::text),
                    Column.text(say("Judged", "判定"), 38, Evidence::finding))));
    page = Kit.full(new PageView(kit.card(split, ""), kit.theme()));
    split.setWeights(66, 34);
    listing = new Latest(kit.jobs(), table);
    paging = new Latest(kit.jobs(), page);
    table.onSelect(
        title -> paging.run(say("Loading", "読み込み中"), progress -> pages.apply(title), page::show));
  }

  void show(String cell, Supplier<List<Evidence>> titles) {
    listing.run(
        say("Listing", "一覧を作成中"),
        progress -> titles.get(),
        found -> {
          shown = found;
          Kit.setText(heading, say("%,d behind %s", "%2$s の内訳（%1$,d 件）", found.size(), cell));
          paging.cancel();
          page.show(Page.BLANK);
          table.show(
              Rows.of(found), say("No titles lie behind this cell.", "このセルに該当するタイトルはありません。"));
          table.select(0);
        });
  }
}
