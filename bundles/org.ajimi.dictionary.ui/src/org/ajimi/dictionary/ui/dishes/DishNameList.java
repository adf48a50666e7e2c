package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.corpus.search.Glossary;
import org.ajimi.dictionary.dishes.Coverage;
import org.ajimi.dictionary.ui.Editor;
import org.ajimi.dictionary.ui.NameList;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Shortcuts;
import org.eclipse.swt.widgets.Composite;

/** The dictionary's names with their titles, and the way to those titles' recipes. */
final class DishNameList implements Worklist {
  private final NameList names;

  DishNameList(Composite box, Editor editor, PreviewCard preview) {
    names = new NameList(box, editor);
    names.watchTyping(preview::watch);
    names
        .list()
        .onKey(Key.RECIPES, say("Recipes", "レシピ"), line -> browse(editor.workspace(), line.name()))
        .onSelect(selected -> preview.refresh());
  }

  private static void browse(Workspace workspace, String dish) {
    workspace.settings().set(workspace.projectKey(Glossary.WANTED_DISH), dish);
    workspace.announce(Workspace.Topic.CORPUS);
    workspace.goTo(Workspace.CORPUS);
  }

  @Override
  public void show(Coverage coverage) {
    names.showUses(coverage.names());
  }

  @Override
  public Shortcuts keys() {
    return names.list().keys();
  }

  @Override
  public Optional<Prospect> prospect() {
    return names
        .list()
        .selection()
        .map(
            line ->
                new Prospect(
                    say("If you remove %s", "「%s」を削除すると", line.name()), NameList.removal(line)));
  }
}
