package org.ajimi.charts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Paint;
import java.awt.image.BufferedImage;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.CategoryLabelPositions;
import org.jfree.chart.axis.DateAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StackedBarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Draws charts with headless Java 2D, on any thread. */
public record ChartPainter(Palette palette) {
  /** A logical font, which falls back to the system's Japanese one. */
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 11);

  /** About the width of a digit, in points. */
  private static final int LETTER = 7;

  /** A drawn chart, and where its plot lies across it, in points. */
  public record Picture(BufferedImage image, double plotLeft, double plotRight) {}

  /** The size is in points, and {@code scale} is pixels to the point. */
  public Picture draw(Chart chart, int width, int height, double scale) {
    var info = new ChartRenderingInfo(null);
    BufferedImage image =
        styled(chart, width, height)
            .createBufferedImage(
                (int) Math.round(width * scale),
                (int) Math.round(height * scale),
                width,
                height,
                info);
    var area = info.getPlotInfo().getDataArea();
    return new Picture(image, area.getMinX(), area.getMaxX());
  }

  JFreeChart styled(Chart chart, int width, int height) {
    var drawn = new JFreeChart(null, FONT, plot(chart, width, height), hasLegend(chart));
    drawn.setBackgroundPaint(new Color(palette.surface()));
    drawn.getPlot().setBackgroundPaint(null);
    drawn.getPlot().setOutlineVisible(false);
    drawn.getPlot().setInsets(new RectangleInsets(6, 2, 2, 18));
    if (hasLegend(chart)) {
      drawn.getLegend().setItemFont(FONT);
      drawn.getLegend().setItemPaint(new Color(palette.foreground()));
      drawn.getLegend().setBackgroundPaint(null);
      drawn.getLegend().setItemLabelPadding(new RectangleInsets(2, 4, 2, 12));
    }
    return drawn;
  }

  private static boolean hasLegend(Chart chart) {
    return chart instanceof Chart.Shares
        || chart instanceof Chart.Scatter
        || chart instanceof Chart.Sweep
        || chart instanceof Chart.Learning
        || chart instanceof Chart.Lines lines && lines.curves().size() > 1;
  }

  private Plot plot(Chart chart, int width, int height) {
    if (chart instanceof Chart.Estimates estimates) {
      return EstimatePlot.of(estimates, this);
    }
    if (chart instanceof Chart.Scatter scatter) {
      return ScatterPlot.of(scatter, this);
    }
    if (chart instanceof Chart.Sweep sweep) {
      return SweepPlot.of(sweep, this);
    }
    if (chart instanceof Chart.Learning learning) {
      return LearningPlot.of(learning, this);
    }
    if (chart instanceof Chart.Bars bars) {
      return bars(bars, width, height);
    }
    return chart instanceof Chart.Shares shares ? shares(shares) : lines((Chart.Lines) chart);
  }

  private CategoryPlot bars(Chart.Bars bars, int width, int height) {
    int letters = bars.sideways() ? Integer.MAX_VALUE : width / (bars.counts().size() + 1) / LETTER;
    boolean roomy =
        bars.counts().stream()
            .allMatch(
                entry -> String.format(Locale.ROOT, "%,d", entry.count()).length() <= letters);
    var data = new DefaultCategoryDataset();
    bars.counts().forEach(entry -> data.addValue(entry.count(), "", entry.name()));
    var renderer =
        new BarRenderer() {
          private static final long serialVersionUID = 1;

          @Override
          public Paint getItemPaint(int row, int column) {
            return new Color(palette.series(column == bars.marked() ? 1 : 0));
          }
        };
    renderer.setDefaultItemLabelGenerator(new StandardCategoryItemLabelGenerator());
    renderer.setDefaultItemLabelsVisible(roomy);
    renderer.setDefaultItemLabelFont(FONT);
    renderer.setDefaultItemLabelPaint(new Color(palette.muted()));
    if (bars.sideways()) {
      renderer.setDefaultPositiveItemLabelPosition(
          new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
    }
    CategoryPlot plot = categories(data, renderer, bars.sideways());
    plot.getRangeAxis().setStandardTickUnits(NumberAxis.createIntegerTickUnits());
    plot.getRangeAxis().setUpperMargin(bars.sideways() ? 0.22 : 24.0 / Math.max(48, height - 50));
    plot.getRangeAxis().setVisible(!roomy);
    plot.setRangeGridlinesVisible(!roomy);
    if (bars.counts().stream().anyMatch(entry -> entry.name().length() > letters)) {
      plot.getDomainAxis().setCategoryLabelPositions(CategoryLabelPositions.UP_90);
    }
    return plot;
  }

  private CategoryPlot shares(Chart.Shares shares) {
    var data = new DefaultCategoryDataset();
    shares
        .parts()
        .forEach(
            (name, parts) -> parts.forEach(part -> data.addValue(part.count(), part.name(), name)));
    var renderer = new StackedBarRenderer(true);
    for (int part = 0; part < data.getRowCount(); part++) {
      renderer.setSeriesPaint(part, new Color(palette.series(part)));
    }
    CategoryPlot plot = categories(data, renderer, true);
    ((NumberAxis) plot.getRangeAxis()).setNumberFormatOverride(NumberFormat.getPercentInstance());
    plot.getRangeAxis().setRange(0, 1);
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
    return plot;
  }

  private CategoryPlot categories(
      DefaultCategoryDataset data, BarRenderer renderer, boolean sideways) {
    renderer.setBarPainter(new StandardBarPainter());
    renderer.setShadowVisible(false);
    renderer.setMaximumBarWidth(0.18);
    var names = styled(new CategoryAxis());
    names.setLowerMargin(0.01);
    names.setUpperMargin(0.01);
    names.setMaximumCategoryLabelWidthRatio(sideways ? 0.4f : 1.3f);
    var plot = new CategoryPlot(data, names, styled(new NumberAxis()), renderer);
    plot.setOrientation(sideways ? PlotOrientation.HORIZONTAL : PlotOrientation.VERTICAL);
    plot.setRangeGridlinePaint(new Color(palette.line()));
    plot.setRangeGridlineStroke(new BasicStroke(1));
    return plot;
  }

  private XYPlot lines(Chart.Lines lines) {
    XYSeriesCollection data = dataset(lines.curves());
    var renderer = new XYLineAndShapeRenderer();
    for (int index = 0; index < data.getSeriesCount(); index++) {
      renderer.setSeriesPaint(index, new Color(palette.series(index)));
      renderer.setSeriesStroke(index, new BasicStroke(2));
      renderer.setSeriesShapesVisible(index, data.getItemCount(index) < 3);
    }
    var y = new NumberAxis(lines.yLabel());
    ValueAxis x = lines.overTime() ? new DateAxis(lines.xLabel()) : new NumberAxis(lines.xLabel());
    return ruled(new XYPlot(data, styled(x), styled(y), renderer));
  }

  /** A series for each name, with its points in the order given. */
  static XYSeriesCollection dataset(Map<String, List<Chart.Point>> named) {
    var data = new XYSeriesCollection();
    for (var entry : named.entrySet()) {
      var series = new XYSeries(entry.getKey(), false);
      entry.getValue().forEach(point -> series.add(point.x(), point.y(), false));
      data.addSeries(series);
    }
    return data;
  }

  /** With horizontal grid lines only. */
  XYPlot ruled(XYPlot plot) {
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinePaint(new Color(palette.line()));
    plot.setRangeGridlineStroke(new BasicStroke(1));
    return plot;
  }

  <A extends Axis> A styled(A axis) {
    axis.setLabelFont(FONT);
    axis.setLabelPaint(new Color(palette.muted()));
    axis.setTickLabelFont(FONT);
    axis.setTickLabelPaint(new Color(palette.foreground()));
    axis.setAxisLinePaint(new Color(palette.line()));
    axis.setTickMarksVisible(false);
    return axis;
  }
}
