package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.lines.Unit;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;
import org.ajimi.dictionary.ingredients.parsing.ParsedIngredient;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Shows how any line is parsed: each name, its canonical form, its amount and its grams. */
final class LineBox {
  private final DictionaryEditor editor;
  private final Text line;
  private final Label parsed;

  /** Made when a line is first tried, and again after the dictionary changes. */
  private Optional<IngredientParser> parser = Optional.empty();

  LineBox(Composite card, DictionaryEditor editor, Shortcuts keys) {
    this.editor = editor;
    WidgetFactory widgets = editor.workspace().widgets();
    Composite row = WidgetFactory.wide(widgets.row(card, 1));
    line =
        WidgetFactory.wide(widgets.field(row, say("2 cups chopped onions", "★砂糖・しょうゆ 各大さじ1"), 0));
    parsed = WidgetFactory.wide(widgets.text(row, ""));
    Accessibility.name(line, () -> say("Try a line", "材料の行を試す"));
    TextFieldFocus.leave(line, keys, () -> line.setText(""));
    keys.on(ShortcutKey.TRY, line::setFocus);
  }

  void start() {
    line.addListener(SWT.Modify, event -> show());
    editor.onChange(
        line,
        dictionary -> {
          parser = Optional.empty();
          show();
        });
  }

  private void show() {
    WidgetFactory.setText(parsed, line.getText().isBlank() ? "" : describe(line.getText()));
    parsed.setToolTipText(parsed.getText());
  }

  private String describe(String text) {
    if (parser.isEmpty()) {
      parser = Optional.of(new IngredientParser(new IngredientVocabulary(editor.snapshot())));
    }
    List<String> found = parser.get().parse(text).stream().map(LineBox::describe).toList();
    return found.isEmpty()
        ? say("No name: a heading or a remark", "名前なし（見出しか注記）")
        : String.join("  |  ", found);
  }

  private static String describe(ParsedIngredient ingredient) {
    var text = new StringBuilder(ingredient.name());
    if (!ingredient.canonical().equals(ingredient.name())) {
      text.append(" → ").append(ingredient.canonical());
    }
    ingredient.measure().ifPresent(measure -> text.append("  ").append(MeasureText.of(measure)));
    if (ingredient.measure().filter(measure -> measure.unit() != Unit.G).isPresent()) {
      ingredient
          .grams()
          .ifPresent(
              grams -> text.append(" ≈ " + MeasureText.number(grams, grams < 10 ? 2 : 0) + " g"));
    }
    return text.toString();
  }
}
