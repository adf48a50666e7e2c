package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ajimi.picking.PickVerdict;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Each typed word, ticked if it is kept, with the reason. The user can overrule each verdict. */
final class PickVerdictList {
  private final WidgetFactory widgets;
  private final ScrollingColumn list;
  private final BiConsumer<String, String> correct;
  private final Map<String, Boolean> overruled;
  private List<PickVerdict> shown = List.of();

  /**
   * @param correct is given a word, and the suggestion that is to replace it
   */
  PickVerdictList(Composite parent, ModelsState modelsState, BiConsumer<String, String> correct) {
    widgets = modelsState.widgets();
    overruled = modelsState.overruled;
    this.correct = correct;
    list = new ScrollingColumn(parent, widgets, 2);
  }

  void explain(String why) {
    shown = List.of();
    list.refill(
        grid -> ((GridData) widgets.paragraph(grid, why).getLayoutData()).horizontalSpan = 2);
  }

  void show(List<PickVerdict> verdicts) {
    if (!verdicts.equals(shown)) {
      shown = verdicts;
      overruled.keySet().retainAll(verdicts.stream().map(PickVerdict::typed).toList());
      list.refill(grid -> verdicts.forEach(verdict -> add(grid, verdict)));
    }
  }

  /**
   * The ticked ingredients, by the corpus's names for them, since that is what a model has learnt.
   */
  List<String> kept() {
    return shown.stream().filter(this::isKept).map(PickVerdict::name).toList();
  }

  private boolean isKept(PickVerdict verdict) {
    return overruled.getOrDefault(verdict.typed(), verdict.kept());
  }

  private void add(Composite grid, PickVerdict verdict) {
    Button box = widgets.button(grid, SWT.CHECK, verdict.typed(), () -> {});
    box.setSelection(isKept(verdict));
    GridDataFactory.swtDefaults()
        .align(SWT.BEGINNING, SWT.BEGINNING)
        .hint(Math.min(170, box.computeSize(SWT.DEFAULT, SWT.DEFAULT).x), SWT.DEFAULT)
        .applyTo(box);
    Label reason = widgets.paragraph(grid, reason(verdict));
    box.addListener(
        SWT.Selection,
        event -> {
          overruled.put(verdict.typed(), box.getSelection());
          overruled.remove(verdict.typed(), verdict.kept());
          WidgetFactory.setText(reason, reason(verdict));
          list.fit();
        });
    if (verdict instanceof PickVerdict.Unknown unknown) {
      reason.setForeground(widgets.theme().warning());
      unknown
          .suggestion()
          .ifPresent(
              name -> {
                widgets.note(grid, "");
                widgets.button(
                    grid,
                    say("Use %s", "「%s」にする", name),
                    () -> correct.accept(verdict.typed(), name));
              });
    }
  }

  private String reason(PickVerdict verdict) {
    if (isKept(verdict) == verdict.kept()) {
      return (verdict.kept() || !(verdict instanceof PickVerdict.Known)
              ? ""
              : say("Dropped. ", "外しました。"))
          + verdict.reason();
    }
    return (isKept(verdict)
            ? say("You kept it. ", "あなたが残しました。")
            : say("You dropped it. ", "あなたが外しました。"))
        + verdict.reason();
  }
}
