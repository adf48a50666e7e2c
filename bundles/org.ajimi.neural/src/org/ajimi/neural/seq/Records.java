package org.ajimi.neural.seq;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Problem;
import org.ajimi.tables.Json;

/** Records as JSON, with keys in snake case, in files that are replaced atomically. */
public final class Records {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enumNamingStrategy(EnumNamingStrategies.LOWER_CASE)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
          .build();

  private Records() {}

  public static ObjectNode json(Record value) {
    return MAPPER.valueToTree(value);
  }

  public static <T extends Record> T of(JsonNode json, Class<T> type) {
    if (!json.isObject()) {
      throw Problem.of("it is not a JSON object.", "JSON のオブジェクトではありません。");
    }
    try {
      return MAPPER.treeToValue(json, type);
    } catch (JsonProcessingException e) {
      throw e.getCause() instanceof Problem problem
          ? problem
          : new Problem(
              say(
                  "it is not as Ajimi wrote it: %s",
                  "Ajimi が書いた内容と異なります: %s", e.getOriginalMessage().lines().findFirst().orElse("")),
              e);
    }
  }

  public static JsonNode tree(Path file) {
    try {
      return Json.parse(Files.readAllBytes(file));
    } catch (IOException e) {
      throw Problem.with(file, e);
    } catch (Problem e) {
      throw e.in(file);
    }
  }

  public static <T extends Record> T read(Path file, Class<T> type) {
    JsonNode json = tree(file);
    try {
      return of(json, type);
    } catch (Problem e) {
      throw e.in(file);
    }
  }

  public static void write(Path file, JsonNode json) {
    AtomicFile.write(
        file, out -> out.write((Json.pretty(json) + "\n").getBytes(StandardCharsets.UTF_8)));
  }
}
