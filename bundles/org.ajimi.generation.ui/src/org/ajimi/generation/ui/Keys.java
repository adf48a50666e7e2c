package org.ajimi.generation.ui;

import org.ajimi.ui.widgets.Key;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;

/** Keys in text fields. An IME keeps those that it composes with, so they never arrive here. */
final class Keys {
  private Keys() {}

  /** Ctrl+Enter, and in a field of one line Enter too. */
  static void onSubmit(Text field, Runnable action) {
    boolean line = (field.getStyle() & SWT.SINGLE) != 0;
    field.addListener(
        SWT.KeyDown,
        event -> {
          boolean enter = event.keyCode == SWT.CR || event.keyCode == SWT.KEYPAD_CR;
          if (enter && line || Key.WRITE.in(event).isPresent()) {
            event.doit = false;
            action.run();
          }
        });
  }
}
