package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.ingredients.Example;
import org.ajimi.dictionary.ingredients.Survey;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A few of the lines from which a name came. */
final class ExampleList {
  private final Corpus corpus;
  private final Survey survey;
  private final Label heading;
  private final RowTable<Example> table;
  private final Latest loading;
  private String shown = "";

  ExampleList(Composite card, Kit kit, Corpus corpus, Survey survey) {
    this.corpus = corpus;
    this.survey = survey;
    heading = (Label) kit.heading(card, " ").getChildren()[0];
    table =
        Kit.full(
            new RowTable<>(
                card,
                kit,
                List.of(
                    Column.text(say("Line", "材料の行"), 40, Example::line),
                    Column.text(say("Amount", "分量"), 15, Example::amount),
                    Column.text(say("Recipe", "レシピ"), 45, Example::title))));
    loading = new Latest(kit.jobs(), table);
  }

  void show(String name) {
    if (!name.equals(shown)) {
      shown = name;
      loading.run(
          say("Loading", "読み込み中"),
          progress -> Example.of(name, survey, corpus),
          examples -> {
            Kit.setText(heading, say("%s, as written", "「%s」の元の表記", name));
            table.show(Rows.of(examples), say("No recipe lists it.", "この名前を使うレシピはありません。"));
          });
    }
  }
}
