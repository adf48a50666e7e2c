package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.SearchGlossary;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;

/**
 * The dish field of the filter bar, and what the dictionaries add to a query, if they are there.
 */
final class DictionaryFilter {
  private static final int OFFERED = 30;

  private record Choices(List<NamedCount> dishes, List<SearchGlossary.Kind> kinds) {}

  private final Workspace workspace;
  private final Corpus corpus;
  private final Supplier<Function<Progress, int[]>> matchesOfAnyDish;
  private final Text field;
  private final Optional<SearchGlossary> glossary;
  private final Optional<SearchGlossary.Dishes> dishes;

  DictionaryFilter(
      Composite bar,
      Workspace workspace,
      Corpus corpus,
      CorpusVersion version,
      Supplier<Function<Progress, int[]>> matchesOfAnyDish) {
    this.matchesOfAnyDish = matchesOfAnyDish;
    this.workspace = workspace;
    this.corpus = corpus;
    glossary = workspace.services().all(SearchGlossary.class).stream().findFirst();
    dishes = glossary.map(found -> found.dishes(corpus, version));
    WidgetFactory widgets = workspace.widgets();
    Composite pair = widgets.row(bar, 2);
    GridDataFactory.swtDefaults().applyTo(pair);
    ((GridLayout) pair.getLayout()).horizontalSpacing = 0;
    field = widgets.field(pair, say("Dish", "料理名"), 100);
    widgets
        .button(pair, "▾", this::offer)
        .setToolTipText(say("Kinds of dish, and the commonest dishes", "料理の種類と、よくある料理名"));
    WidgetFactory.setShown(pair, glossary.isPresent());
  }

  Text field() {
    return field;
  }

  private void offer() {
    Function<Progress, int[]> search = matchesOfAnyDish.get();
    dishes.ifPresent(
        known ->
            workspace
                .jobs()
                .run(
                    field,
                    say("Finding dishes", "料理名を抽出中"),
                    progress -> {
                      var among = new BitSet();
                      IntStream.of(search.apply(progress)).forEach(among::set);
                      return new Choices(known.all(among, progress), known.kinds(among, progress));
                    },
                    this::popUp));
  }

  private void popUp(Choices choices) {
    var menu = new Menu(field);
    menu.addListener(SWT.Hide, event -> menu.getDisplay().asyncExec(menu::dispose));
    add(menu, say("Any dish", "すべての料理"), "");
    addKinds(menu, choices.kinds);
    choices.dishes.stream()
        .limit(OFFERED)
        .forEach(dish -> add(menu, counted(dish.name(), dish.count()), dish.name()));
    menu.setVisible(true);
  }

  /** A kind with other kinds under it opens a menu, whose first item is that kind itself. */
  private void addKinds(Menu top, List<SearchGlossary.Kind> kinds) {
    if (kinds.isEmpty()) {
      return;
    }
    List<Menu> byDepth = new ArrayList<>(List.of(submenu(top, say("By kind", "種類で選ぶ"))));
    for (int i = 0; i < kinds.size(); i++) {
      SearchGlossary.Kind kind = kinds.get(i);
      String label = counted(kind.name(), kind.recipes());
      Menu menu = byDepth.get(kind.depth());
      if (i + 1 < kinds.size() && kinds.get(i + 1).depth() > kind.depth()) {
        menu = submenu(menu, label);
        byDepth.add(kind.depth() + 1, menu);
      }
      add(menu, label, kind.name() + Topics.AND_UNDER);
    }
  }

  private static Menu submenu(Menu parent, String label) {
    var item = new MenuItem(parent, SWT.CASCADE);
    item.setText(WidgetFactory.escapeMnemonics(label));
    var menu = new Menu(item);
    item.setMenu(menu);
    return menu;
  }

  private static String counted(String name, int count) {
    return say("%s (%,d)", "%s（%,d）", name, count);
  }

  private void add(Menu menu, String label, String dish) {
    WidgetFactory.menuItem(menu, label, () -> field.setText(dish));
  }

  boolean isEmpty() {
    return field.getText().isBlank();
  }

  /** With the dictionaries' other names. Any thread may call. */
  RecipeQuery widened(RecipeQuery typed) {
    return glossary.map(g -> typed.widened(g, corpus.project())).orElse(typed);
  }

  /** Reads the field now, and gives the work that completes the query in the background. */
  Function<Progress, RecipeQuery> completing(RecipeQuery typed) {
    String dish = field.getText().strip();
    return progress -> {
      RecipeQuery query = widened(typed);
      return dishes
          .filter(known -> !dish.isEmpty())
          .map(known -> query.among(recipes(known, dish, progress)))
          .orElse(query);
    };
  }

  private static BitSet recipes(SearchGlossary.Dishes known, String typed, Progress progress) {
    if (typed.endsWith(Topics.AND_UNDER) || typed.endsWith("＊")) {
      return known.recipesOfKind(typed.substring(0, typed.length() - 1), progress);
    }
    try {
      return known.recipes(typed, progress);
    } catch (Problem noDish) {
      return known.recipesOfKind(typed, progress);
    }
  }
}
