import java.nio.file.Path;
import java.util.List;
import java.util.function.IntSupplier;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.dictionary.search.DictionaryGlossary;
import org.ajimi.project.Project;

/**
 * Times searches in a warm process, as the window makes them. Run it with the product's plugins on
 * the class path: java -cp 'plugins/*' SearchQueries.java PROJECT WORD...
 */
public class SearchQueries {
  private static final int ROUNDS = 10;

  public static void main(String[] arguments) {
    try (Project project = Project.open(Path.of(arguments[0]))) {
      var corpus = new Corpus(project);
      var glossary = new DictionaryGlossary();
      System.out.println(
          "| Word | As typed | First screen | With synonyms |\n| --- | --- | --- | --- |");
      try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
        for (String word : List.of(arguments).subList(1, arguments.length)) {
          RecipeQuery typed = RecipeQuery.of(word);
          System.out.printf(
              "| %s | %s | %s | %s |%n",
              word,
              best(() -> index.find(typed.asTyped(), Progress.NONE).length),
              best(() -> index.first(typed.widened(glossary, project), 64, Progress.NONE).length),
              best(() -> index.find(typed.widened(glossary, project), Progress.NONE).length));
        }
      }
    }
  }

  private static String best(IntSupplier search) {
    long least = Long.MAX_VALUE;
    int found = 0;
    for (int round = 0; round < ROUNDS; round++) {
      long began = System.nanoTime();
      found = search.getAsInt();
      least = Math.min(least, System.nanoTime() - began);
    }
    return "%,d in %.1f ms".formatted(found, least / 1e6);
  }
}
