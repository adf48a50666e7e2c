package org.ajimi.dictionary.ui.dishes;

import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.dictionary.ui.DictionaryPart;
import org.eclipse.swt.widgets.Composite;

/** The Dishes view: the dictionary of dish names, and the titles that it covers. */
public final class DishesPart extends DictionaryPart {
  public DishesPart() {
    super(DictionaryKind.DISHES);
  }

  @Override
  protected void fill(
      Composite parent, DictionaryEditor editor, Corpus corpus, CorpusVersion version) {
    DishesPanel.fill(parent, editor, corpus, version);
  }
}
