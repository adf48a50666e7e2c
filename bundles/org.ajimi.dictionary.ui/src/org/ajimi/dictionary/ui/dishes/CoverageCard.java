package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.ajimi.charts.Chart;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The share of titles that have a dish, its change since the tab was opened, and its curve. */
final class CoverageCard {
  private static final int HEIGHT = 190;

  private final Label figure;
  private final Label counts;
  private final Combo method;
  private final ChartCanvas chart;
  private final Map<DishMethod, Integer> atStart = new EnumMap<>(DishMethod.class);

  CoverageCard(Composite column, WidgetFactory widgets, Runnable methodChanged) {
    Composite card = WidgetFactory.wide(widgets.card(column, ""));
    Composite bar = widgets.heading(card, say("Coverage", "カバー率"));
    method =
        widgets.choice(
            bar,
            Stream.of(DishMethod.values()).map(DishMethod::label).toList(),
            index -> methodChanged.run());
    Composite row = WidgetFactory.fixedHeight(widgets.row(card, 2), widgets.theme().scaled(HEIGHT));
    ((GridLayout) row.getLayout()).marginLeft = WidgetFactory.GAP;
    Composite words = widgets.column(row);
    GridDataFactory.swtDefaults()
        .align(SWT.BEGINNING, SWT.BEGINNING)
        .hint(170, HEIGHT)
        .applyTo(words);
    figure =
        WidgetFactory.wide(widgets.label(words, "…", Theme.Face.FIGURE, widgets.theme().accent()));
    counts = WidgetFactory.full(widgets.paragraph(words, ""));
    chart = WidgetFactory.full(new ChartCanvas(row, widgets));
  }

  DishMethod method() {
    return DishMethod.values()[method.getSelectionIndex()];
  }

  void show(DishCoverage coverage, List<DishCoverage.Step> curve) {
    int gained =
        coverage.covered()
            - atStart.computeIfAbsent(coverage.extractor().method(), m -> coverage.covered());
    WidgetFactory.setText(figure, String.format(Locale.ROOT, "%.1f%%", 100 * coverage.share()));
    WidgetFactory.setText(
        counts,
        say(
                "%,d of %,d titles%n%,d dishes",
                "%2$,d 件中 %1$,d 件%n料理 %3$,d 種類",
                coverage.covered(),
                coverage.titles().size(),
                curve.size())
            + (gained == 0 ? "" : say("%n%+,d since opening", "%n開いてから %+,d 件", gained)));
    if (curve.isEmpty()) {
      chart.showNothing(say("Accept a candidate to begin.", "候補を採用すると曲線が現れます。"));
      return;
    }
    List<Chart.Point> points = new ArrayList<>(List.of(new Chart.Point(0, 0)));
    curve.forEach(step -> points.add(new Chart.Point(step.dishes(), 100 * step.share())));
    chart.show(
        new Chart.Lines(
            Map.of(say("Coverage", "カバー率"), points),
            say("Dishes, the commonest first", "料理の数（多い順）"),
            say("%% of titles", "タイトルの %%"),
            false));
  }
}
