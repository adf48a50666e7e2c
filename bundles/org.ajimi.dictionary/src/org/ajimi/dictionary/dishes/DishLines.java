package org.ajimi.dictionary.dishes;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.ajimi.tables.Json;

/**
 * Encodes titles with their dishes as JSON Lines. All but the ids and titles is encoded only once.
 */
final class DishLines {
  private static final SerializedString START =
      new SerializedString("{\"" + TitleFile.TITLE + "\":");
  private static final SerializedString BEFORE_ID =
      new SerializedString("{\"" + ExtractDishes.ID + "\":");
  private static final SerializedString AFTER_ID =
      new SerializedString(",\"" + TitleFile.TITLE + "\":");
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8).build();

  /** What follows the title, by term + 1. */
  private final SerializedString[] endings;

  DishLines(List<DishTerm> terms) {
    endings = new SerializedString[terms.size() + 1];
    endings[0] = ending("", "", "");
    for (int term = 0; term < terms.size(); term++) {
      DishTerm found = terms.get(term);
      endings[term + 1] = ending(found.dish(), found.kind().orElse(""), found.topKind().orElse(""));
    }
  }

  private static SerializedString ending(String dish, String kind, String topKind) {
    return new SerializedString(
        field(ExtractDishes.DISH, dish)
            + field(ExtractDishes.KIND, kind)
            + field(ExtractDishes.TOP_KIND, topKind)
            + "}\n");
  }

  private static String field(String key, String value) {
    String quoted = '"' + new String(new SerializedString(value).asQuotedChars()) + '"';
    return ",\"" + key + "\":" + (value.isEmpty() ? "null" : quoted);
  }

  byte[] encode(ExtractDishes.Found found) {
    TitlePage page = found.page();
    int[] terms = found.terms();
    var bytes = new ByteArrayOutputStream(3 * page.text().length + 96 * page.size());
    try (JsonGenerator out = JSON.createGenerator(bytes).setRootValueSeparator(null)) {
      for (int title = 0; title < terms.length; title++) {
        if (found.ids().isEmpty()) {
          out.writeRaw(START);
        } else {
          out.writeRaw(BEFORE_ID);
          JsonNode id = found.ids().get(title);
          if (id.isTextual()) {
            out.writeString(id.asText());
          } else {
            out.writeRaw(Json.text(id));
          }
          out.writeRaw(AFTER_ID);
        }
        out.writeString(page.text(), page.start(title), page.end(title) - page.start(title));
        out.writeRaw(endings[terms[title] + 1]);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
