package org.ajimi.duplicates.features;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;
import org.ajimi.project.CacheFile;
import org.ajimi.project.CacheInput;

/**
 * How many recipes have each word and phrase, so that boilerplate can count for little. Whatever is
 * common enough to matter shows in a sample, so the cost does not grow with the corpus.
 */
final class DocumentFrequencies {
  private static final int SAMPLE = 4000;
  private static final int BATCH = 100;

  /** Goes before a word that is counted in titles alone. */
  private static final String IN_TITLE = "\t";

  private final Map<String, Integer> counts = new HashMap<>();
  private final int recipes;

  /** With nothing counted yet, so that every term is as rare as any other. */
  DocumentFrequencies(int recipes) {
    this.recipes = recipes;
  }

  /** From the cache, where a row is a term's characters and then its count. */
  static DocumentFrequencies of(
      Corpus corpus, PlainWords plain, IngredientParser parser, Progress progress) {
    CorpusVersion version = corpus.version();
    var frequencies = new DocumentFrequencies(Math.min(version.size(), SAMPLE));
    var file = new CacheFile(corpus.project().cache("common-words-v2.bin"));
    String label = plain.edition() + " " + version.name();
    Optional<List<int[]>> cached = file.read(label, CacheInput::arrays);
    if (cached.isPresent()) {
      for (int[] row : cached.get()) {
        frequencies.counts.put(new String(row, 0, row.length - 1), row[row.length - 1]);
      }
    } else {
      frequencies.count(corpus, version.size(), plain, parser, progress);
      List<int[]> rows = new ArrayList<>();
      frequencies.counts.forEach(
          (term, count) -> rows.add(IntStream.concat(term.chars(), IntStream.of(count)).toArray()));
      file.write(label, out -> out.putArrays(rows));
    }
    return frequencies;
  }

  /** Takes recipes spread evenly over the corpus. */
  private void count(
      Corpus corpus, int size, PlainWords plain, IngredientParser parser, Progress progress) {
    progress.begin(say("Counting common words", "頻出語を集計中"), recipes);
    try (var parallel =
        new OrderedParallelTasks<List<RecipeWords>>(batch -> batch.forEach(this::add))) {
      for (int from = 0; from < recipes; from += BATCH) {
        List<StoredRecipe> batch =
            corpus.get(
                IntStream.range(from, Math.min(recipes, from + BATCH))
                    .map(i -> (int) ((long) i * size / recipes))
                    .toArray());
        parallel.submit(
            () ->
                batch.stream().map(each -> RecipeWords.of(each.recipe(), plain, parser)).toList());
        progress.advance(batch.size());
      }
      parallel.finish();
    }
  }

  private void add(RecipeWords content) {
    content.words().forEach(word -> counts.merge(word, 1, Integer::sum));
    content.phrases().forEach(phrase -> counts.merge(phrase, 1, Integer::sum));
    content.title().forEach(word -> counts.merge(IN_TITLE + word, 1, Integer::sum));
  }

  /** The inverse document frequency of a word or phrase, smoothed so that it is above 0. */
  double rarity(String term) {
    return Math.log((recipes + 2.0) / (counts.getOrDefault(term, 0) + 1));
  }

  double rarityInTitles(String word) {
    return rarity(IN_TITLE + word);
  }
}
