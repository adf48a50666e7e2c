package org.ajimi.evaluation.ui.results;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ajimi.evaluation.results.CellText;
import org.ajimi.evaluation.results.ResultTable;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.report.ReportTable;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.TabBar;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/**
 * Some results: a table and its chart above, and the chosen cell's titles and their recipe below.
 */
public final class ResultsPanel {
  private final PartSite site;
  private final ResultTables results;
  private final List<Path> inputs;
  private final TabBar tabs;
  private final SashForm upper;
  private final Label title;
  private final CellGrid grid;
  private final Label note;
  private final Label chartTitle;
  private final ChartCanvas chart;
  private final TitleList titles;
  private ResultTable resultTable;

  private ResultsPanel(
      PartSite site,
      ResultTables results,
      List<Path> inputs,
      Function<CellText, RecipePage> pages) {
    this.site = site;
    this.inputs = inputs;
    this.results = results;
    resultTable = results.tables().get(0);
    WidgetFactory widgets = site.widgets();
    Composite whole = widgets.column(site.body());
    Composite bar = WidgetFactory.wide(widgets.row(whole, 2));
    tabs =
        new TabBar(
            bar,
            widgets.theme(),
            results.tables().stream().map(ResultTable::tab).toList(),
            this::selectTab);
    Label summary =
        WidgetFactory.wide(
            widgets.note(bar, results.warning().isEmpty() ? results.summary() : results.warning()));
    summary.setAlignment(SWT.RIGHT);
    summary.setForeground(
        results.warning().isEmpty() ? widgets.theme().muted() : widgets.theme().warning());
    SashForm split = WidgetFactory.full(widgets.split(whole, SWT.VERTICAL));
    upper = widgets.split(split, SWT.HORIZONTAL);
    Composite card = widgets.card(upper, resultTable.tab());
    title = (Label) card.getChildren()[0];
    grid = WidgetFactory.full(new CellGrid(card, widgets.theme(), this::choose));
    note = widgets.paragraph(card, "");
    note.setFont(widgets.theme().font(Theme.Face.SMALL));
    Composite figure = widgets.card(upper, resultTable.tab());
    chartTitle = (Label) figure.getChildren()[0];
    chart = WidgetFactory.full(new ChartCanvas(figure, widgets));
    titles = new TitleList(split, site.workspace(), inputs, pages);
    widgets.restoreWeights(upper, "results-view upper", 66, 34);
    widgets.restoreWeights(split, "results-view", 56, 44);
  }

  /** The pages are made in the background. */
  public static void open(
      PartSite site, ResultTables results, Function<CellText, RecipePage> pages) {
    open(site, results, List.of(), pages);
  }

  /** The inputs are the files that were scored, which no export may replace. */
  public static void open(
      PartSite site,
      ResultTables results,
      List<Path> inputs,
      Function<CellText, RecipePage> pages) {
    var view = new ResultsPanel(site, results, inputs, pages);
    site.button(say("Write the report…", "レポートを作成…"), view::report);
    view.selectTab(0);
  }

  private void selectTab(int index) {
    tabs.mark(index);
    resultTable = results.tables().get(index);
    ReportTable table = resultTable.table();
    WidgetFactory.setText(title, table.title());
    WidgetFactory.setText(note, String.join(" ", table.notes()));
    upper.setMaximizedControl(resultTable.figureNear(0).isPresent() ? null : title.getParent());
    title.getParent().layout(true, true);
    grid.show(table);
    if (PartSite.isActive(grid)) {
      grid.setFocus();
    }
  }

  private void choose(int row, int column) {
    resultTable
        .figureNear(column)
        .ifPresent(
            figure -> {
              WidgetFactory.setText(chartTitle, figure.title());
              chart.show(figure.chart());
            });
    titles.show(grid.describe(), resultTable.at(row, column).texts());
  }

  private void report() {
    TaskDialog.<Path>open(
        site.workspace(),
        say("Write the report", "レポートを作成"),
        say("Write", "作成"),
        fields -> {
          Supplier<Path> folder =
              fields.folder(
                  say("Into the folder", "保存先のフォルダー"),
                  site.project()
                      .folder()
                      .resolve("reports")
                      .resolve(FileDialogs.fileName(results.name())));
          fields.note(
              say(
                  "One page that holds everything, the same tables as Markdown, LaTeX and Excel, and each chart as PNG and SVG.",
                  "すべてを収めた HTML、同じ表の Markdown・LaTeX・Excel、各グラフの PNG と SVG を書き出します。"));
          return () -> {
            Path out = ExportDialogs.outputs(site.workspace(), inputs).check(folder.get());
            return progress -> {
              results.document().writeAll(out, progress);
              return out;
            };
          };
        },
        out ->
            site.workspace()
                .showStatus(say("Wrote the report into %s.", "レポートを %s に書き出しました。", out)));
  }
}
