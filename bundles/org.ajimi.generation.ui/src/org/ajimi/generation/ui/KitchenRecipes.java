package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;
import static org.ajimi.picking.PickResult.listed;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.picking.PickResult;
import org.ajimi.picking.Proposal;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The Kitchen's proposals or nearest recipes, and under them the chosen one. */
final class KitchenRecipes {
  /**
   * A row: a proposal, or else a near recipe.
   *
   * @param match what it uses, or its cosine
   */
  record Row(Recipe recipe, String match, List<String> missing, Optional<Proposal> proposal) {}

  private final Label heading;
  private final RowTable<Row> table;
  private final Label details;
  private final PageView page;

  KitchenRecipes(Composite parent, WidgetFactory widgets, Consumer<Proposal> chosen) {
    SashForm split = widgets.split(parent, SWT.VERTICAL);
    String title = say("What you could cook", "作れる料理");
    Composite card = widgets.card(split, title);
    heading = (Label) card.getChildren()[0];
    table = WidgetFactory.full(new RowTable<>(card, widgets, columns(true)));
    details = widgets.paragraph(card, "");
    page = WidgetFactory.full(new PageView(widgets.card(split, ""), widgets.theme()));
    widgets.restoreWeights(split, "kitchen recipes", 48, 52);
    table.onSelect(
        row -> {
          page.show(RecipePage.of(row.recipe));
          describe(row.proposal.map(Proposal::description).orElse(""));
          RecipeSelection.set(table, RecipeSelection.ofIds(row.recipe.id()));
          row.proposal.ifPresent(chosen);
        });
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (Character.isSpaceChar(event.character)) {
            page.scroll((event.stateMask & SWT.SHIFT) == 0 ? 0.85 : -0.85);
          }
        });
  }

  /** A result's proposals, and then its nearest recipes. It reads the corpus. */
  static List<Row> rows(PickResult result, Corpus corpus) {
    List<Recipe> proposed = result.proposedRecipes(corpus);
    List<Recipe> nearest = result.recipes(corpus);
    return Stream.concat(
            IntStream.range(0, proposed.size())
                .mapToObj(i -> row(proposed.get(i), result.proposals().get(i))),
            IntStream.range(0, nearest.size())
                .mapToObj(i -> row(nearest.get(i), result.nearest().get(i))))
        .toList();
  }

  private static Row row(Recipe recipe, Proposal proposal) {
    return new Row(recipe, listed(proposal.uses()), proposal.missing(), Optional.of(proposal));
  }

  private static Row row(Recipe recipe, PickResult.NearRecipe near) {
    return new Row(
        recipe,
        String.format(Locale.ROOT, "%.2f", near.cosine()),
        near.missing(),
        Optional.empty());
  }

  /** Chooses the first row, unless the rows are those already shown. */
  void show(List<Row> rows, boolean proposals, String whenEmpty) {
    if (!rows.isEmpty() && rows.equals(rows())) {
      return;
    }
    WidgetFactory.setText(
        heading, proposals ? say("What you could cook", "作れる料理") : say("Nearest recipes", "近いレシピ"));
    table.setColumns(columns(proposals));
    table.show(TableRows.of(rows), whenEmpty);
    page.show(RecipePage.BLANK);
    describe("");
    table.select(0);
  }

  Optional<Proposal> chosen() {
    return table.selection().flatMap(Row::proposal);
  }

  /** Those from which a new title may take its dish: the chosen proposal's, or else all. */
  List<String> titles() {
    return chosen()
        .map(proposal -> List.of(proposal.title()))
        .orElseGet(() -> rows().stream().map(row -> row.recipe.title()).toList());
  }

  private List<Row> rows() {
    return IntStream.range(0, table.size()).mapToObj(i -> table.row(i).orElseThrow()).toList();
  }

  private void describe(String text) {
    WidgetFactory.setText(details, text);
    WidgetFactory.setShown(details, !text.isEmpty());
    details.getParent().layout();
  }

  private static List<TableColumnSpec<Row>> columns(boolean proposals) {
    return List.of(
        TableColumnSpec.text(say("Title", "タイトル"), 44, row -> row.recipe.title()),
        proposals
            ? TableColumnSpec.text(say("Uses", "使う材料"), 30, Row::match)
            : TableColumnSpec.number(say("Cosine", "類似度"), 14, Row::match),
        TableColumnSpec.text(say("Lacks", "足りない材料"), 26, row -> listed(row.missing)));
  }
}
