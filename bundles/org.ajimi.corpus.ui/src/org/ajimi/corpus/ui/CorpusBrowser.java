package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ajimi.core.Cancelled;
import org.ajimi.core.NamedCount;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.ExportRecipes;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.RecipeQuery.Order;
import org.ajimi.corpus.search.SearchHits;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.dictionary.ingredients.parsing.ParsedExport;
import org.ajimi.ui.Commands;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.layout.PartStacks;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Searches and shows one version of the corpus. It can be scrolled before the index is ready. */
final class CorpusBrowser {
  /** So many matches are shown before the rest are even counted. */
  private static final int FIRST_MATCHES = 64;

  private record Found(RecipeQuery query, int[] numbers, TableRows<FoundRecipe> rows) {}

  private final Workspace workspace;
  private final Corpus corpus;
  private final CorpusVersion version;
  private final FilterBar filters;
  private final SearchStatus status;
  private final IEclipseContext perspective;
  private final RowTable<FoundRecipe> table;

  private final LatestOnlyJob searching;

  private Optional<SearchIndex> index = Optional.empty();

  private boolean indexing;
  private boolean filtered;
  private boolean stale;
  private Optional<int[]> matches = Optional.empty();

  CorpusBrowser(PartSite site, Corpus corpus, CorpusVersion version) {
    workspace = site.workspace();
    perspective = PartStacks.perspectiveOf(site.part()).getContext();
    this.corpus = corpus;
    this.version = version;
    WidgetFactory widgets = workspace.widgets();
    Composite page = widgets.column(site.body());
    filters =
        new FilterBar(
            page,
            widgets,
            bar -> new DictionaryFilter(bar, workspace, corpus, version, this::matchesOfAnyDish),
            this::search);
    site.button(say("Import…", "取り込む…"), () -> workspace.execute(Commands.IMPORT));
    site.button(say("Export these…", "一覧を書き出す…"), this::export);
    site.button(say("Export their ingredients…", "一覧の材料を書き出す…"), this::exportIngredients);
    Composite card = WidgetFactory.full(widgets.card(page, ""));
    status = new SearchStatus(card, widgets);
    table = WidgetFactory.full(new RowTable<>(card, widgets, columns()));
    searching = new LatestOnlyJob(workspace.jobs(), table);
  }

  void start() {
    table.onSelect(entry -> RecipeSelection.set(table, entry));
    table.addListener(
        SWT.Dispose,
        event -> {
          perspective.remove(SearchMatches.class);
          index.ifPresent(SearchIndex::close);
        });
    filters.onDown(table::forceFocus);
    workspace.on(Topics.CORPUS, table, this::followDictionary);
    table.addListener(SWT.Paint, event -> searchIfStale());
    search();
  }

  void showDish(String dish) {
    filters.showOnly(dish);
  }

  /** The dishes or the synonyms may have changed. The search waits until the table is visible. */
  private void followDictionary() {
    stale = true;
    table.redraw();
  }

  private void searchIfStale() {
    if (stale) {
      stale = false;
      if (filtered || !filters.dish().isEmpty()) {
        search();
      }
    }
  }

  private List<TableColumnSpec<FoundRecipe>> columns() {
    return List.of(
        TableColumnSpec.<FoundRecipe>text(
                RecipeField.TITLE.label(), 52, entry -> entry.recipe().title())
            .markedBy(FoundRecipe::heading),
        TableColumnSpec.text(RecipeField.CATEGORY.label(), 13, entry -> entry.recipe().category()),
        TableColumnSpec.text(RecipeField.AUTHOR.label(), 10, entry -> entry.recipe().author()),
        TableColumnSpec.<FoundRecipe>text(
                RecipeField.POSTED.label(),
                16,
                e -> e.recipe().posted().map(PostingTime::text).orElse(""))
            .sortedBy(() -> filters.sort(Order.NEWEST, Order.OLDEST)),
        TableColumnSpec.<FoundRecipe>number(RecipeField.REPORTS.label(), 9, CorpusBrowser::reports)
            .sortedBy(() -> filters.sort(Order.REPORTS, Order.MATCH)),
        TableColumnSpec.text(RecipeField.ID.label(), 12, entry -> entry.recipe().id()));
  }

  /** The title takes their room. */
  private void hideColumns(List<RecipeField> fields) {
    List<String> titles = fields.stream().map(RecipeField::label).toList();
    table.setColumns(columns().stream().filter(it -> !titles.contains(it.title())).toList());
  }

  private static String reports(FoundRecipe entry) {
    OptionalInt reports = entry.recipe().reports();
    return reports.isPresent() ? String.format(Locale.ROOT, "%,d", reports.getAsInt()) : "";
  }

  private void search() {
    RecipeQuery query;
    try {
      query = filters.query();
    } catch (Problem halfTyped) {
      fail(halfTyped);
      return;
    }
    matches = Optional.empty();
    filtered = !query.isEverything() || !filters.dish().isEmpty();
    Function<Progress, RecipeQuery> complete = filters.dish().completing(query);
    if (!filtered) {
      find(
          complete,
          (all, progress) -> IntStream.range(0, version.size()).toArray(),
          found -> showAll(show(found)));
    } else if (index.isEmpty()) {
      searching.cancel();
      status.show(say("The search will run once the index is ready.", "索引ができ次第、検索します。"));
      openIndex();
    } else {
      SearchIndex ready = index.get();
      find(
          complete,
          (full, progress) -> ready.first(full, FIRST_MATCHES, progress),
          first -> {
            show(first);
            if (first.numbers.length < FIRST_MATCHES) {
              showAll(first);
            } else {
              find(progress -> first.query, ready::find, this::showAll);
            }
          });
    }
  }

  /** Reads the other filters now. Until they can be applied, it gives every recipe. */
  private Function<Progress, int[]> matchesOfAnyDish() {
    Function<Progress, int[]> all = progress -> IntStream.range(0, version.size()).toArray();
    try {
      RecipeQuery typed = filters.query();
      if (index.isEmpty() || typed.isEverything()) {
        return all;
      }
      SearchIndex ready = index.get();
      return progress -> ready.find(filters.dish().widened(typed), progress);
    } catch (Problem halfTyped) {
      return all;
    }
  }

  private void find(
      Function<Progress, RecipeQuery> complete,
      BiFunction<RecipeQuery, Progress, int[]> search,
      Consumer<Found> done) {
    searching.run(
        say("Searching", "検索中"),
        progress -> {
          RecipeQuery query = complete.apply(progress);
          int[] numbers = search.apply(query, progress);
          var hits = new SearchHits(query);
          TableRows<FoundRecipe> rows =
              TableRows.fetched(
                  numbers.length,
                  (from, to) -> entries(Arrays.copyOfRange(numbers, from, to), hits));
          return new Found(query, numbers, rows.withFirstPage());
        },
        done,
        this::fail);
  }

  private List<FoundRecipe> entries(int[] numbers, SearchHits hits) {
    return corpus.get(numbers).stream().map(stored -> FoundRecipe.of(stored, hits)).toList();
  }

  private Found show(Found found) {
    table.show(
        found.rows,
        say("No recipe matches. Try fewer words, or Clear.", "該当するレシピがありません。語を減らすか、クリアしてください。"));
    if (found.numbers.length == 0) {
      RecipeSelection.set(table, RecipeSelection.NONE);
    }
    table.select(0);
    status.show(say("Counting…", "件数を集計中…"));
    return found;
  }

  private void showAll(Found found) {
    table.extend(found.rows);
    matches = Optional.of(found.numbers);
    if (found.query.warnings().isEmpty()) {
      status.show(describe(found.numbers), found.query.alsoSearched());
    } else {
      status.warn(describe(found.numbers) + "   " + String.join(" ", found.query.warnings()));
    }
    publishMatches();
    openIndex();
  }

  private void publishMatches() {
    if (index.isPresent() && matches.isPresent()) {
      perspective.set(SearchMatches.class, new SearchMatches(index.get(), matches.get()));
    }
  }

  private void openIndex() {
    record Opened(SearchIndex index, List<NamedCount> categories, List<RecipeField> empty) {}
    if (index.isPresent() || indexing) {
      return;
    }
    indexing = true;
    workspace
        .jobs()
        .run(
            table,
            say("Opening the search index", "検索索引を開いています"),
            progress -> {
              SearchIndex opened = SearchIndex.open(corpus, version, progress);
              return new Opened(opened, opened.categories(), opened.emptyFields());
            },
            opened -> {
              index = Optional.of(opened.index);
              filters.offerCategories(opened.categories);
              hideColumns(opened.empty);
              if (matches.isPresent()) {
                publishMatches();
              } else {
                search();
              }
            },
            failure -> {
              indexing = false;
              fail(failure);
            });
  }

  private void export() {
    matches.ifPresent(
        numbers ->
            ExportDialogs.tableWithMessage(
                workspace,
                "recipes",
                (file, progress) -> {
                  ExportRecipes.some(corpus, numbers, file, progress);
                  return say("Wrote %s to %s.", "%sを %s に書き出しました。", describe(numbers), file);
                }));
  }

  private void exportIngredients() {
    matches.ifPresent(
        numbers ->
            ExportDialogs.tableWithMessage(
                workspace,
                "ingredients",
                (file, progress) ->
                    say(
                        "Wrote the ingredients of %s (%,d rows) to %s.",
                        "%sのレシピの材料（%,d 行）を %s に書き出しました。",
                        describe(numbers),
                        new ParsedExport(corpus).some(numbers, file, progress),
                        file)));
  }

  private String describe(int[] numbers) {
    return numbers.length == version.size()
        ? say("%,d recipes", "%,d 件", version.size())
        : say("%,d of %,d recipes", "%2$,d 件中 %1$,d 件", numbers.length, version.size());
  }

  private void fail(Throwable failure) {
    searching.cancel();
    status.warn(
        failure instanceof Cancelled
            ? say("Cancelled. Searching starts it again.", "中止しました。検索すると再開します。")
            : Problem.describe(failure));
  }
}
