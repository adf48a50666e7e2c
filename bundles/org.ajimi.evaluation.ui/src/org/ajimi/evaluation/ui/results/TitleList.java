package org.ajimi.evaluation.ui.results;

import static org.ajimi.core.Language.say;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ajimi.evaluation.results.CellText;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The titles behind a cell, and the recipe of the chosen one. */
final class TitleList {
  private static final int MEASURED = 50;
  private static final int LEAST_WEIGHT = 16;
  private static final int MOST_WEIGHT = 90;

  private final SashForm split;
  private final Label heading;
  private final RowTable<CellText> table;
  private final PageView page;
  private final LatestOnlyJob listing;
  private final LatestOnlyJob pageLoading;
  private List<CellText> shown = List.of();

  TitleList(
      Composite parent,
      Workspace workspace,
      List<Path> inputs,
      Function<CellText, RecipePage> pages) {
    WidgetFactory widgets = workspace.widgets();
    split = widgets.split(parent, SWT.HORIZONTAL);
    Composite card = widgets.card(split, "");
    Composite bar = widgets.heading(card, "");
    heading = (Label) bar.getChildren()[0];
    widgets.link(
        bar,
        say("Export these…", "この一覧を書き出す…"),
        () -> {
          List<CellText> titles = shown;
          ExportDialogs.sheet(workspace, "texts", inputs, progress -> CellText.sheet(titles));
        });
    table = WidgetFactory.full(new RowTable<>(card, widgets, columns(List.of())));
    page = WidgetFactory.full(new PageView(widgets.card(split, ""), widgets.theme()));
    widgets.restoreWeights(split, "title-list", 66, 34);
    listing = new LatestOnlyJob(widgets.jobs(), table);
    pageLoading = new LatestOnlyJob(widgets.jobs(), page);
    table.onSelect(
        title -> {
          RecipeSelection.set(table, RecipeSelection.ofIds(title.recipe()));
          pageLoading.run(say("Loading", "読み込み中"), progress -> pages.apply(title), page::show);
        });
  }

  /** Each as wide as what it holds deserves. */
  private static List<TableColumnSpec<CellText>> columns(List<CellText> titles) {
    BiFunction<String, Function<CellText, String>, TableColumnSpec<CellText>> column =
        (heading, text) -> {
          double bytes =
              titles.stream()
                  .limit(MEASURED)
                  .mapToInt(it -> text.apply(it).getBytes(StandardCharsets.UTF_8).length)
                  .average()
                  .orElse(0);
          return TableColumnSpec.text(
              heading, LEAST_WEIGHT + (int) Math.min(MOST_WEIGHT, bytes), text);
        };
    return List.of(
        column.apply(say("System", "システム"), CellText::system),
        column.apply(say("Text", "文章"), CellText::text),
        column.apply(say("Judged", "判定"), CellText::detail));
  }

  void show(String cell, Supplier<List<CellText>> titles) {
    listing.run(
        say("Listing", "一覧を作成中"),
        progress -> titles.get(),
        found -> {
          shown = found;
          table.setColumns(columns(found));
          boolean recipes = found.stream().anyMatch(title -> !title.recipe().isEmpty());
          split.setMaximizedControl(recipes ? null : table.getParent());
          WidgetFactory.setText(
              heading, say("%s: %,d listed", "%s の内訳（%,d 件）", cell, found.size()));
          pageLoading.cancel();
          page.show(RecipePage.BLANK);
          table.show(
              TableRows.of(found), say("No texts lie behind this cell.", "このセルに該当する文章はありません。"));
          table.select(0);
        });
  }
}
