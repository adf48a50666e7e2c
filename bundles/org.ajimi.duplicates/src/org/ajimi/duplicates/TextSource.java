package org.ajimi.duplicates;

import java.util.List;
import java.util.function.Function;
import org.ajimi.core.Language;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.features.CandidateSource;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.duplicates.scan.BestMatches;

/** Finds each recipe's most similar earlier one by the 3-grams of a {@link ComparedText}. */
record TextSource(
    String name, String english, String japanese, Function<Corpus, ComparedText> comparedText)
    implements CandidateSource {
  static final List<CandidateSource> ALL =
      List.of(
          new TextSource(ScanRequest.TEXT, "Text", "本文", corpus -> ComparedText.WRITTEN),
          new TextSource("readings", "Readings", "読み", ComparedText::spoken),
          new TextSource("words", "Words", "単語", ComparedText::shingles));

  @Override
  public String title() {
    return Language.current().pick(english, japanese);
  }

  @Override
  public List<RecipePair> find(CandidateSource.Search search, Progress progress) {
    Corpus corpus = search.corpus();
    BestMatches matches =
        new ScanIndexCache(corpus, comparedText.apply(corpus))
            .load(progress)
            .search(search, progress);
    return search.queries().stream()
        // An import may have added recipes since the search was set.
        .filter(
            recipe ->
                matches.hasOriginal(recipe) && matches.original(recipe) < search.order().length)
        .mapToObj(recipe -> new RecipePair(recipe, matches.original(recipe)))
        .toList();
  }
}
