package org.ajimi.dictionary.dishes;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Tally;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.search.Glossary;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.Vocabulary;

/**
 * Keeps a corpus's coverage in step with the project's dictionary, for the search's dish filter.
 */
public final class CorpusDishes implements Glossary.Dishes {
  private final Corpus corpus;
  private final CorpusVersion version;
  private final DictionaryFile dictionary;
  private Optional<Coverage> known = Optional.empty();

  public CorpusDishes(Corpus corpus, CorpusVersion version) {
    this.corpus = corpus;
    this.version = version;
    dictionary = new DictionaryFile(corpus.project(), DictionaryKind.DISHES);
  }

  private synchronized Coverage coverage(Progress progress) {
    Vocabulary now = dictionary.read();
    Coverage coverage =
        known
            .map(old -> old.after(now))
            .orElseGet(
                () ->
                    Coverage.of(
                        Titles.of(corpus, version, progress),
                        new Extractor(now, DishMethod.PHRASES)));
    known = Optional.of(coverage);
    return coverage;
  }

  @Override
  public List<Tally> all(Progress progress) {
    return coverage(progress).dishes();
  }

  @Override
  public BitSet recipes(String dish, Progress progress) {
    Coverage coverage = coverage(progress);
    BitSet recipes = coverage.withDish(dish);
    if (recipes.isEmpty() && !coverage.extractor().vocabulary().contains(dish)) {
      throw Problem.of("\"%s\" is not in the dish dictionary.", "「%s」は料理名の辞書にありません。", dish);
    }
    return recipes;
  }
}
