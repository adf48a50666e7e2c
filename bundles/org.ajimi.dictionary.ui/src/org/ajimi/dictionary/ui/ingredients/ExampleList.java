package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.ingredients.IngredientExample;
import org.ajimi.dictionary.ingredients.IngredientStatistics;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A few of the lines from which a name came. */
final class ExampleList {
  private final Corpus corpus;
  private final IngredientStatistics statistics;
  private final Label heading;
  private final RowTable<IngredientExample> table;
  private final LatestOnlyJob loading;
  private String shown = "";

  ExampleList(
      Composite card, WidgetFactory widgets, Corpus corpus, IngredientStatistics statistics) {
    this.corpus = corpus;
    this.statistics = statistics;
    heading = (Label) widgets.heading(card, " ").getChildren()[0];
    table =
        WidgetFactory.full(
            new RowTable<>(
                card,
                widgets,
                List.of(
                    TableColumnSpec.text(say("Line", "材料の行"), 40, IngredientExample::line),
                    TableColumnSpec.text(say("Amount", "分量"), 15, IngredientExample::amount),
                    TableColumnSpec.text(say("Recipe", "レシピ"), 45, IngredientExample::title))));
    table.onSelect(example -> RecipeSelection.set(table, RecipeSelection.ofIds(example.recipe())));
    loading = new LatestOnlyJob(widgets.jobs(), table);
  }

  void show(String name) {
    if (!name.equals(shown)) {
      shown = name;
      loading.run(
          say("Loading", "読み込み中"),
          progress -> IngredientExample.of(name, statistics, corpus),
          examples -> {
            WidgetFactory.setText(heading, say("%s, as written", "「%s」の元の表記", name));
            table.show(TableRows.of(examples), say("No recipe lists it.", "この名前を使うレシピはありません。"));
          });
    }
  }
}
