package org.ajimi.ui.widgets;

import java.text.Normalizer;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/**
 * Reads a key event as strokes of {@link ShortcutKey}, alike for every platform and keyboard
 * layout.
 */
public final class KeyStrokes {
  private KeyStrokes() {}

  /**
   * Lets a chord on the digit row count as its digit where that needs Shift, as on AZERTY. The keys
   * that change the text size keep their meaning there.
   */
  public static void readChordByDigitRow(Event event) {
    boolean shifted = (event.stateMask & SWT.SHIFT) != 0;
    boolean resizes = !shifted && "+-=".indexOf(event.keyCode) >= 0;
    if ((event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == SWT.MOD1
        && !resizes
        && !isDigit(event.keyCode)
        && isDigit(key(event))) {
      event.keyCode = key(event);
      event.character = (char) event.keyCode;
      event.stateMask &= ~SWT.SHIFT;
    }
  }

  /** What the event may mean. The first stroke that is bound is the one that counts. */
  static List<Integer> of(Event event) {
    int modifiers = event.stateMask & SWT.MODIFIER_MASK;
    int key = key(event);
    if ((modifiers & ~SWT.SHIFT) != 0) {
      return List.of(modifiers | key);
    }
    if (event.character == 0) {
      return List.of(key);
    }
    String typed = Normalizer.normalize(String.valueOf(event.character), Normalizer.Form.NFKC);
    int character = Character.toLowerCase(typed.charAt(0));
    // On macOS, the text that an IME confirms comes with the code of Enter, which must not count.
    return isDigit(key) || isLetter(key) ? List.of(character, key) : List.of(character);
  }

  /** The key code, but a digit for the digit row and the number pad, and one code for Enter. */
  private static int key(Event event) {
    int code = event.keyCode;
    if (code >= SWT.KEYPAD_0 && code <= SWT.KEYPAD_9) {
      return '0' + code - SWT.KEYPAD_0;
    }
    if (code == SWT.KEYPAD_CR) {
      return SWT.CR;
    }
    boolean printable = code > ' ' && code <= Character.MAX_VALUE;
    return printable && !isDigit(code) && !isLetter(code) ? DigitRow.pressed().orElse(code) : code;
  }

  private static boolean isDigit(int code) {
    return code >= '0' && code <= '9';
  }

  private static boolean isLetter(int code) {
    return code >= 'a' && code <= 'z';
  }
}
