package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.dictionary.ui.TermTree;
import org.ajimi.ui.Topics;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.eclipse.swt.widgets.Composite;

/** The dishes under their kinds, with their titles, and the way to those titles' recipes. */
final class KindList implements CurationList {
  private final TermTree tree;

  KindList(Composite box, DictionaryEditor editor) {
    tree = new TermTree(box, editor);
    tree.onKey(
        ShortcutKey.RECIPES,
        say("Recipes", "レシピ"),
        kind -> DishNameList.browse(editor.workspace(), kind + Topics.AND_UNDER));
  }

  @Override
  public void show(DishCoverage coverage) {
    tree.show(coverage.kinds());
  }

  @Override
  public Shortcuts keys() {
    return tree.keys();
  }

  @Override
  public Optional<ProposedEdit> proposedEdit() {
    return Optional.empty();
  }

  @Override
  public String hint() {
    return say("A kind counts the titles of every dish under it.", "種類の件数には、その下のすべての料理のタイトルを含みます。");
  }
}
