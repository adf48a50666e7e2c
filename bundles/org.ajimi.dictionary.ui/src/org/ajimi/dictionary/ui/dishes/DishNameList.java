package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.dictionary.ui.NameList;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.eclipse.swt.widgets.Composite;

/** The dictionary's names with their titles, and the way to those titles' recipes. */
final class DishNameList implements CurationList {
  private final NameList names;

  DishNameList(Composite box, DictionaryEditor editor, PreviewCard preview) {
    names = new NameList(box, editor);
    names.watchTyping(preview::watch);
    names
        .list()
        .onKey(
            ShortcutKey.RECIPES,
            say("Recipes", "レシピ"),
            line -> browse(editor.workspace(), line.name()))
        .onSelect(selected -> preview.refresh());
  }

  static void browse(Workspace workspace, String dish) {
    workspace.showView(Workspace.RECIPES_VIEW);
    workspace.announce(Topics.DISH, dish);
  }

  @Override
  public void show(DishCoverage coverage) {
    names.showUses(coverage.names());
  }

  @Override
  public Shortcuts keys() {
    return names.list().keys();
  }

  @Override
  public Optional<ProposedEdit> proposedEdit() {
    return names
        .list()
        .selection()
        .map(
            line ->
                new ProposedEdit(
                    say("If you remove %s", "「%s」を削除すると", line.name()), NameList.removal(line)));
  }
}
