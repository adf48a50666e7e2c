package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.SearchGlossary;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Text;

/**
 * The dish field of the filter bar, and what the dictionaries add to a query, if they are there.
 */
final class DictionaryFilter {
  private static final int OFFERED = 30;

  private final Workspace workspace;
  private final Corpus corpus;
  private final Text field;
  private final Optional<SearchGlossary> glossary;
  private final Optional<SearchGlossary.Dishes> dishes;

  DictionaryFilter(Composite bar, Workspace workspace, Corpus corpus, CorpusVersion version) {
    this.workspace = workspace;
    this.corpus = corpus;
    glossary = workspace.services().all(SearchGlossary.class).stream().findFirst();
    dishes = glossary.map(found -> found.dishes(corpus, version));
    WidgetFactory widgets = workspace.widgets();
    Composite pair = widgets.row(bar, 2);
    GridDataFactory.swtDefaults().applyTo(pair);
    ((GridLayout) pair.getLayout()).horizontalSpacing = 0;
    field = widgets.field(pair, say("Dish", "料理名"), 100);
    widgets.button(pair, "▾", this::offer).setToolTipText(say("The commonest dishes", "よくある料理名"));
    WidgetFactory.setShown(pair, glossary.isPresent());
  }

  Text field() {
    return field;
  }

  private void offer() {
    dishes.ifPresent(
        known ->
            workspace.jobs().run(field, say("Finding dishes", "料理名を抽出中"), known::all, this::popUp));
  }

  private void popUp(List<NamedCount> all) {
    var menu = new Menu(field);
    menu.addListener(SWT.Hide, event -> menu.getDisplay().asyncExec(menu::dispose));
    add(menu, say("Any dish", "すべての料理"), "");
    all.stream()
        .limit(OFFERED)
        .forEach(
            dish -> add(menu, say("%s (%,d)", "%s（%,d）", dish.name(), dish.count()), dish.name()));
    menu.setVisible(true);
  }

  private void add(Menu menu, String label, String dish) {
    WidgetFactory.menuItem(menu, label, () -> field.setText(dish));
  }

  boolean isEmpty() {
    return field.getText().isBlank();
  }

  /** Reads the field now, and gives the work that completes the query in the background. */
  Function<Progress, RecipeQuery> completing(RecipeQuery typed) {
    String dish = field.getText().strip();
    return progress -> {
      RecipeQuery query = glossary.map(g -> typed.widened(g, corpus.project())).orElse(typed);
      return dishes
          .filter(known -> !dish.isEmpty())
          .map(known -> query.among(known.recipes(dish, progress)))
          .orElse(query);
    };
  }
}
