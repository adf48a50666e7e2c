package org.ajimi.ui.widgets;

import java.util.function.Supplier;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Control;

/** Lets screen readers speak a widget that draws itself. */
public final class Accessibility {
  private Accessibility() {}

  public static void name(Control control, Supplier<String> name) {
    control
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event -> event.result = name.get()));
  }
}
