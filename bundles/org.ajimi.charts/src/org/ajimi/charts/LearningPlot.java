package org.ajimi.charts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.RangeType;

/** Plots learning curves. Four marks and seven colours tell 28 of them apart. */
final class LearningPlot {
  /** A curve of more points is a thin line without marks. */
  private static final int MOST_MARKS = 30;

  private static final List<Shape> MARKS =
      List.of(
          new Ellipse2D.Double(-3, -3, 6, 6),
          new Rectangle2D.Double(-3, -3, 6, 6),
          ShapeUtils.createUpTriangle(3.5f),
          ShapeUtils.createDiamond(4));

  private LearningPlot() {}

  static XYPlot of(Chart.Learning chart, ChartPainter painter) {
    var epochs = ChartPainter.dataset(chart.curves());
    var renderer = new XYLineAndShapeRenderer();
    for (int number = 0; number < epochs.getSeriesCount(); number++) {
      boolean marked = epochs.getItemCount(number) <= MOST_MARKS;
      renderer.setSeriesPaint(number, new Color(painter.palette().series(number)));
      renderer.setSeriesStroke(number, new BasicStroke(marked ? 2 : 1.2f));
      renderer.setSeriesShape(number, MARKS.get(number % MARKS.size()));
      renderer.setSeriesShapesVisible(number, marked);
    }
    NumberAxis y = axis(chart.yLabel(), painter);
    y.setAutoRangeIncludesZero(false);
    var plot = new XYPlot(epochs, axis(chart.xLabel(), painter), y, renderer);
    plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
    return painter.ruled(plot);
  }

  /** A flat curve, such as the scores of a model that has learnt nothing, gets a sane scale. */
  private static NumberAxis axis(String label, ChartPainter painter) {
    var axis = new NumberAxis(label);
    axis.setRangeType(RangeType.POSITIVE);
    axis.setAutoRangeMinimumSize(0.2);
    return painter.styled(axis);
  }
}
