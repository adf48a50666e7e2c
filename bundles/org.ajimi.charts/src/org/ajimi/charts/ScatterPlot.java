package org.ajimi.charts;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.util.ShapeUtils;

/** Plots translucent points, so that a crowd of them looks darker. */
final class ScatterPlot {
  private static final int OPACITY = 0xA0 << 24;
  private static final List<Shape> SHAPES =
      List.of(
          new Ellipse2D.Double(-2.5, -2.5, 5, 5),
          ShapeUtils.createUpTriangle(3),
          new Rectangle2D.Double(-2.5, -2.5, 5, 5));

  private ScatterPlot() {}

  static XYPlot of(Chart.Scatter chart, ChartPainter painter) {
    var data = ChartPainter.dataset(chart.groups());
    var renderer = new XYLineAndShapeRenderer(false, true);
    renderer.setDrawOutlines(false);
    for (int index = 0; index < data.getSeriesCount(); index++) {
      renderer.setSeriesPaint(index, new Color(OPACITY | painter.palette().series(index), true));
      renderer.setSeriesShape(index, SHAPES.get(index % SHAPES.size()));
      renderer.setSeriesVisibleInLegend(index, data.getItemCount(index) > 0);
    }
    var plot =
        new XYPlot(data, axis(chart.xLabel(), painter), axis(chart.yLabel(), painter), renderer);
    return painter.ruled(plot);
  }

  private static NumberAxis axis(String label, ChartPainter painter) {
    var axis = new NumberAxis(label);
    axis.setAutoRangeIncludesZero(false);
    return painter.styled(axis);
  }
}
