package org.ajimi.annotation;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ajimi.tables.Json;

/** Stores a small map of texts in one column, as a JSON object. */
public final class TextMaps {
  private static final String EMPTY = "{}";

  private TextMaps() {}

  public static String json(Map<String, String> map) {
    var object = Json.object();
    map.forEach(object::put);
    return map.isEmpty() ? EMPTY : Json.text(object);
  }

  public static Map<String, String> parse(String json) {
    if (json.equals(EMPTY)) {
      return Map.of();
    }
    Map<String, String> map = new LinkedHashMap<>();
    Json.parse(json).properties().forEach(e -> map.put(e.getKey(), e.getValue().asText()));
    return map;
  }
}
