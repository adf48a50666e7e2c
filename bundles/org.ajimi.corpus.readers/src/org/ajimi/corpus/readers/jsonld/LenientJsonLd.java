package org.ajimi.corpus.readers.jsonld;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.ajimi.core.Problem;

/** Reads JSON-LD as sites write it: with raw line breaks in strings, comments and spare commas. */
public final class LenientJsonLd {
  static final int MAX_BYTES = 64 << 20;
  private static final int NESTING = 60;

  private static final Pattern RECIPE =
      Pattern.compile("(?i)@type\"\\s*+:\\s*+(?:\\[[^]]{0,200}?)?\"(?:[^\"]{0,40}[/:])?recipe\"");

  /** A mapper is slow to start, and most imports only ask whether a file is JSON-LD. */
  private static final class Lenient {
    static final JsonMapper MAPPER =
        JsonMapper.builder(
                JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
                    .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
                    .streamReadConstraints(
                        StreamReadConstraints.builder()
                            .maxNestingDepth(NESTING)
                            .maxStringLength(MAX_BYTES)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();
  }

  private LenientJsonLd() {}

  public static boolean mentionsRecipe(String text) {
    var matcher = RECIPE.matcher(text);
    for (int at = text.indexOf("@type"); at >= 0; at = text.indexOf("@type", at + 1)) {
      if (matcher.region(at, text.length()).lookingAt()) {
        return true;
      }
    }
    return false;
  }

  /** The first value of a script. A fault is a Problem that names no file or line. */
  static JsonNode parse(String script) {
    try {
      return Lenient.MAPPER.readTree(script);
    } catch (JsonProcessingException | NumberFormatException e) {
      throw invalid(e);
    }
  }

  static JsonParser parser(InputStream in) throws IOException {
    return Lenient.MAPPER.createParser(in);
  }

  static Problem invalid(Exception cause) {
    if (cause instanceof StreamConstraintsException) {
      return Problem.of(
          "the JSON-LD is nested more than %d deep, or one document has more than %d MB.",
          "JSON-LD の入れ子が %d 段を超えているか、1 つの文書が %d MB を超えています。", NESTING, MAX_BYTES >> 20);
    }
    String reason =
        cause instanceof JsonProcessingException e ? e.getOriginalMessage() : cause.getMessage();
    return Problem.of(
        "the JSON-LD is not valid JSON: %s",
        "JSON-LD が JSON として正しくありません: %s", String.valueOf(reason).split(" \\(start marker|\\n")[0]);
  }
}
