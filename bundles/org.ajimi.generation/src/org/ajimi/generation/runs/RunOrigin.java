package org.ajimi.generation.runs;

import java.time.Clock;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;

/**
 * What a run was made from, fixed when it is created.
 *
 * @param format of the run's folder
 * @param created an instant, as ISO 8601 writes it
 * @param testSet names the held-out recipes; runs that share it can be compared
 */
public record RunOrigin(
    int format,
    RunPlan plan,
    String created,
    String corpusVersion,
    String dishDictionaryVersion,
    String ingredientDictionaryVersion,
    int minReports,
    boolean reportsCounted,
    int training,
    int validation,
    int test,
    String testSet) {
  static final int FORMAT = 1;

  static RunOrigin of(Corpus corpus, RunPlan plan, DataSplit split, Clock clock) {
    return new RunOrigin(
        FORMAT,
        plan,
        clock.instant().toString(),
        corpus.version().name(),
        new DictionaryFile(corpus.project(), DictionaryKind.DISHES).read().version(),
        new DictionaryFile(corpus.project(), DictionaryKind.INGREDIENTS).read().version(),
        split.minReports(),
        split.counted(),
        split.training().size(),
        split.validation().size(),
        split.test().size(),
        split.testName());
  }
}
