package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.dictionary.dishes.DishNameSuggester;
import org.ajimi.dictionary.dishes.TitleCollection;
import org.ajimi.dictionary.dishes.VariantSuggester;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.TabBar;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/**
 * Keeps the corpus's coverage in step with the dictionary, and passes it to the lists and cards.
 */
final class DishesPanel {
  private final DictionaryEditor editor;
  private final TitleCollection titles;
  private final TabBar tabs;

  private final StackLayout stack = new StackLayout();
  private final List<Composite> boxes = new ArrayList<>();
  private final List<CurationList> lists;
  private final CoverageCard coverageCard;
  private final TryCard tryCard;
  private final PreviewCard preview;
  private final LatestOnlyJob counting;
  private Optional<DishCoverage> coverage = Optional.empty();
  private int selectedTab;

  static void fill(Composite host, DictionaryEditor editor, Corpus corpus, CorpusVersion version) {
    WidgetFactory widgets = editor.workspace().widgets();
    Composite parent = widgets.container(host);
    EmptyState waiting =
        new EmptyState(
            parent,
            widgets,
            say("Dish names", "料理名"),
            say(
                "Ajimi reads the corpus's titles, to show which of them the dictionary covers.",
                "コーパスのタイトルを読み込み、辞書がカバーする範囲を表示します。"));
    widgets
        .jobs()
        .run(
            parent,
            say("Reading titles", "タイトルを読み込み中"),
            progress -> TitleCollection.of(corpus, version, progress),
            titles ->
                WidgetFactory.refill(parent, () -> new DishesPanel(parent, editor, titles).start()),
            failure -> {
              waiting.addButton(
                  say("Read the titles", "タイトルを読み込む"),
                  () -> WidgetFactory.refill(host, () -> fill(host, editor, corpus, version)));
              parent.layout(true, true);
              BackgroundJobs.report(parent, failure);
            });
  }

  private DishesPanel(Composite parent, DictionaryEditor editor, TitleCollection titles) {
    this.editor = editor;
    this.titles = titles;

    WidgetFactory widgets = editor.workspace().widgets();
    SashForm split = widgets.split(parent, SWT.HORIZONTAL);
    Composite card = widgets.card(split, "");
    Composite right = widgets.column(split);
    widgets.restoreWeights(split, "dishes-tab", 53, 47);
    coverageCard = new CoverageCard(right, widgets, this::recount);
    preview = new PreviewCard(right, editor.workspace());
    tryCard = new TryCard(right, widgets);
    Composite top = WidgetFactory.wide(widgets.row(card, 2));
    ((GridLayout) top.getLayout()).marginWidth = WidgetFactory.GAP - 4;
    tabs =
        new TabBar(
            top,
            widgets.theme(),
            List.of(
                say("Candidates", "候補"),
                say("Variants", "表記ゆれ"),
                say("Names", "名前"),
                say("Without a dish", "料理名なし"),
                say("Kinds", "種類")),
            this::selectTab);
    WidgetFactory.wide(
            widgets.label(
                top, say("Keys 1 to 5", "キー 1〜5"), Theme.Face.SMALL, widgets.theme().muted()))
        .setAlignment(SWT.RIGHT);
    Composite body = WidgetFactory.full(widgets.container(card));
    body.setLayout(stack);
    IntStream.range(0, 5).forEach(index -> boxes.add(widgets.column(body)));
    var variantSuggester = new VariantSuggester();
    lists =
        List.of(
            new CandidateList(
                boxes.get(0), editor, preview, new DishNameSuggester(variantSuggester)),
            new VariantList(boxes.get(1), editor, preview, variantSuggester),
            new DishNameList(boxes.get(2), editor, preview),
            new UnmatchedList(boxes.get(3), editor, preview, tryCard),
            new KindList(boxes.get(4), editor));
    counting = new LatestOnlyJob(widgets.jobs(), split);
  }

  private void start() {
    for (CurationList list : lists) {
      list.keys()
          .on(ShortcutKey.TRY, () -> tryCard.focus(list.keys()::takeFocus))
          .onEach(ShortcutKey.CHOOSE_LIST, this::selectTab);
    }
    selectTab(
        editor
            .workspace()
            .settings()
            .numbers(tabKey(), 1)
            .map(kept -> Math.floorMod(kept[0], lists.size()))
            .orElse(0));
    editor.onChange(tabs, now -> recount());
  }

  private String tabKey() {
    return editor.workspace().projectKey("dishes tab");
  }

  private void selectTab(int index) {
    selectedTab = index;
    editor.workspace().settings().setNumbers(tabKey(), index);
    tabs.mark(index);
    stack.topControl = boxes.get(index);
    boxes.get(index).getParent().layout();
    if (PartSite.isActive(tabs)) {
      lists.get(index).keys().takeFocus();
    }
    preview.follow(lists.get(index));
    coverage.ifPresent(lists.get(index)::show);
  }

  private void recount() {
    record Counted(DishCoverage coverage, List<DishCoverage.Step> curve) {}
    DictionarySnapshot snapshot = editor.snapshot();
    DishMethod method = coverageCard.method();
    Optional<DishCoverage> known = coverage.filter(old -> old.extractor().method() == method);
    counting.run(
        say("Finding dishes", "料理名を抽出中"),
        progress -> {
          DishCoverage fresh =
              known
                  .map(old -> old.after(snapshot))
                  .orElseGet(() -> DishCoverage.of(titles, new DishExtractor(snapshot, method)));
          return new Counted(fresh, fresh.curve());
        },
        counted -> {
          coverage = Optional.of(counted.coverage);
          coverageCard.show(counted.coverage, counted.curve);
          tryCard.use(counted.coverage.extractor());
          preview.use(counted.coverage);
          lists.get(selectedTab).show(counted.coverage);
        });
  }
}
