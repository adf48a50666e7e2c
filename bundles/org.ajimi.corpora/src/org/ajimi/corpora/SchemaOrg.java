package org.ajimi.corpora;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import org.ajimi.core.Parallel;
import org.ajimi.core.Problem;
import org.ajimi.corpora.jsonld.Documents;
import org.ajimi.corpora.jsonld.Found;
import org.ajimi.corpora.jsonld.LinkedData;
import org.ajimi.corpora.jsonld.Page;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.osgi.service.component.annotations.Component;

/** schema.org recipes in JSON-LD, alone or in saved pages. Nothing is fetched. */
@Component(service = CorpusReader.class)
public final class SchemaOrg implements CorpusReader {
  @Override
  public String name() {
    return say("schema.org recipes (JSON-LD)", "schema.org のレシピ（JSON-LD）");
  }

  @Override
  public List<Path> recognise(Path file) {
    if (isPage(file)) {
      Page.requireRecipe(file);
      return List.of(file);
    }
    if (!Sniff.endsIn(file, ".json", ".jsonl", ".ndjson")) {
      return Sniff.endsIn(file, ".jsonld") ? List.of(file) : List.of();
    }
    // Rows in Ajimi's own form may have kept a "@type".
    String head = Sniff.head(file);
    boolean table =
        head.contains("\"title\"") && (head.contains("\"steps\"") || !head.contains("\"recipeIn"));
    boolean linked = LinkedData.mentionsRecipe(head) || head.contains("\"@graph\"");
    return linked && !table ? List.of(file) : List.of();
  }

  private static boolean isPage(Path file) {
    return Sniff.endsIn(file, ".html", ".htm", ".xhtml");
  }

  @Override
  public boolean readsTogether() {
    return true;
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    sink.progress().begin(say("Reading the recipes", "レシピを読み込み中"), files.size());
    try (var pages = new Parallel<Runnable>(Runnable::run)) {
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
      List<Found> recipes = Page.recipes(file);
      return () -> recipes.forEach(found -> sink.add(file, found.line(), found::recipe));
    } catch (Problem e) {
      return () -> sink.reject(e);
    }
  }

  /** A file that cannot be read to its end does not stop the others. */
  private static void readJson(Path file, RecipeSink sink) {
    try (var documents = new Documents(file)) {
      while (documents.hasMore()) {
        documents.next().forEach(found -> sink.add(file, found.line(), found::recipe));
        sink.progress().advance(0);
      }
    } catch (Problem e) {
      sink.reject(e);
    }
  }
}
