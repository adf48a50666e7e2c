package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Presses keys by their place on the keyboard, as X11 numbers them, under real layouts. */
class KeyboardLayoutTest extends WindowTest {
  private static final String DIGIT_ROW = "10 11 12 13 14 15 16 17 18";
  private static final List<String> ANSWERS =
      IntStream.range(0, 9).mapToObj(index -> "ANSWER " + index).toList();

  private final List<String> heard = new ArrayList<>();
  private int ends;

  @BeforeEach
  void listen() {
    ui.show(Optional.empty(), Workspace.WELCOME);
    ui.run(
        () -> {
          var shell = new Shell(ui.workspace().shell());
          shell.setLayout(new GridLayout());
          var keys = new Shortcuts(shell).on(ShortcutKey.NEXT_OPEN_ITEM, () -> ends++);
          for (ShortcutKey key :
              List.of(
                  ShortcutKey.ANSWER,
                  ShortcutKey.QUESTION,
                  ShortcutKey.FIND,
                  ShortcutKey.UNDO_ANSWER)) {
            keys.onEach(key, index -> heard.add(key + " " + index));
          }

          shell.open();
          shell.forceActive();
          keys.takeFocus();
        });
    ui.await(
        "the focus",
        () ->
            ui.display().getFocusControl() != null
                && ui.display().getFocusControl().getData() instanceof Shortcuts);
  }

  @AfterEach
  void restoreLayout() {
    ui.execute("setxkbmap us");
  }

  @Test
  void theDigitRowAnswersWithAndWithoutShift() {
    for (String layout : List.of("fr", "be", "cz", "us", "jp")) {
      ui.execute("setxkbmap " + layout);
      assertEquals(ANSWERS, press("key " + DIGIT_ROW), layout);
      assertEquals(ANSWERS, press("keydown 50 key " + DIGIT_ROW + " keyup 50"), layout);
    }
  }

  @Test
  void theNumberPadAnswers() {
    ui.execute("setxkbmap fr");
    assertEquals(ANSWERS, press("key 77 87 88 89 83 84 85 79 80 81 77"));
  }

  @Test
  void theCharactersOfAzertysDigitRowAnswerNothingElsewhere() {
    // The apostrophe and the hyphen.
    assertEquals(List.of(), press("key 48 20"));
  }

  @Test
  void punctuationAndLettersFollowTheLayout() {
    ui.execute("setxkbmap fr");
    assertEquals(
        List.of("QUESTION 0", "QUESTION 1", "FIND 0", "UNDO_ANSWER 0"),
        press("key 58 50+59 50+60 25"));
  }

  @Test
  void aBoundCharacterComesBeforeTheDigitOnItsKey() {
    ui.execute("setxkbmap de");
    assertEquals(List.of("ANSWER 6", "FIND 0"), press("key 16 50+16"));
  }

  @Test
  void aHeldDigitCountsOnceEvenIfShiftIsLetGo() {
    ui.execute("setxkbmap fr");
    assertEquals(
        List.of("ANSWER 0"), press("keydown 50 keydown 10 sleep 0.8 keyup 50 sleep 0.3 keyup 10"));
  }

  @Test
  void textThatAnImeConfirmsIsNotEnter() {
    // As SWT sends it on macOS.
    var event = new Event();
    event.keyCode = SWT.CR;
    event.character = '肉';
    assertFalse(ui.read(() -> ShortcutKey.MERGE.in(event).isPresent()));
  }

  /** Ends with Enter, whose arrival shows that every key before it has been handled. */
  private List<String> press(String keys) {
    int before = ui.read(() -> ends);
    ui.run(heard::clear);
    ui.execute("xdotool " + keys + " key 36");
    ui.await("the keys", () -> ends > before);
    ui.settle();
    return ui.read(() -> List.copyOf(heard));
  }
}
