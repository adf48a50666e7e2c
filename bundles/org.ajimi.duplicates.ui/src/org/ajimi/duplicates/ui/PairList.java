package org.ajimi.duplicates.ui;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.charts.Chart;
import org.ajimi.core.NamedCount;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.duplicates.Bursts.Poster;
import org.ajimi.duplicates.CandidatePair;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.ScanResult;
import org.ajimi.duplicates.features.CandidateSource;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A scan's histogram and ranked pairs, and the chosen pair side by side. */
final class PairList {
  private static final int BANDS = 20;

  private record Entry(
      CandidatePair pair,
      StoredRecipe recipe,
      StoredRecipe original,
      String title,
      String originalTitle) {}

  private final Corpus corpus;
  private final ChartCanvas histogram;
  private final Label heading;
  private final Label showAll;
  private final RowTable<Entry> table;
  private final Composite emptyState;
  private final PageView view;
  private final LatestOnlyJob comparing;
  private Optional<ScanResult> scan = Optional.empty();
  private List<CandidatePair> shown = List.of();
  private Runnable posterDropped = () -> {};

  /** Adds two cards to the column, and fills the card that shows a pair. */
  PairList(
      Composite column,
      Composite pairCard,
      WidgetFactory widgets,
      Corpus corpus,
      List<CandidateSource> sources,
      Runnable startScan) {
    this.corpus = corpus;
    histogram =
        WidgetFactory.full(
            new ChartCanvas(widgets.card(column, say("Pairs by similarity", "類似度の分布")), widgets));
    histogram.showNothing(say("No scan yet.", "まだスキャンしていません。"));
    histogram.onClick(this::showBand);
    Composite card = widgets.card(column, "");
    Composite bar = widgets.heading(card, say("Pairs", "ペア"));
    heading = (Label) bar.getChildren()[0];
    showAll = widgets.link(bar, say("Show all", "すべて表示"), () -> scan.ifPresent(this::show));
    showAll.setVisible(false);
    table =
        WidgetFactory.full(
            new RowTable<>(
                card,
                widgets,
                List.of(
                    TableColumnSpec.<Entry>number(
                            say("Similarity", "類似度"), 17, PairList::similarity)
                        .withBar(entry -> entry.pair.similarity()),
                    TableColumnSpec.text(say("Original", "オリジナル"), 29, Entry::originalTitle),
                    TableColumnSpec.text(say("Candidate", "重複候補"), 29, Entry::title),
                    TableColumnSpec.text(
                        say("Found by", "探し方"), 25, entry -> sourceTitles(entry, sources)))));
    emptyState = WidgetFactory.full(widgets.container(pairCard));
    new EmptyState(
            emptyState,
            widgets,
            say("Find the copies", "重複を探す"),
            say(
                "A scan pairs each recipe with the earlier recipe whose steps are most like its own.",
                "スキャンすると、各レシピを、作り方が最も似ている先行レシピとペアにします。"))
        .addButton(say("Scan the corpus", "コーパスをスキャン"), startScan);
    view = WidgetFactory.full(new PageView(pairCard, widgets.theme()));
    WidgetFactory.setShown(view, false);
    comparing = new LatestOnlyJob(widgets.jobs(), view);
    table.onSelect(
        entry -> {
          RecipeSelection.set(table, any -> List.of(entry.original, entry.recipe));
          comparing.run(
              say("Comparing", "比較中"),
              progress ->
                  RecipePage.of(corpus, entry.original, entry.recipe, entry.pair.orderKnown()),
              view::show);
        });
  }

  private static String similarity(Entry entry) {
    // Rounded down, so that 1.000 always means the same 3-grams.
    return String.format(
        Locale.ROOT, "%.3f", Math.floor(entry.pair.similarity() * 1000 + 1e-9) / 1000);
  }

  private static String sourceTitles(Entry entry, List<CandidateSource> sources) {
    return sources.stream()
        .filter(source -> entry.pair.sources().contains(source.name()))
        .map(CandidateSource::title)
        .collect(Collectors.joining(" + "));
  }

  /** Is told when the list is no longer that of one poster. */
  void onPosterDropped(Runnable action) {
    posterDropped = action;
  }

  ScanRequest request() {
    return scan.map(ScanResult::request).orElse(ScanRequest.DEFAULT);
  }

  List<CandidatePair> shown() {
    return shown;
  }

  void show(ScanResult next) {
    scan = Optional.of(next);
    posterDropped.run();
    WidgetFactory.setShown(emptyState, false);
    WidgetFactory.setShown(view, true);
    list(next.candidates(), next.request().describe(), -1);
    showAll.setVisible(false);
  }

  void showOnly(Poster poster) {
    Set<Integer> recipes = Set.copyOf(poster.recipes());
    narrow(pair -> recipes.contains(pair.recipe()), say("by %s", "投稿者 %s", poster.author()), -1);
  }

  private void showBand(double across) {
    posterDropped.run();
    int band = firstBand() + (int) (across * (BANDS - firstBand()));
    narrow(
        pair -> ScanResult.band(pair.similarity(), BANDS) == band,
        say("similarity %s to %s", "類似度 %s〜%s", edge(band), edge(band + 1)),
        band - firstBand());
  }

  private void narrow(Predicate<CandidatePair> wanted, String what, int markedBar) {
    if (scan.isPresent()) {
      list(scan.get().candidates().stream().filter(wanted).toList(), what, markedBar);
      showAll.setVisible(true);
    }
  }

  private void list(List<CandidatePair> pairs, String what, int markedBar) {
    shown = pairs;
    int[] counts = scan.orElseThrow().histogram(BANDS);
    histogram.show(
        new Chart.Bars(
            IntStream.range(firstBand(), BANDS)
                .mapToObj(i -> new NamedCount(edge(i), counts[i]))
                .toList(),
            false,
            markedBar));
    WidgetFactory.setText(heading, say("%,d pairs: %s", "%,d 組: %s", pairs.size(), what));
    comparing.cancel();
    view.show(RecipePage.BLANK);
    table.show(
        TableRows.fetched(pairs.size(), (from, to) -> entries(pairs.subList(from, to))),
        say("No pair. A lower threshold finds more.", "該当するペアがありません。しきい値を下げると増えます。"));
    table.select(0);
  }

  private int firstBand() {
    // Other sources also find pairs whose text is less similar than the threshold.
    return request().isTextOnly() ? ScanResult.band(request().minSimilarity(), BANDS) : 0;
  }

  private static String edge(int band) {
    return String.format(Locale.ROOT, "%.2f", (double) band / BANDS);
  }

  private List<Entry> entries(List<CandidatePair> pairs) {
    List<Entry> entries = new ArrayList<>();
    for (CandidatePair pair : pairs) {
      List<StoredRecipe> both = corpus.get(pair.recipe(), pair.original());
      entries.add(
          new Entry(
              pair,
              both.get(0),
              both.get(1),
              both.get(0).recipe().title(),
              both.get(1).recipe().title()));
    }
    return entries;
  }
}
