import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.ajimi.core.Progress;
import org.ajimi.core.Tally;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.dishes.Candidate;
import org.ajimi.dictionary.dishes.Candidates;
import org.ajimi.dictionary.dishes.Coverage;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.dictionary.dishes.Extractor;
import org.ajimi.dictionary.dishes.Preview;
import org.ajimi.dictionary.dishes.Titles;
import org.ajimi.dictionary.dishes.Variants;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;

/**
 * Times matching, and edits as the window makes them: each is previewed, then saved, and coverage
 * and its curve follow. Arguments: a table of titles and a project. Prints seconds as JSON.
 */
public final class DishEdits {
  private static final int EDITS = 10;

  private final ObjectNode edits = Json.object();
  private final DictionaryFile file;
  private Coverage coverage;

  private DishEdits(DictionaryFile file, Titles titles) {
    this.file = file;
    coverage = Coverage.of(titles, new Extractor(file.read(), DishMethod.PHRASES));
  }

  public static void main(String[] args) {
    Titles titles = Titles.read(Path.of(args[0]), Progress.NONE);
    try (Project project = Project.open(Path.of(args[1]))) {
      var file = new DictionaryFile(project, DictionaryKind.DISHES);
      ObjectNode result = Json.object();
      for (DishMethod method : DishMethod.values()) {
        for (int run = 0; run < 5; run++) {
          long began = System.nanoTime();
          new Extractor(file.read(), method).findAll(titles);
          result.withObject("matching").withArray(method.word()).add(secondsSince(began));
        }
      }
      System.out.println(Json.text(result.set("edits", new DishEdits(file, titles).curate())));
    }
  }

  private ObjectNode curate() {
    List<Candidate> best = new Candidates(new Variants()).suggest(coverage, EDITS, Progress.NONE);
    for (Candidate candidate : best) {
      apply("Accept one of the best candidates", Edit.accept(List.of(candidate.name())));
    }
    for (Tally dish : coverage.dishes().subList(0, EDITS)) {
      List<String> name = List.of(dish.name());
      apply("Remove one of the commonest names", Edit.remove(name));
      time("Undo", file::undo);
      apply("Make it a variant", Edit.makeVariants(name, best.get(0).name()));
      time("Undo", file::undo);
    }
    Coverage afresh = Coverage.of(coverage.titles(), coverage.extractor());
    if (!afresh.curve().equals(coverage.curve())) {
      throw new IllegalStateException("The refreshed coverage differs from a fresh one.");
    }
    return edits;
  }

  private void apply(String kind, Edit edit) {
    Preview.of(coverage, edit);
    time(kind, () -> file.apply(edit));
  }

  private void time(String kind, Supplier<DictionaryFile.Revision> step) {
    long began = System.nanoTime();
    coverage = coverage.after(step.get().after());
    coverage.curve();
    edits.withArray(kind).add(secondsSince(began));
  }

  private static double secondsSince(long began) {
    return (System.nanoTime() - began) / 1e9;
  }
}
