package org.ajimi.ui.widgets;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.ajimi.charts.Chart;
import org.ajimi.charts.ChartPainter;
import org.ajimi.charts.ChartText;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/**
 * Shows a chart. Java 2D draws it in the background, so that no AWT window or thread is involved.
 */
public final class ChartCanvas extends Canvas implements RestorableControl {
  private record Drawn(
      ImageData pixels, Point size, double plotLeft, double plotRight, String text) {}

  private final WidgetFactory widgets;
  private final LatestOnlyJob drawing;
  private Optional<Supplier<Chart>> chart = Optional.empty();
  private Optional<Drawn> drawn = Optional.empty();
  private Optional<Image> image = Optional.empty();
  private Point asked = new Point(0, 0);
  private int askedZoom;
  private String emptyText = "";
  private DoubleConsumer clickAction = across -> {};

  /** In millionths of the plot's width, the click that led to this chart; negative for none. */
  private int click = -1;

  public ChartCanvas(Composite parent, WidgetFactory widgets) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    this.widgets = widgets;
    drawing = new LatestOnlyJob(widgets.jobs(), this);
    setBackground(widgets.theme().surface());
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Dispose, event -> image.ifPresent(Image::dispose));
    Accessibility.describe(
        this,
        () ->
            AccessibleElement.of(
                    Role.GRAPHIC, Accessibility.heading(this).orElse(say("Chart", "グラフ")))
                .withDescription(chart.isEmpty() ? emptyText : drawn.map(Drawn::text).orElse("")));
  }

  public void show(Chart next) {
    show(() -> next);
  }

  /** For a chart that takes time to work out, which is then done in the background too. */
  public void show(Supplier<Chart> next) {
    chart = Optional.of(next);
    click = -1;
    asked = new Point(0, 0);
    redraw();
  }

  /** Says why there is no chart. */
  public void showNothing(String why) {
    chart = Optional.empty();
    emptyText = why;
    redraw();
  }

  /** Is told where across the plot a click fell, from 0 up to 1. */
  public void onClick(DoubleConsumer action) {
    clickAction = action;
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    addListener(
        SWT.MouseDown,
        event ->
            drawn
                .map(shown -> (event.x - shown.plotLeft) / (shown.plotRight - shown.plotLeft))
                .filter(across -> chart.isPresent() && across >= 0 && across < 1)
                .ifPresent(across -> restore(List.of((int) (across * 1e6)))));
  }

  @Override
  public List<Integer> state() {
    return List.of(click);
  }

  @Override
  public void restore(List<Integer> state) {
    if (state.get(0) >= 0) {
      clickAction.accept(state.get(0) / 1e6);
      click = state.get(0);
    }
  }

  private void paint(GC gc) {
    Point size = getSize();
    if (chart.isEmpty()) {
      EmptyState.paint(gc, widgets.theme(), emptyText, size.x, size.y / 3);
      return;
    }
    int zoom = ScreenPixels.zoom(this);
    if ((!size.equals(asked) || zoom != askedZoom) && size.x > 0 && size.y > 0) {
      asked = size;
      askedZoom = zoom;
      Supplier<Chart> wanted = chart.get();
      double scale = zoom / 100.0;
      drawing.run(say("Drawing", "描画中"), progress -> draw(wanted.get(), size, scale), this::take);
    }
    if (image.isPresent()) {
      gc.drawImage(image.get(), 0, 0, drawn.orElseThrow().size.x, drawn.orElseThrow().size.y);
    }
  }

  private Drawn draw(Chart wanted, Point size, double scale) {
    double text = widgets.theme().scaled(100) / 100.0;
    var picture =
        new ChartPainter(widgets.theme().palette())
            .draw(
                wanted,
                (int) Math.ceil(size.x / text),
                (int) Math.ceil(size.y / text),
                scale * text);
    return new Drawn(
        ScreenPixels.of(picture.image()),
        size,
        picture.plotLeft() * text,
        picture.plotRight() * text,
        ChartText.of(wanted));
  }

  private void take(Drawn fresh) {
    image.ifPresent(Image::dispose);
    image = Optional.of(ScreenPixels.image(getDisplay(), fresh.pixels, fresh.size));
    drawn = Optional.of(fresh);
    redraw();
  }
}
