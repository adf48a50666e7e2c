import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.dishes.DishEditPreview;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.dictionary.dishes.DishNameCandidate;
import org.ajimi.dictionary.dishes.DishNameSuggester;
import org.ajimi.dictionary.dishes.TitleCollection;
import org.ajimi.dictionary.dishes.VariantSuggester;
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
  private DishCoverage coverage;

  private DishEdits(DictionaryFile file, TitleCollection titles) {
    this.file = file;
    coverage = DishCoverage.of(titles, new DishExtractor(file.read(), DishMethod.PHRASES));
  }

  public static void main(String[] args) {
    TitleCollection titles = TitleCollection.read(Path.of(args[0]), Progress.NONE);
    try (Project project = Project.open(Path.of(args[1]))) {
      var file = new DictionaryFile(project, DictionaryKind.DISHES);
      ObjectNode result = Json.object();
      for (DishMethod method : DishMethod.values()) {
        for (int run = 0; run < 5; run++) {
          long began = System.nanoTime();
          new DishExtractor(file.read(), method).findAll(titles);
          result.withObject("matching").withArray(method.key()).add(secondsSince(began));
        }
      }
      System.out.println(Json.text(result.set("edits", new DishEdits(file, titles).curate())));
    }
  }

  private ObjectNode curate() {
    List<DishNameCandidate> best =
        new DishNameSuggester(new VariantSuggester()).suggest(coverage, EDITS, Progress.NONE);
    for (DishNameCandidate candidate : best) {
      apply("Accept one of the best candidates", DictionaryEdit.accept(List.of(candidate.name())));
    }
    for (NamedCount dish : coverage.dishes().subList(0, EDITS)) {
      List<String> name = List.of(dish.name());
      apply("Remove one of the commonest names", DictionaryEdit.remove(name));
      time("Undo", file::undo);
      apply("Make it a variant", DictionaryEdit.makeVariants(name, best.get(0).name()));
      time("Undo", file::undo);
    }
    DishCoverage afresh = DishCoverage.of(coverage.titles(), coverage.extractor());
    if (!afresh.curve().equals(coverage.curve())) {
      throw new IllegalStateException("The refreshed coverage differs from a fresh one.");
    }
    return edits;
  }

  private void apply(String kind, DictionaryEdit edit) {
    DishEditPreview.of(coverage, edit);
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
