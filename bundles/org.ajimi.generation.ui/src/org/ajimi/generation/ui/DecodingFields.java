package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.IntSupplier;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;

/** The form fields for {@link GenerationSettings}. */
final class DecodingFields {
  /** For a task whose usual style is beam search. */
  private static final int TOP_K = 10;

  private final GenerationSettings usual;
  private final IntSupplier count;
  private final Combo method;
  private final Button guard;
  private final AdvancedSettings advanced;
  private long draws;

  DecodingFields(FormFields fields, WidgetFactory widgets, GenerationTask task, int suggestions) {
    usual = task.decoding();
    count = fields.number(say("Suggestions", "候補の数"), suggestions);
    method =
        WidgetFactory.wide(
            widgets.choice(
                fields.line(say("Method", "方法")),
                List.of(say("Beam search", "ビームサーチ"), say("Sampling", "サンプリング")),
                i -> hint()));
    method.select(usual.topK() > 0 ? 1 : 0);
    guard =
        widgets.button(
            fields.line(""),
            SWT.CHECK,
            say("Guard: name only what was given", "ガード: 入力にない料理名や材料を書かない"),
            () -> {});
    guard.setSelection(usual.guarded());
    advanced = new AdvancedSettings(fields, widgets, HyperparameterField.ofDecoding());
    hint();
  }

  private void hint() {
    advanced.hint(preset(1));
  }

  private GenerationSettings preset(int texts) {
    int sampled = usual.topK() > 0 ? usual.topK() : TOP_K;
    return new GenerationSettings(
        texts,
        usual.beams(),
        method.getSelectionIndex() == 1 ? sampled : 0,
        usual.temperature(),
        usual.lengthPenalty(),
        usual.noRepeat(),
        guard.getSelection(),
        usual.precision(),
        usual.seed() + draws);
  }

  /** Unless a seed was entered, each has the next one, so that asking again samples anew. */
  GenerationSettings next() {
    GenerationSettings options =
        advanced.appliedTo(preset(count.getAsInt()), GenerationSettings.class);
    draws++;
    hint();
    return options;
  }
}
