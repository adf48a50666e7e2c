package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.generation.runs.Architecture;
import org.ajimi.generation.runs.Plan;
import org.ajimi.generation.tasks.Input;
import org.ajimi.neural.seq.Records;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.Fields;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/**
 * Settings that are folded away. One that is left alone takes the preset's value, which it shows.
 */
final class Tuning {
  /**
   * @param entered empty if the field was left alone
   */
  private record Field(
      Knob knob, Control control, Supplier<String> entered, Consumer<String> hint) {}

  /** Four lines, so that a dialog still fits a laptop's screen. */
  private static final int FOLD_HEIGHT = 160;

  private final Kit kit;
  private final List<Field> fields = new ArrayList<>();

  /** Goes under the fields that are there already. */
  Tuning(Fields above, Kit kit, List<Knob> knobs) {
    this.kit = kit;
    Composite grid = above.line("");
    Button unfold = kit.button(grid, SWT.CHECK, say("Advanced settings", "詳細設定"), () -> {});
    Composite fold = Kit.band(kit.column(grid), FOLD_HEIGHT);
    ((GridData) fold.getLayoutData()).horizontalSpan = 2;
    new Scroller(fold, kit, 4).refill(cells -> knobs.forEach(knob -> add(cells, knob)));
    Kit.reveal(fold, false);
    unfold.addListener(
        SWT.Selection,
        event -> {
          Kit.reveal(fold, unfold.getSelection());
          refit(fold);
        });
  }

  /**
   * Lays a window out again after something in it has grown. A dialog takes the height it needs.
   */
  static void refit(Control changed) {
    Shell shell = changed.getShell();
    if (shell.getParent() != null && shell.isVisible()) {
      shell.layout(true, true);
      shell.pack();
    } else {
      changed.requestLayout();
    }
  }

  /**
   * The first trip of a plan through JSON takes a tenth of a second, so make it in the background.
   */
  static Plan prepare() {
    return Records.of(
        Records.json(Plan.publishedTitles(Architecture.BERTSHARE, Input.DISH)), Plan.class);
  }

  private void add(Composite fold, Knob knob) {
    kit.text(fold, knob.label());
    if (knob.options().isEmpty()) {
      Text text = Kit.wide(kit.field(fold, "", 0));
      Accessibility.name(text, knob::label);
      fields.add(new Field(knob, text, () -> text.getText().strip(), text::setMessage));
      return;
    }
    List<String> options = Stream.concat(Stream.of(""), knob.options().stream()).toList();
    Combo combo = Kit.wide(kit.choice(fold, options.stream().map(Knob::shown).toList(), i -> {}));
    Accessibility.name(combo, knob::label);
    fields.add(
        new Field(
            knob,
            combo,
            () -> options.get(Math.max(0, combo.getSelectionIndex())),
            preset -> {
              String first = say("Preset: %s", "既定: %s", preset);
              if (!combo.getItem(0).equals(first)) {
                int chosen = combo.getSelectionIndex();
                combo.setItem(0, first);
                combo.select(chosen);
              }
            }));
  }

  void enable(Predicate<Knob> fitting) {
    fields.forEach(field -> field.control.setEnabled(fitting.test(field.knob)));
  }

  void hint(Record preset) {
    ObjectNode json = Records.json(preset);
    fields.forEach(field -> field.hint.accept(field.knob.in(json)));
  }

  /** The preset with whatever was entered. A value that the record refuses is a problem. */
  <T extends Record> T over(T preset, Class<T> type) {
    ObjectNode json = Records.json(preset);
    for (Field field : fields) {
      String entered = field.entered.get();
      if (field.control.getEnabled() && !entered.isEmpty()) {
        field.knob.set(json, entered);
      }
    }
    return Records.of(json, type);
  }
}
