package org.ajimi.corpus.importing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.ajimi.core.Problem;
import org.ajimi.corpus.importing.IncomingRecipe.Parsed;

/** Decides for each row whether it is new, known, changed or to be rejected, and keeps count. */
final class ImportRules {
  /** The recipes so far, numbered from 0. */
  interface Destination<T, E extends Exception> {
    OptionalInt find(String id) throws E;

    /** Returns the new recipe's number. */
    int add(Parsed<T> row) throws E;

    /** Whether the recipe that was just found says the same as the row. */
    boolean confirm(int number, Parsed<T> row) throws E;

    /** Only for a recipe that was there before this import. */
    void replace(int number, Parsed<T> row) throws E;
  }

  private final boolean update;
  private final Map<String, Integer> repeats = new HashMap<>();
  private final BitSet metWithoutId = new BitSet();
  private final BitSet met = new BitSet();
  private final List<String> problems = new ArrayList<>();
  private int added;
  private int updated;
  private int unchanged;
  private int rejected;

  ImportRules(boolean update) {
    this.update = update;
  }

  <T, E extends Exception> void apply(BatchReader.Batch<T> batch, Destination<T, E> to) throws E {
    for (IncomingRecipe<T> incoming : batch.rows()) {
      if (incoming instanceof Parsed<T> parsed) {
        take(to, batch.file(), parsed);
      } else if (incoming instanceof IncomingRecipe.Rejected<T> bad) {
        reject(bad.why().in(batch.file(), bad.row()));
      }
    }
  }

  ImportResult result() {
    return new ImportResult(added, updated, unchanged, rejected, problems);
  }

  private <T, E extends Exception> void take(Destination<T, E> to, Path file, Parsed<T> row)
      throws E {
    String id = row.posting().id();
    OptionalInt found = to.find(id);
    int number = found.isPresent() ? found.getAsInt() : to.add(row);
    if (row.derived() && metWithoutId.get(number)) {
      // Identical rows without an id stay separate recipes: the second gets "-2", and so on.
      take(to, file, row.withId(id + "-" + (1 + repeats.merge(id, 1, Integer::sum))));
      return;
    }
    if (row.derived()) {
      metWithoutId.set(number);
    }
    if (found.isPresent()) {
      compare(to, file, row, number);
    } else {
      met.set(number);
      added++;
    }
  }

  private <T, E extends Exception> void compare(
      Destination<T, E> to, Path file, Parsed<T> row, int number) throws E {
    String id = row.posting().id();
    if (to.confirm(number, row)) {
      unchanged++;
    } else if (met.get(number)) {
      reject(
          Problem.of(
                  "an earlier row of this import has the id \"%s\" with other content. Give each recipe its own id.",
                  "ID「%s」は、この取り込みの前の行で別の内容に使われています。レシピごとに別の ID を付けてください。", id)
              .in(file, row.row()));
    } else if (update) {
      to.replace(number, row);
      updated++;
    } else {
      reject(
          Problem.of(
                  "the corpus has \"%s\" with other content. Choose to replace it (--update), or give an id prefix (--prefix) to keep both.",
                  "コーパスの「%s」と内容が異なります。置き換える（--update）か、ID の接頭辞（--prefix）を付けて両方残してください。", id)
              .in(file, row.row()));
      return;
    }
    met.set(number);
  }

  void reject(Problem problem) {
    if (++rejected <= ImportResult.LISTED) {
      problems.add(Problem.describe(problem));
    }
  }
}
