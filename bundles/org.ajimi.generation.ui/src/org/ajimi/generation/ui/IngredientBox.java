package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ajimi.core.NamedCount;
import org.ajimi.text.CharacterClasses;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The text box in which the user lists ingredients. Completions of the last one are buttons that
 * Tab reaches, since a pop-up would take the arrow keys and Enter from an IME.
 */
final class IngredientBox {
  static final int COMPLETIONS = 6;
  private static final String SEPARATORS = ",、，､;；\\t\\n";
  private static final Pattern LAST = Pattern.compile("[^" + SEPARATORS + "]*\\z");

  final Text text;
  private final WidgetFactory widgets;
  private final Composite completions;
  private List<NamedCount> offered = List.of();

  IngredientBox(Composite parent, ModelsState modelsState) {
    widgets = modelsState.widgets();
    text =
        modelsState.remember(
            "kitchen",
            WidgetFactory.fixedHeight(
                new Text(parent, SWT.MULTI | SWT.WRAP | SWT.BORDER | SWT.V_SCROLL),
                widgets.theme().scaled(62)));
    text.setFont(widgets.theme().font(Theme.Face.READING));
    text.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
    Accessibility.name(text, () -> say("Ingredients", "材料"));
    completions =
        WidgetFactory.fixedHeight(widgets.row(parent, COMPLETIONS / 2), widgets.theme().scaled(76));
    ((GridLayout) completions.getLayout()).makeColumnsEqualWidth = true;
    ((GridLayout) completions.getLayout()).verticalSpacing = 2;
    fill();
  }

  /** The word that is being typed. Japanese ones are also separated by spaces. */
  static String lastWord(String list) {
    String last = LAST.matcher(list).results().findFirst().orElseThrow().group();
    return CharacterClasses.hasJapanese(last)
        ? last.replaceFirst(".*\\h", "")
        : last.stripLeading();
  }

  void offer(List<NamedCount> names) {
    if (!names.equals(offered)) {
      offered = names;
      WidgetFactory.refill(completions, this::fill);
    }
  }

  private void fill() {
    for (NamedCount name : offered) {
      WidgetFactory.wide(widgets.button(completions, name.name(), () -> complete(name.name())))
          .setToolTipText(
              say(
                  "%s: in %,d recipes",
                  "%s: レシピ %,d 件", WidgetFactory.escapeMnemonics(name.name()), name.count()));
    }
    if (offered.isEmpty()) {
      Label hint =
          widgets.paragraph(
              completions,
              say(
                  "Put commas between ingredients. Tab goes to the completions, which appear here.",
                  "材料は「、」か空白で区切ります。ここに出る候補には Tab で移動できます。"));
      ((GridData) hint.getLayoutData()).horizontalSpan = COMPLETIONS / 2;
    }
  }

  private void complete(String name) {
    String list = text.getText();
    set(
        list.substring(0, list.length() - lastWord(list).length())
            + name
            + (CharacterClasses.hasJapanese(name) ? "、" : ", "));
  }

  /** Puts a name in the place of a whole word. */
  void correct(String typed, String name) {
    String word = "(?<![\\p{L}\\p{M}])" + Pattern.quote(typed) + "(?![\\p{L}\\p{M}])";
    set(text.getText().replaceAll(word, Matcher.quoteReplacement(name)));
  }

  private void set(String list) {
    text.setText(list);
    text.setFocus();
    text.setSelection(list.length());
  }
}
