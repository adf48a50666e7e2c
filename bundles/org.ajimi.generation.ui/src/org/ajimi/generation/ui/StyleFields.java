package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.IntSupplier;
import org.ajimi.generation.runs.Style;
import org.ajimi.generation.runs.Task;
import org.ajimi.ui.widgets.Fields;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;

/** How a model is asked to write. */
final class StyleFields {
  /** For a task whose usual style is beam search. */
  private static final int TOP_K = 10;

  private final Style usual;
  private final IntSupplier count;
  private final Combo method;
  private final Button guard;
  private final Tuning tuning;
  private long draws;

  StyleFields(Fields fields, Kit kit, Task task, int suggestions) {
    usual = Style.usual(task);
    count = fields.number(say("Suggestions", "候補の数"), suggestions);
    method =
        Kit.wide(
            kit.choice(
                fields.line(say("Method", "方法")),
                List.of(say("Beam search", "ビームサーチ"), say("Sampling", "サンプリング")),
                i -> hint()));
    method.select(usual.topK() > 0 ? 1 : 0);
    guard =
        kit.button(
            fields.line(""),
            SWT.CHECK,
            say("Guard: name only what was given", "ガード: 入力にない料理名や材料を書かない"),
            () -> {});
    guard.setSelection(usual.guarded());
    tuning = new Tuning(fields, kit, Knob.ofStyle());
    hint();
  }

  private void hint() {
    tuning.hint(preset(1));
  }

  private Style preset(int texts) {
    int sampled = usual.topK() > 0 ? usual.topK() : TOP_K;
    return new Style(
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
  Style next() {
    Style style = tuning.over(preset(count.getAsInt()), Style.class);
    draws++;
    hint();
    return style;
  }
}
