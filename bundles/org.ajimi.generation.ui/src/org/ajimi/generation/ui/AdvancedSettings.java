package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.generation.runs.NetworkArchitecture;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.RunPreset;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.worker.Device;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.WidgetFactory;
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
final class AdvancedSettings {
  /**
   * @param entered empty if the field was left alone
   */
  private record Input(
      HyperparameterField field,
      Control control,
      Supplier<String> entered,
      Consumer<String> hint) {}

  /** Four lines, so that a dialog still fits a laptop's screen. */
  private static final int FOLD_HEIGHT = 160;

  private final WidgetFactory widgets;
  private final List<Input> inputs = new ArrayList<>();

  /** Goes under the fields that are there already. */
  AdvancedSettings(FormFields above, WidgetFactory widgets, List<HyperparameterField> fields) {
    this.widgets = widgets;
    Composite grid = above.line("");
    Button unfold = widgets.button(grid, SWT.CHECK, say("Advanced settings", "詳細設定"), () -> {});
    Composite fold = WidgetFactory.fixedHeight(widgets.column(grid), FOLD_HEIGHT);
    ((GridData) fold.getLayoutData()).horizontalSpan = 2;
    new ScrollingColumn(fold, widgets, 4)
        .refill(cells -> fields.forEach(field -> add(cells, field)));
    WidgetFactory.setShown(fold, false);
    unfold.addListener(
        SWT.Selection,
        event -> {
          WidgetFactory.setShown(fold, unfold.getSelection());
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
   * The first conversion of a plan to JSON and back takes a tenth of a second, so call this in the
   * background.
   */
  static RunPlan prepare() {
    var preset = new RunPreset(NetworkArchitecture.BERTSHARE, true, true, Device.CPU);
    return JsonRecords.of(JsonRecords.json(new TitlesTask().plan(preset)), RunPlan.class);
  }

  private void add(Composite fold, HyperparameterField field) {
    widgets.text(fold, field.label());
    if (field.options().isEmpty()) {
      Text text = WidgetFactory.wide(widgets.field(fold, "", 0));
      Accessibility.name(text, field::label);
      inputs.add(new Input(field, text, () -> text.getText().strip(), text::setMessage));
      return;
    }
    List<String> options = Stream.concat(Stream.of(""), field.options().stream()).toList();
    Combo combo =
        WidgetFactory.wide(
            widgets.choice(
                fold, options.stream().map(HyperparameterField::shown).toList(), i -> {}));
    Accessibility.name(combo, field::label);
    inputs.add(
        new Input(
            field,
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

  void enable(Predicate<HyperparameterField> fitting) {
    inputs.forEach(input -> input.control.setEnabled(fitting.test(input.field)));
  }

  void hint(Record preset) {
    ObjectNode json = JsonRecords.json(preset);
    inputs.forEach(input -> input.hint.accept(input.field.in(json)));
  }

  /** The preset with whatever was entered. A value that the record refuses is a problem. */
  <T extends Record> T appliedTo(T preset, Class<T> type) {
    ObjectNode json = JsonRecords.json(preset);
    for (Input input : inputs) {
      String entered = input.entered.get();
      if (input.control.getEnabled() && !entered.isEmpty()) {
        input.field.set(json, entered);
      }
    }
    return JsonRecords.of(json, type);
  }
}
