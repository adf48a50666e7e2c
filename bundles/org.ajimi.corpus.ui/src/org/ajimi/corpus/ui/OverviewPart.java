package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ajimi.charts.Chart;
import org.ajimi.core.NamedCount;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.search.CorpusOverview;
import org.ajimi.ui.CorpusPart;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** The Overview view: six charts of the recipes that the search has found. */
public final class OverviewPart extends CorpusPart {
  private static final int RANKED = 10;
  private static final int THREE_COLUMNS = 900;

  private record Tile(
      String title, Function<CorpusOverview, List<NamedCount>> counts, boolean ranked) {}

  private Optional<SearchMatches> matches = Optional.empty();
  private Runnable count = () -> {};

  private static List<Tile> tiles() {
    return List.of(
        new Tile(say("Recipes over time", "投稿数の推移"), CorpusOverview::periods, false),
        new Tile(say("Largest categories", "件数の多いカテゴリ"), CorpusOverview::categories, true),
        new Tile(say("Most prolific authors", "投稿の多い投稿者"), CorpusOverview::authors, true),
        new Tile(say("Recipes by number of reports", "つくれぽ数の分布"), CorpusOverview::reports, false),
        new Tile(
            say("Recipes by number of ingredients", "材料数の分布"), CorpusOverview::ingredients, false),
        new Tile(say("Recipes by number of steps", "手順数の分布"), CorpusOverview::steps, false));
  }

  @Inject
  void follow(@org.eclipse.e4.core.di.annotations.Optional @Nullable SearchMatches found) {
    matches = found == null ? Optional.empty() : Optional.of(found);
    count.run();
  }

  @Override
  protected void build(PartSite site, Corpus corpus, CorpusVersion version) {
    site.reloadWhenChosen();
    WidgetFactory widgets = site.widgets();
    Composite grid = widgets.row(site.body(), 3);
    var layout = (GridLayout) grid.getLayout();
    layout.makeColumnsEqualWidth = true;
    grid.addListener(
        SWT.Resize, event -> layout.numColumns = grid.getSize().x < THREE_COLUMNS ? 2 : 3);
    Map<Tile, ChartCanvas> charts = new HashMap<>();
    for (Tile tile : tiles()) {
      ChartCanvas canvas =
          WidgetFactory.full(
              new ChartCanvas(WidgetFactory.full(widgets.card(grid, tile.title)), widgets));
      canvas.showNothing(say("Waiting for the Recipes view…", "レシピの一覧を待っています…"));
      charts.put(tile, canvas);
    }
    var counting = new LatestOnlyJob(widgets.jobs(), grid);
    count =
        () ->
            matches.ifPresentOrElse(
                found ->
                    counting.run(
                        say("Counting", "集計中"),
                        progress -> found.index().overview(found.numbers()),
                        overview ->
                            charts.forEach(
                                (tile, canvas) -> show(canvas, tile, tile.counts.apply(overview)))),
                counting::cancel);
    grid.addListener(SWT.Dispose, event -> count = () -> {});
    count.run();
  }

  private static void show(ChartCanvas canvas, Tile tile, List<NamedCount> counts) {
    if (counts.isEmpty()) {
      canvas.showNothing(say("These recipes do not have this field.", "これらのレシピにはこの項目がありません。"));
    } else if (tile.ranked) {
      canvas.show(Chart.Bars.ranked(counts.stream().limit(RANKED).toList()));
    } else {
      canvas.show(Chart.Bars.upright(counts));
    }
  }
}
