package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Consumer;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.project.CacheFile;
import org.ajimi.project.CacheInput;

/** Every recipe's id, author and time by its number, packed so that millions load at once. */
final class RecipePostings extends AbstractList<RecipePosting> implements RandomAccess {
  // A row is its kind of time, the time in two halves, the id's length, the id and the author.
  private static final int UNDATED = 0;
  private static final int DATED = 1;
  private static final int TIMED = 2;
  private static final int TEXT = 4;

  private final List<int[]> rows;

  RecipePostings(List<int[]> rows) {
    this.rows = rows;
  }

  /** From the cache, reading only the recipes that were added since. */
  static RecipePostings of(Corpus corpus, Progress progress) {
    CorpusVersion version = corpus.version();
    return cached(corpus, version, progress)
        .orElseGet(() -> read(corpus, version, progress, steps -> {}));
  }

  /** Empty if the cache is missing or of no use. */
  static Optional<RecipePostings> cached(Corpus corpus, CorpusVersion version, Progress progress) {
    var cached =
        cache(corpus)
            .read(CacheInput::arrays, CacheInput::arrays)
            .filter(content -> content.canGrowTo(version, corpus));
    if (cached.isEmpty()) {
      return Optional.empty();
    }
    List<int[]> base = cached.get().base();
    List<int[]> rows = new ArrayList<>(base);
    cached.get().addition().ifPresent(rows::addAll);
    if (rows.size() < version.size()) {
      readRest(corpus, version, rows, progress, steps -> {});
      List<int[]> added = rows.subList(base.size(), rows.size());
      cache(corpus).extend(cached.get(), version, out -> out.putArrays(added));
    }
    return Optional.of(new RecipePostings(rows));
  }

  /** From the database, handing on each recipe's steps on the way. */
  static RecipePostings read(
      Corpus corpus, CorpusVersion version, Progress progress, Consumer<List<String>> steps) {
    List<int[]> rows = new ArrayList<>(version.size());
    readRest(corpus, version, rows, progress, steps);
    var postings = new RecipePostings(rows);
    postings.store(corpus, version);
    return postings;
  }

  void store(Corpus corpus, CorpusVersion version) {
    cache(corpus).replace(version, out -> out.putArrays(rows));
  }

  private static void readRest(
      Corpus corpus,
      CorpusVersion version,
      List<int[]> rows,
      Progress progress,
      Consumer<List<String>> steps) {
    progress.begin(say("Reading recipes", "レシピを読み込み中"), version.size() - rows.size());
    corpus.forEachPosting(
        rows.size(),
        version.size(),
        progress,
        (posting, itsSteps) -> {
          rows.add(packed(posting));
          steps.accept(itsSteps);
        });
  }

  private static GrowingCache cache(Corpus corpus) {
    return new GrowingCache(corpus, "postings", "");
  }

  static int[] packed(RecipePosting posting) {
    String text = posting.id() + posting.author();
    int[] row = new int[TEXT + text.length()];
    if (posting.posted().isPresent()) {
      PostingTime posted = posting.posted().get();
      row[0] = posted.timed() ? TIMED : DATED;
      row[1] = (int) (posted.millis() >> Integer.SIZE);
      row[2] = (int) posted.millis();
    }
    row[3] = posting.id().length();
    for (int i = 0; i < text.length(); i++) {
      row[TEXT + i] = text.charAt(i);
    }
    return row;
  }

  @Override
  public int size() {
    return rows.size();
  }

  @Override
  public RecipePosting get(int number) {
    int[] row = rows.get(number);
    return new RecipePosting(
        new String(row, TEXT, row[3]),
        new String(row, TEXT + row[3], row.length - TEXT - row[3]),
        posted(number));
  }

  Optional<PostingTime> posted(int number) {
    int kind = rows.get(number)[0];
    return kind == UNDATED
        ? Optional.empty()
        : Optional.of(new PostingTime(millis(rows.get(number)), kind == TIMED));
  }

  /**
   * The recipes' numbers by posting time, undated ones last, and then by their ids' code points.
   *
   * @param known that order among the first recipes, which may be none
   */
  int[] earliestFirst(int[] known) {
    Integer[] added = new Integer[size() - known.length];
    Arrays.setAll(added, i -> known.length + i);
    Arrays.sort(added, (a, b) -> compare(rows.get(a), rows.get(b)));
    int[] order = new int[size()];
    int taken = 0;
    for (int i = 0; i < added.length; i++) {
      int earlier = countEarlier(known, taken, rows.get(added[i]));
      System.arraycopy(known, taken, order, taken + i, earlier - taken);
      order[earlier + i] = added[i];
      taken = earlier;
    }
    System.arraycopy(known, taken, order, taken + added.length, known.length - taken);
    return order;
  }

  private int countEarlier(int[] order, int atLeast, int[] row) {
    int low = atLeast;
    int high = order.length;
    while (low < high) {
      int middle = low + high >>> 1;
      if (compare(rows.get(order[middle]), row) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static long millis(int[] row) {
    return row[0] == UNDATED ? Long.MAX_VALUE : CacheFile.joined(row[1], row[2]);
  }

  private static int compare(int[] a, int[] b) {
    if (millis(a) != millis(b)) {
      return Long.compare(millis(a), millis(b));
    }
    int at = Arrays.mismatch(a, TEXT, TEXT + a[3], b, TEXT, TEXT + b[3]);
    return at < 0 || at == Math.min(a[3], b[3])
        ? a[3] - b[3]
        : rank(a[TEXT + at]) - rank(b[TEXT + at]);
  }

  /** A surrogate stands for a code point above every other character. */
  private static int rank(int character) {
    return Character.isSurrogate((char) character) ? character + Character.MAX_VALUE : character;
  }
}
