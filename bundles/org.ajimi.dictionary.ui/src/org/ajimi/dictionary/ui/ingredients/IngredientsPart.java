package org.ajimi.dictionary.ui.ingredients;

import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.dictionary.ui.DictionaryPart;
import org.eclipse.swt.widgets.Composite;

/** The Ingredients view: the dictionary of ingredient names, and the clusters proposed for it. */
public final class IngredientsPart extends DictionaryPart {
  public IngredientsPart() {
    super(DictionaryKind.INGREDIENTS);
  }

  @Override
  protected void fill(
      Composite parent, DictionaryEditor editor, Corpus corpus, CorpusVersion version) {
    IngredientsPanel.fill(parent, editor, corpus, version);
  }
}
