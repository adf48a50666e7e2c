package org.ajimi.corpus.ui;

import java.util.List;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The line above the results: their number, and as many synonyms as there is room for. */
final class SearchStatus {
  private final Theme theme;
  private final Label label;
  private String text = "";
  private List<String> synonyms = List.of();

  SearchStatus(Composite card, WidgetFactory widgets) {
    theme = widgets.theme();
    label = (Label) widgets.heading(card, "").getChildren()[0];
    label.setFont(theme.font(Theme.Face.BODY));
    label.addListener(SWT.Resize, event -> fit());
  }

  void show(String status) {
    show(status, List.of());
  }

  void show(String status, List<String> alsoSearched) {
    text = status;
    synonyms = alsoSearched;
    label.setForeground(theme.muted());
    label.setToolTipText(WidgetFactory.escapeMnemonics(String.join(", ", synonyms)));
    fit();
  }

  void warn(String problem) {
    show(problem);
    label.setForeground(theme.warning());
    label.setToolTipText(WidgetFactory.escapeMnemonics(problem));
  }

  private void fit() {
    var gc = new GC(label);
    int shown = 1;
    while (shown < synonyms.size() && gc.stringExtent(line(shown + 1)).x <= label.getSize().x) {
      shown++;
    }
    gc.dispose();
    WidgetFactory.setText(label, line(shown));
  }

  private String line(int shown) {
    return synonyms.isEmpty() ? text : text + "   " + RecipeQuery.describeSynonyms(synonyms, shown);
  }
}
