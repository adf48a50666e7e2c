package org.ajimi.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/**
 * What is typed and selected in some controls, to be entered again in those that replace them. Each
 * entry may load what the next is entered in, so they go in order, and stop at the first that does
 * not fit.
 */
public final class ControlStates {
  private static final int PAUSE_MILLIS = 25;

  private record Input(Class<?> type, Object value) {}

  private final List<Input> inputs;
  private final int focused;
  private final Point caret;
  private boolean restored;

  /** No states, for a view that starts afresh. */
  public ControlStates() {
    this(List.of(), Optional.empty());
  }

  public ControlStates(List<Composite> roots, Optional<Control> lastFocused) {
    List<Control> controls = controls(roots);
    focused = lastFocused.map(controls::indexOf).orElse(-1);
    caret =
        focused >= 0 && controls.get(focused) instanceof Text text
            ? text.getSelection()
            : new Point(0, 0);
    inputs =
        controls.stream()
            .map(each -> new Input(each.getClass(), value(each).orElseThrow()))
            .toList();
    restored = inputs.isEmpty();
  }

  /** Whether restoring has ended, so that the controls are the user's again. */
  public boolean isRestored() {
    return restored;
  }

  /**
   * Goes on whenever {@code idle} says that nothing is loading. Call it before the controls are
   * made, so that keys meant for a text field are dropped before any shortcut sees them.
   *
   * @param active whether the focus is to return in the end
   */
  public void restoreInto(List<Composite> roots, BooleanSupplier idle, BooleanSupplier active) {
    if (focused >= 0 && inputs.get(focused).type == Text.class) {
      WidgetFactory.filterEvents(
          roots.get(0),
          event -> {
            if (!restored && (event.stateMask & SWT.MOD1) == 0 && active.getAsBoolean()) {
              event.doit = false;
              event.type = SWT.None;
            }
          },
          SWT.KeyDown);
    }
    restoreSoon(roots, idle, active, 0);
  }

  private void restoreSoon(
      List<Composite> roots, BooleanSupplier idle, BooleanSupplier active, int from) {
    Composite root = roots.get(0);
    root.getDisplay()
        .timerExec(
            PAUSE_MILLIS,
            () -> {
              if (!root.isDisposed()) {
                int next = idle.getAsBoolean() ? restoreNext(controls(roots), from) : from;
                restored = next == inputs.size();
                if (!restored) {
                  restoreSoon(roots, idle, active, next);
                } else if (active.getAsBoolean()) {
                  restoreFocus(controls(roots));
                }
              }
            });
  }

  private void restoreFocus(List<Control> controls) {
    if (focused >= 0
        && focused < controls.size()
        && controls.get(focused).getClass() == inputs.get(focused).type) {
      controls.get(focused).forceFocus();
      if (controls.get(focused) instanceof Text text) {
        text.setSelection(caret);
      }
    }
  }

  /** Enters the first input that differs, and returns where to go on. */
  private int restoreNext(List<Control> controls, int from) {
    for (int i = from; i < Math.min(inputs.size(), controls.size()); i++) {
      Control control = controls.get(i);
      Input input = inputs.get(i);
      if (control.getClass() != input.type) {
        break;
      }
      if (!value(control).equals(Optional.of(input.value))) {
        enter(control, input.value);
        return control.isDisposed() || value(control).equals(Optional.of(input.value))
            ? i + 1
            : inputs.size();
      }
    }
    return inputs.size();
  }

  private static List<Control> controls(List<Composite> roots) {
    return roots.stream()
        .flatMap(ControlStates::within)
        .filter(each -> value(each).isPresent())
        .toList();
  }

  private static Stream<Control> within(Control control) {
    Control[] children =
        control instanceof Composite parent ? parent.getChildren() : new Control[0];
    return Stream.concat(Stream.of(control), Stream.of(children).flatMap(ControlStates::within));
  }

  private static Optional<Object> value(Control control) {
    if (control instanceof RestorableControl drawn) {
      return Optional.of(drawn.state());
    }
    if (control instanceof Text text && text.getEditable()) {
      return Optional.of(text.getText());
    }
    if (control instanceof Combo combo) {
      return Optional.of(List.of(combo.getItemCount(), combo.getSelectionIndex()));
    }
    return control instanceof Button box && (box.getStyle() & SWT.CHECK) != 0
        ? Optional.of(box.getSelection())
        : Optional.empty();
  }

  @SuppressWarnings("unchecked")
  private static void enter(Control control, Object value) {
    if (control instanceof RestorableControl drawn) {
      drawn.restore((List<Integer>) value);
    } else if (control instanceof Text text) {
      text.setText((String) value);
      text.setSelection(text.getCharCount());
    } else if (control instanceof Button box) {
      box.setSelection((Boolean) value);
      box.notifyListeners(SWT.Selection, new Event());
    } else if (control instanceof Combo combo
        && ((List<Integer>) value).get(0) == combo.getItemCount()) {
      combo.select(((List<Integer>) value).get(1));
      combo.notifyListeners(SWT.Selection, new Event());
    }
  }
}
