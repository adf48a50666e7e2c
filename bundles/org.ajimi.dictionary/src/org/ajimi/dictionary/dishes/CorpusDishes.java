package org.ajimi.dictionary.dishes;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.search.SearchGlossary;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;

/** A corpus's coverage under the project's current dictionary, for the search's dish filter. */
public final class CorpusDishes implements SearchGlossary.Dishes {
  private final Corpus corpus;
  private final CorpusVersion version;
  private final DictionaryFile dictionary;
  private Optional<DishCoverage> known = Optional.empty();

  public CorpusDishes(Corpus corpus, CorpusVersion version) {
    this.corpus = corpus;
    this.version = version;
    dictionary = new DictionaryFile(corpus.project(), DictionaryKind.DISHES);
  }

  private synchronized DishCoverage coverage(Progress progress) {
    DictionarySnapshot now = dictionary.read();
    if (known.isEmpty()) {
      var titles = TitleCollection.of(corpus, version, progress);
      known = Optional.of(DishCoverage.of(titles, new DishExtractor(now, DishMethod.PHRASES)));
    }
    known = known.map(coverage -> coverage.after(now));
    return known.orElseThrow();
  }

  @Override
  public List<NamedCount> all(BitSet among, Progress progress) {
    return coverage(progress).among(among).dishes();
  }

  @Override
  public BitSet recipes(String dish, Progress progress) {
    DishCoverage coverage = coverage(progress);
    BitSet recipes = coverage.withDish(dish);
    if (recipes.isEmpty() && !coverage.extractor().snapshot().contains(dish)) {
      throw isKind(dish, coverage)
          ? Problem.of(
              "\"%s\" is only a kind of dish. Give it to --kind.",
              "「%s」は料理の種類です。--kind に指定してください。", dish)
          : unknown(dish);
    }
    return recipes;
  }

  @Override
  public List<SearchGlossary.Kind> kinds(BitSet among, Progress progress) {
    DishCoverage coverage = coverage(progress).among(among);
    return KindCount.treeOf(coverage).stream()
        .filter(kind -> kind.total() > 0 && isKind(kind.name(), coverage))
        .map(kind -> new SearchGlossary.Kind(kind.name(), kind.depth(), kind.total()))
        .toList();
  }

  @Override
  public BitSet recipesOfKind(String kind, Progress progress) {
    DishCoverage coverage = coverage(progress);
    BitSet recipes = coverage.withKind(kind);
    if (recipes.isEmpty()
        && !coverage.extractor().snapshot().contains(kind)
        && !isKind(kind, coverage)) {
      throw unknown(kind);
    }
    return recipes;
  }

  private static boolean isKind(String name, DishCoverage coverage) {
    return !coverage.extractor().snapshot().hierarchy().narrower(name).isEmpty();
  }

  private static Problem unknown(String name) {
    return Problem.of("\"%s\" is not in the dish dictionary.", "「%s」は料理名の辞書にありません。", name);
  }
}
