package org.ajimi.ui.widgets;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.core.ProgressMeter;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/**
 * A job's stage, time left, bar and Cancel. With no job it keeps its height, and gives up its
 * width.
 */
public final class ProgressStrip {
  private static final int SCALE = 1000;

  private final Composite strip;
  private final Label text;
  private final ProgressBar bar;
  private final Accessibility accessibility;
  private Optional<ProgressMeter> shown = Optional.empty();

  public ProgressStrip(Composite parent, WidgetFactory widgets) {
    strip = widgets.row(parent, 3);
    text = widgets.text(strip, "");
    text.setAlignment(SWT.RIGHT);
    text.setLayoutData(new GridData(widgets.theme().scaled(360), SWT.DEFAULT));
    bar = new ProgressBar(strip, SWT.SMOOTH);
    bar.setMaximum(SCALE);
    widgets.link(strip, say("Cancel", "中止"), () -> shown.ifPresent(ProgressMeter::cancel));
    accessibility =
        Accessibility.describe(
            strip,
            () -> AccessibleElement.of(Role.GROUP, shown.map(ProgressMeter::text).orElse("")));
    strip.setVisible(false);
    strip.setLayoutData(new GridData(0, SWT.DEFAULT));
  }

  public void show(Optional<ProgressMeter> meter) {
    if (shown.isPresent() != meter.isPresent()) {
      strip.setLayoutData(new GridData(meter.isPresent() ? SWT.DEFAULT : 0, SWT.DEFAULT));
      strip.requestLayout();
    }
    shown = meter;
    strip.setVisible(meter.isPresent());
    if (meter.isPresent()) {
      WidgetFactory.setText(text, meter.get().text());
      bar.setSelection((int) (SCALE * meter.get().fraction().orElse(0)));
    }
    accessibility.sendChanges();
  }
}
