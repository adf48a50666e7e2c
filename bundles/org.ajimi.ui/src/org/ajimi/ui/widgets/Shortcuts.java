package org.ajimi.ui.widgets;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/**
 * Single-key shortcuts for a view or a dialog. They work with a Japanese IME on: the focus rests on
 * a {@link FocusHolder}, and whatever an IME does deliver is read as its key.
 */
public final class Shortcuts {
  private static final int REPEAT_MILLIS = 700;
  private static final String ACTIVE_VIEW = "active view";

  private final Composite scope;
  private final FocusHolder holder;
  private final Map<Integer, Runnable> actions = new HashMap<>();
  private final Set<Integer> repeatable = new HashSet<>();
  private int held;
  private int heldAt;

  /** The scope must have a grid layout. */
  public Shortcuts(Composite scope) {
    this.scope = scope;
    holder = new FocusHolder(scope);
    holder.control().setData(this);
    WidgetFactory.filterEvents(scope, this::handle, SWT.KeyDown, SWT.KeyUp, SWT.MouseUp);
  }

  /** Holding it down acts once. */
  public Shortcuts on(ShortcutKey key, Runnable action) {
    return onEach(key, stroke -> action.run());
  }

  /** The action is told which of the key's strokes was pressed. */
  public Shortcuts onEach(ShortcutKey key, IntConsumer action) {
    List<Integer> strokes = key.strokes();
    strokes.forEach(stroke -> actions.put(stroke, () -> action.accept(strokes.indexOf(stroke))));
    return this;
  }

  /** A key that repeats while it is held, as for scrolling. The action is told -1 or 1. */
  public Shortcuts whileHeld(ShortcutKey key, IntConsumer step) {
    repeatable.addAll(key.strokes());
    return onEach(key, stroke -> step.accept(ShortcutKey.direction(stroke)));
  }

  /** A lower-case letter that a form has given to one of its reasons. */
  public void onLetter(char letter, Runnable action) {
    actions.put((int) letter, action);
  }

  public void takeFocus() {
    holder.control().forceFocus();
  }

  /** Has a screen reader say what a key has done. */
  public void announce(String text) {
    holder.announce(text);
  }

  /** Likewise for a control that has changed while any shortcuts of its window have the focus. */
  public static void announceFor(Control changed, String text) {
    Control focused = changed.getDisplay().getFocusControl();
    if (focused != null
        && focused.getData() instanceof Shortcuts keys
        && focused.getShell() == changed.getShell()
        && changed.isVisible()) {
      keys.announce(text);
    }
  }

  /** Focuses a part of the window: on its shortcuts if it shows any, else on its first control. */
  public static void focus(Control part) {
    within(part).findFirst().ifPresentOrElse(Shortcuts::takeFocus, part::setFocus);
  }

  /** Tells the shortcuts of a window with several views how to find the one that is active. */
  public static void followActiveView(Shell shell, Supplier<Control> view) {
    shell.setData(ACTIVE_VIEW, view);
  }

  private static Control activeViewOrAll(Shell shell) {
    return shell.getData(ACTIVE_VIEW) instanceof Supplier<?> view
            && view.get() instanceof Control control
        ? control
        : shell;
  }

  /** The stack of views that a control is in, with its toolbar. */
  private static Control stackOf(Control control) {
    return control instanceof Shell shell
        ? activeViewOrAll(shell)
        : control instanceof CTabFolder ? control : stackOf(control.getParent());
  }

  /** When the control with the focus is disposed, a window may stop receiving keys. */
  public static void rescueFocus(Shell shell) {
    Display display = shell.getDisplay();
    display.asyncExec(
        () -> {
          Control focused = display.getFocusControl();
          if (display.getActiveShell() != shell) {
            return;
          }
          if (focused == null || focused == shell) {
            focus(activeViewOrAll(shell));
          } else if (focused.getClass() == Composite.class) {
            focus(focused);
          }
        });
  }

  private static Stream<Shortcuts> within(Control control) {
    if (control.getData() instanceof Shortcuts keys) {
      return Stream.of(keys);
    }
    return control instanceof Composite parent
        ? Stream.of(parent.getChildren()).filter(Control::getVisible).flatMap(Shortcuts::within)
        : Stream.empty();
  }

  /** A clicked button would keep the focus, and Enter would press it again. */
  private void reclaimFrom(Button clicked) {
    scope
        .getDisplay()
        .asyncExec(
            () -> {
              if (!scope.isDisposed()
                  && !clicked.isDisposed()
                  && scope.isVisible()
                  && WidgetFactory.isWithin(scope, stackOf(clicked))
                  && clicked.isFocusControl()) {
                takeFocus();
              }
            });
  }

  private void handle(Event event) {
    if (event.type == SWT.KeyUp) {
      // Letting go of Shift leaves the digit held.
      held = (event.keyCode & SWT.MODIFIER_MASK) == 0 ? 0 : held;
    } else if (event.type == SWT.MouseUp
        && event.widget instanceof Button button
        && button.getShell() == scope.getShell()) {
      reclaimFrom(button);
    } else if (event.widget instanceof Control control && listensIn(control)) {
      if (event.type == SWT.MouseUp) {
        takeFocus();
      } else {
        KeyStrokes.of(event).stream()
            .filter(actions::containsKey)
            .findFirst()
            .ifPresent(stroke -> press(event, stroke));
      }
    }
  }

  private void press(Event event, int stroke) {
    // A held key would label pairs that nobody has seen.
    boolean repeat = stroke == held && event.time - heldAt < REPEAT_MILLIS;
    held = stroke;
    heldAt = event.time;
    event.doit = false;
    event.type = SWT.None;
    if (!repeat || repeatable.contains(stroke)) {
      actions.get(stroke).run();
    }
  }

  /** Within the scope, and not where keys are for typing or choosing. */
  private boolean listensIn(Control control) {
    return !(control instanceof Text || control instanceof Combo)
        && WidgetFactory.isWithin(control, scope);
  }
}
