package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Offers the dictionary's likeliest terms under a field, for the arrow keys to pick. */
final class TermPicker {
  private static final int OFFERED = 200;

  private final Text field;
  private final DictionarySnapshot dictionary;
  private final Supplier<Collection<String>> terms;
  private final String whenNew;
  private final Label effect;
  private final RowTable<String> offers;
  private final LatestOnlyJob ranking;
  private boolean picking;

  /** The terms are fetched in the background. */
  TermPicker(
      FormFields fields,
      DictionaryEditor editor,
      Text field,
      Supplier<Collection<String>> terms,
      String whenNew) {
    this.field = field;
    this.terms = terms;
    this.whenNew = whenNew;
    dictionary = editor.snapshot();
    WidgetFactory widgets = editor.workspace().widgets();
    List<TableColumnSpec<String>> columns =
        List.of(
            TableColumnSpec.text(
                say("In the dictionary (↓ picks)", "辞書の名前（↓ で選択）"), 1, form -> form));
    offers = WidgetFactory.fixedHeight(new RowTable<>(fields.line(""), widgets, columns), 190);
    effect = WidgetFactory.wide(widgets.note(fields.line(""), " "));
    ranking = new LatestOnlyJob(widgets.jobs(), offers);
    offers.onSelect(this::pick);
    field.addListener(SWT.KeyDown, this::move);
  }

  private void pick(String term) {
    picking = true;
    field.setText(term);
    picking = false;
  }

  private void move(Event event) {
    if (event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.ARROW_UP) {
      event.doit = false;
      offers.select(offers.selectedIndex() + (event.keyCode == SWT.ARROW_DOWN ? 1 : -1));
    }
  }

  /** Lists the terms most like what is typed, or else like this name, and says what is meant. */
  void offerFor(String name) {
    WidgetFactory.setText(effect, meaning(field.getText().strip()));
    if (!picking) {
      String typed = DictionaryLine.key(field.getText());
      ranking.run(
          say("Listing names", "名前を一覧中"),
          progress -> likeliest(typed, name),
          likely -> offers.show(TableRows.of(likely), ""));
    }
  }

  private String meaning(String typed) {
    String canonical = dictionary.canonical(typed);
    if (!canonical.equals(typed)) {
      return say("That is a spelling of %s.", "「%s」の別表記です。", canonical);
    }
    boolean known = dictionary.contains(typed) || dictionary.hierarchy().isKind(typed);
    return typed.isEmpty() || known ? " " : whenNew;
  }

  private List<String> likeliest(String typed, String name) {
    return terms.get().stream()
        .filter(form -> !form.equals(name))
        .map(form -> Map.entry(form, typed.isEmpty() ? similarity(form, name) : fit(form, typed)))
        .filter(entry -> typed.isEmpty() || entry.getValue() > 0)
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .limit(OFFERED)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** That of its best spelling. One that holds what is typed beats any that does not. */
  private double fit(String term, String typed) {
    return dictionary.group(term).stream()
        .map(DictionaryLine::key)
        .mapToDouble(form -> similarity(form, typed) + (form.contains(typed) ? 1 : 0))
        .max()
        .orElse(0);
  }

  private static double similarity(String form, String name) {
    long shared = form.chars().distinct().filter(c -> name.indexOf(c) >= 0).count();
    return (double) shared / (form.length() + name.length());
  }
}
