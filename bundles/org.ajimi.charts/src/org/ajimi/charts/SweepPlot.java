package org.ajimi.charts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CombinedRangeXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Plots panels side by side on one axis of scores. Each level has its own colour and dashes. */
final class SweepPlot {
  private SweepPlot() {}

  static XYPlot of(Chart.Sweep chart, ChartPainter painter) {
    var scores = new NumberAxis(chart.yLabel());
    scores.setAutoRangeIncludesZero(false);
    var plot = new CombinedRangeXYPlot(painter.styled(scores));
    plot.setGap(24);
    for (Chart.Panel panel : chart.panels()) {
      XYPlot drawn = panel(chart.curveName(), panel, painter);
      drawn.getRenderer().setDefaultSeriesVisibleInLegend(plot.getSubplots().isEmpty());
      plot.add(drawn);
    }
    return plot;
  }

  private static XYPlot panel(String curveName, Chart.Panel panel, ChartPainter painter) {
    var curve = new XYSeries(curveName);
    panel.curve().forEach(point -> curve.add(point.x(), point.y()));
    var data = new XYSeriesCollection(curve);
    var renderer = new XYLineAndShapeRenderer(true, false);
    renderer.setSeriesShapesVisible(0, true);
    renderer.setSeriesShape(0, new Ellipse2D.Double(-2.5, -2.5, 5, 5));
    renderer.setLegendLine(new Line2D.Double(-14, 0, 14, 0));
    for (var score : panel.levels().entrySet()) {
      var level = new XYSeries(score.getKey());
      level.add(curve.getMinX(), score.getValue());
      level.add(curve.getMaxX(), score.getValue());
      data.addSeries(level);
    }
    for (int series = 0; series < data.getSeriesCount(); series++) {
      renderer.setSeriesPaint(series, new Color(painter.palette().series(series)));
      renderer.setSeriesStroke(series, stroke(series));
    }
    var plot = new XYPlot(data, painter.styled(new NumberAxis(panel.xLabel())), null, renderer);
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    return painter.ruled(plot);
  }

  private static BasicStroke stroke(int series) {
    float[] dashes = {series * series + 1, 3};
    return series == 0
        ? new BasicStroke(2)
        : new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0);
  }
}
