package org.ajimi.corpus.readers.jsonld;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.tables.Utf8Input;
import org.eclipse.jdt.annotation.Nullable;

/** Streams a JSON-LD file: one document, an array of them, or one to a line. */
public final class JsonLdDocuments implements AutoCloseable {
  /** The elements of an array can refer to each other within about this many bytes. */
  private static final int STRETCH = 1 << 20;

  /** Counts the bytes of the present stretch, and refuses to read on past the limit. */
  private static final class Bounded extends FilterInputStream {
    private long count;

    Bounded(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte @Nullable [] into, int from, int length) throws IOException {
      if (count > LenientJsonLd.MAX_BYTES) {
        throw new StreamConstraintsException("");
      }
      int read = in.read(into, from, length);
      count += read;
      return read;
    }
  }

  private final Path file;
  private final Utf8Input input;
  private final Bounded bounded;
  private final JsonParser parser;
  private boolean ended;
  private boolean any;

  public JsonLdDocuments(Path file) {
    this.file = file;
    input = Utf8Input.open(file);
    bounded = new Bounded(input);
    try {
      parser = LenientJsonLd.parser(bounded);
    } catch (IOException e) {
      input.close();
      throw LenientJsonLd.invalid(e).in(file);
    }
  }

  public boolean hasMore() {
    return !ended;
  }

  /** The recipes of the next document. A syntax error, or a file with none at all, is a Problem. */
  public List<RecipeNode> next() {
    var graph = new JsonLdGraph();
    bounded.count = 0;
    try {
      do {
        take(graph);
      } while (!ended && !parser.getParsingContext().inRoot() && bounded.count < STRETCH);
    } catch (IOException | NumberFormatException e) {
      throw LenientJsonLd.invalid(e).in(file, parser.currentLocation().getLineNr());
    }
    List<RecipeNode> recipes = graph.recipes();
    any |= !recipes.isEmpty();
    if (ended && !any) {
      throw Problem.of("the JSON-LD has no Recipe.", "JSON-LD に Recipe がありません。").in(file);
    }
    return recipes;
  }

  private void take(JsonLdGraph graph) throws IOException {
    JsonToken token = parser.nextToken();
    ended = token == null;
    if (token == JsonToken.START_OBJECT) {
      long line = parser.currentTokenLocation().getLineNr();
      JsonNode value = parser.readValueAsTree();
      graph.add(line, value);
    }
  }

  @Override
  public void close() {
    input.close();
  }
}
