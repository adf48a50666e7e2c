package org.ajimi.corpus.readers;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Problem;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.ajimi.corpus.readers.jsonld.JsonLdDocuments;
import org.ajimi.corpus.readers.jsonld.LenientJsonLd;
import org.ajimi.corpus.readers.jsonld.RecipeNode;
import org.ajimi.corpus.readers.jsonld.SavedPage;
import org.osgi.service.component.annotations.Component;

/** schema.org recipes in JSON-LD, alone or in saved pages. Nothing is fetched. */
@Component(service = CorpusReader.class)
public final class SchemaOrgReader implements CorpusReader {
  @Override
  public String name() {
    return say("schema.org recipes (JSON-LD)", "schema.org のレシピ（JSON-LD）");
  }

  @Override
  public List<Path> recognise(Path file) {
    if (isPage(file)) {
      SavedPage.requireRecipe(file);
      return List.of(file);
    }
    if (!FormatProbe.endsIn(file, ".json", ".jsonl", ".ndjson")) {
      return FormatProbe.endsIn(file, ".jsonld") ? List.of(file) : List.of();
    }
    // Rows in Ajimi's own form may have kept a "@type".
    String head = FormatProbe.head(file);
    boolean table =
        head.contains("\"title\"") && (head.contains("\"steps\"") || !head.contains("\"recipeIn"));
    boolean linked = LenientJsonLd.mentionsRecipe(head) || head.contains("\"@graph\"");
    return linked && !table ? List.of(file) : List.of();
  }

  private static boolean isPage(Path file) {
    return FormatProbe.endsIn(file, ".html", ".htm", ".xhtml");
  }

  @Override
  public boolean readsTogether() {
    return true;
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    sink.progress().begin(say("Reading the recipes", "レシピを読み込み中"), files.size());
    try (var pages = new OrderedParallelTasks<Runnable>(Runnable::run)) {
      for (Path file : files) {
        if (isPage(file)) {
          pages.submit(() -> parse(file, sink));
        } else {
          pages.finish();
          readJson(file, sink);
        }
        sink.progress().advance(1);
      }
      pages.finish();
    }
  }

  /** Parses on a worker, and gives what the reading thread must then do. */
  private static Runnable parse(Path file, RecipeSink sink) {
    try {
      List<RecipeNode> recipes = SavedPage.recipes(file);
      return () -> recipes.forEach(found -> sink.add(file, found.line(), found::recipe));
    } catch (Problem e) {
      return () -> sink.reject(e);
    }
  }

  /** A file that cannot be read to its end does not stop the others. */
  private static void readJson(Path file, RecipeSink sink) {
    try (var documents = new JsonLdDocuments(file)) {
      while (documents.hasMore()) {
        documents.next().forEach(found -> sink.add(file, found.line(), found::recipe));
        sink.progress().advance(0);
      }
    } catch (Problem e) {
      sink.reject(e);
    }
  }
}
