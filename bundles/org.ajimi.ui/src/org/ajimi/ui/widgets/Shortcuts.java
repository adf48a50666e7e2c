package org.ajimi.ui.widgets;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/**
 * Single-key shortcuts for a part of a screen. They work with a Japanese IME on: the focus rests on
 * a plain button, for which no IME composes, and whatever an IME does deliver is read as its key.
 */
public final class Shortcuts {
  private static final int REPEAT_MILLIS = 700;

  private final Composite scope;
  private final Button rest;
  private final Map<Integer, Runnable> actions = new HashMap<>();
  private final Set<Integer> repeatable = new HashSet<>();
  private int held;
  private int heldAt;

  /** The scope must have a grid layout. */
  public Shortcuts(Composite scope) {
    this.scope = scope;
    rest = new Button(scope, SWT.PUSH);
    GridDataFactory.swtDefaults().exclude(true).applyTo(rest);
    rest.setData(this);
    rest.setBounds(-100, -100, 50, 40);
    rest.addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    Chords.filter(scope, this::handle, SWT.KeyDown, SWT.KeyUp, SWT.MouseUp);
  }

  /** Holding it down acts once. */
  public Shortcuts on(Key key, Runnable action) {
    return onEach(key, stroke -> action.run());
  }

  /** The action is told which of the key's strokes was pressed. */
  public Shortcuts onEach(Key key, IntConsumer action) {
    List<Integer> strokes = key.strokes();
    strokes.forEach(stroke -> actions.put(stroke, () -> action.accept(strokes.indexOf(stroke))));
    return this;
  }

  /** A key that repeats while it is held, as for scrolling. The action is told -1 or 1. */
  public Shortcuts whileHeld(Key key, IntConsumer step) {
    repeatable.addAll(key.strokes());
    return onEach(key, stroke -> step.accept(Key.direction(stroke)));
  }

  /** A lower-case letter that a form has given to one of its reasons. */
  public void onLetter(char letter, Runnable action) {
    actions.put((int) letter, action);
  }

  public void takeFocus() {
    rest.forceFocus();
  }

  /** Focuses a part of the window: on its shortcuts if it shows any, else on its first control. */
  public static void focus(Control part) {
    within(part).findFirst().ifPresentOrElse(Shortcuts::takeFocus, part::setFocus);
  }

  /** When the control with the focus is disposed, a window may be left deaf to every key. */
  public static void rescueFocus(Shell shell) {
    Display display = shell.getDisplay();
    display.asyncExec(
        () -> {
          Control focused = display.getFocusControl();
          if (display.getActiveShell() != shell) {
            return;
          }
          if (focused == null || focused == shell) {
            focus(shell);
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
                  && clicked.isFocusControl()) {
                takeFocus();
              }
            });
  }

  private void handle(Event event) {
    if (event.type == SWT.KeyUp) {
      held = 0;
    } else if (event.type == SWT.MouseUp
        && event.widget instanceof Button button
        && button.getShell() == scope.getShell()) {
      reclaimFrom(button);
    } else if (event.widget instanceof Control control && listensIn(control)) {
      if (event.type == SWT.MouseUp) {
        takeFocus();
      } else if ((event.stateMask & (SWT.MOD1 | SWT.MOD3)) == 0) {
        press(event);
      }
    }
  }

  private void press(Event event) {
    int key = key(event);
    if (actions.containsKey(key)) {
      // A held key would label pairs that nobody has seen.
      boolean repeat = key == held && event.time - heldAt < REPEAT_MILLIS;
      held = key;
      heldAt = event.time;
      event.doit = false;
      event.type = SWT.None;
      if (!repeat || repeatable.contains(key)) {
        actions.get(key).run();
      }
    }
  }

  private static int key(Event event) {
    if (event.character == 0) {
      return event.keyCode;
    }
    String typed = Normalizer.normalize(String.valueOf(event.character), Normalizer.Form.NFKC);
    return Character.toLowerCase(typed.charAt(0));
  }

  /** Within the scope, and not where keys are for typing or choosing. */
  private boolean listensIn(Control control) {
    return !(control instanceof Text || control instanceof Combo) && isWithin(control, scope);
  }

  /** In the same window, since a dialog counts as a child of the window behind it. */
  private static boolean isWithin(@Nullable Control control, Composite container) {
    Control ancestor = control;
    while (ancestor != null && ancestor != container && !(ancestor instanceof Shell)) {
      ancestor = ancestor.getParent();
    }
    return ancestor == container;
  }
}
