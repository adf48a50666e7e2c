package org.ajimi.picking;

import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientLists;
import org.ajimi.project.Project;

/** A project's corpus and ingredient dictionary at one moment. */
record PickingSource(
    Corpus corpus,
    CorpusVersion version,
    DictionaryFile dictionaryFile,
    DictionarySnapshot dictionary) {
  static PickingSource of(Project project) {
    var corpus = new Corpus(project);
    var dictionary = new DictionaryFile(project, DictionaryKind.INGREDIENTS);
    return new PickingSource(corpus, corpus.version(), dictionary, dictionary.read());
  }

  String stamp() {
    return version.name() + "/" + dictionary.version();
  }

  IngredientLists lists(Progress progress) {
    return IngredientLists.read(corpus, version.size(), progress);
  }
}
