package org.ajimi.duplicates.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.duplicates.SourceLimit;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** Limits a scan to one imported source against another. It shows once there are two. */
final class SourceLimitChoice {
  private static final int WIDTH = 170;

  private final Composite row;
  private final Combo from;
  private final Combo against;
  private List<String> names = List.of();

  SourceLimitChoice(Composite parent, WidgetFactory widgets) {
    row = WidgetFactory.wide(widgets.row(parent, 4));
    widgets.text(row, say("Scan the recipes of", "調べる取り込み元"));
    from = widgets.choice(row, List.of(), index -> fillAgainst(""));
    widgets.text(row, say("against", "照合先"));
    against = widgets.choice(row, List.of(), index -> {});
    for (Combo combo : List.of(from, against)) {
      combo.setLayoutData(new GridData(widgets.theme().scaled(WIDTH), SWT.DEFAULT));
    }
    offer(List.of());
  }

  void offer(List<String> imported) {
    Optional<SourceLimit> before = chosen();
    names = imported;
    from.setItems(Stream.concat(Stream.of(all()), names.stream()).toArray(String[]::new));
    choose(before);
    WidgetFactory.setShown(row, names.size() > 1);
  }

  Optional<SourceLimit> chosen() {
    return from.getSelectionIndex() > 0
        ? Optional.of(new SourceLimit(from.getText(), against.getText()))
        : Optional.empty();
  }

  void choose(Optional<SourceLimit> limit) {
    from.select(1 + limit.map(it -> names.indexOf(it.from())).orElse(-1));
    fillAgainst(limit.map(SourceLimit::against).orElse(""));
  }

  private void fillAgainst(String wanted) {
    boolean limited = from.getSelectionIndex() > 0;
    List<String> others =
        limited
            ? names.stream().filter(name -> !name.equals(from.getText())).toList()
            : List.of(all());
    against.setItems(others.toArray(String[]::new));
    against.select(Math.max(0, others.indexOf(wanted)));
    against.setEnabled(limited);
  }

  private static String all() {
    return say("All imports", "すべて");
  }
}
