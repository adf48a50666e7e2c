package org.ajimi.corpus.readers;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ajimi.core.Problem;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.ajimi.tables.Ids;
import org.ajimi.tables.Json;
import org.ajimi.tables.Row;
import org.osgi.service.component.annotations.Component;

/** Rankings from the Rakuten Recipe API, as it answers them or as pandas saves them. */
@Component(service = CorpusReader.class)
public final class RakutenApiReader implements CorpusReader {
  private static final String ID = "recipeId";
  private static final String TITLE = "recipeTitle";
  private static final KnownTable TABLE = KnownTable.with(ID, TITLE, "recipeMaterial");
  private static final List<String> KEYS =
      List.of(ID, TITLE, "recipeDescription", "recipeMaterial", "nickname", "recipePublishday");

  @Override
  public String name() {
    return say("rankings from the Rakuten Recipe API", "楽天レシピ API のランキング");
  }

  @Override
  public List<Path> recognise(Path file) {
    if (!isJson(file)) {
      return TABLE.matches(file) ? List.of(file) : List.of();
    }
    String head = FormatProbe.head(file);
    return head.contains('"' + ID + '"') && head.contains('"' + TITLE + '"')
        ? List.of(file)
        : List.of();
  }

  private static boolean isJson(Path file) {
    return FormatProbe.endsIn(file, ".json", ".jsonl", ".ndjson");
  }

  @Override
  public boolean readsTogether() {
    return true;
  }

  @Override
  public List<String> columns(List<Path> files) {
    Set<String> columns = new LinkedHashSet<>();
    files.forEach(file -> columns.addAll(isJson(file) ? KEYS : TABLE.headers(file)));
    return List.copyOf(columns);
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    var entries = new Entries(sink);
    for (Path file : files) {
      try (var table = TABLE.open(file, sink.progress())) {
        String id = KnownTable.spelling(table.headers(), ID);
        table.forEach(row -> entries.take(file, row, id));
      } catch (Problem e) {
        sink.reject(e);
      }
    }
    if (entries.repeats > 0) {
      sink.note(
          say(
              "%,d entries repeat a recipe from another ranking, whose first rank is kept.",
              "%,d 件は別のランキングと同じレシピのため、最初の順位だけを残しました。", entries.repeats));
    }
  }

  private static final class Entries {
    private final RecipeSink sink;
    private final Set<String> seen = new HashSet<>();
    private int repeats;

    Entries(RecipeSink sink) {
      this.sink = sink;
    }

    void take(Path file, Row row, String idHeader) {
      ObjectNode cells;
      try {
        cells = row.cells();
      } catch (Problem e) {
        sink.reject(e.in(file, row.number()));
        return;
      }
      JsonNode result = cells.path("result");
      for (JsonNode entry : result.isArray() ? result : Json.array().add(cells)) {
        ObjectNode recipe = entry instanceof ObjectNode object ? object : Json.object();
        String id = Ids.plain(recipe.path(idHeader).asText(""));
        if (id.equals("0")) {
          sink.note(
              say(
                  "%s: the dummy row with the id 0 was left out.",
                  "%s: ID が 0 の行はダミーのため除きました。", file));
        } else if (id.isEmpty() || seen.add(identity(id, recipe))) {
          sink.add(file, row.number(), () -> recipe.put(idHeader, id));
        } else {
          repeats++;
        }
      }
    }

    /** The rank and the index vary with the ranking, but the id and the title do not. */
    private static String identity(String id, ObjectNode recipe) {
      return id + "\n" + recipe.path(TITLE).asText();
    }
  }
}
