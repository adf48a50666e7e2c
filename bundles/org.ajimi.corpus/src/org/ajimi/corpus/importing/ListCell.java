package org.ajimi.corpus.importing;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.tables.Json;

/** Reads a cell that holds a list: an array, its JSON or Python spelling, or one entry a line. */
final class ListCell {
  private static final Pattern SPELT_OUT = Pattern.compile("\\s*\\[\\s*(?:['\"{]|\\]\\s*$)");
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|U00((?:0\\p{XDigit}|10)\\p{XDigit}{4})|.)");
  private static final JsonFactory PYTHON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

  private ListCell() {}

  /** With {@code commas}, a single line is also split at each 、. */
  static List<JsonNode> entries(JsonNode cell, boolean commas) {
    List<JsonNode> entries = new ArrayList<>();
    if (cell.isContainerNode()) {
      (cell.isArray() ? cell : List.of(cell)).forEach(entries::add);
      return entries;
    }
    String text = cell.asText();
    if (SPELT_OUT.matcher(text).lookingAt()) {
      return spelt(text);
    }
    String separator = commas && text.strip().lines().count() == 1 ? "、" : "\\R";
    Arrays.stream(text.split(separator))
        .filter(line -> !line.isBlank())
        .forEach(line -> entries.add(TextNode.valueOf(line.strip())));
    return entries;
  }

  private static List<JsonNode> spelt(String text) {
    if (text.matches("(?s)\\s*\\[\\s*\\{.*")) {
      return entries(Json.parse(text), false);
    }
    List<JsonNode> entries = new ArrayList<>();
    try (var parser = PYTHON.createParser(ESCAPE.matcher(text).replaceAll(ListCell::asJson))) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.VALUE_STRING) {
        entries.add(TextNode.valueOf(parser.getText()));
      }
      if (parser.currentToken() != JsonToken.END_ARRAY || parser.nextToken() != null) {
        throw broken();
      }
      return entries;
    } catch (IOException e) {
      throw broken();
    }
  }

  /** Python writes some characters with two or eight digits, where JSON has four. */
  private static String asJson(MatchResult escape) {
    String digits = escape.group(escape.group(1) == null ? 2 : 1);
    if (digits == null) {
      return Matcher.quoteReplacement(escape.group());
    }
    return Character.toString(Integer.parseInt(digits, 16))
        .chars()
        .mapToObj(unit -> "\\\\u%04x".formatted(unit))
        .collect(Collectors.joining());
  }

  private static Problem broken() {
    return Problem.of(
        "the cell starts as a list, [\"…\", \"…\"], but is not one. Check its quotes and brackets.",
        "セルは [\"…\", \"…\"] のリストとして始まっていますが、形式が正しくありません。引用符と括弧を確認してください。");
  }
}
