package org.ajimi.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded properties of the readers and writers. */
class HostileTextTest {
  private static final List<String> PIECES =
      List.of(
          ",",
          ";",
          "\t",
          "\"",
          "\"\"",
          "'",
          "\n",
          "\r",
          "\r\n",
          " ",
          "　",
          "=",
          "+",
          "-",
          "@",
          "＝",
          "1",
          "007",
          "1.0",
          "_x000D_",
          "_x005F_",
          "_x0041",
          "_",
          "\0",
          "\u0001",
          "\u0085",
          "\u2028",
          "\uFEFF",
          "\uFFFD",
          "\uFFFF",
          "&amp;",
          "<t>",
          "]]>",
          "\\",
          "$1",
          "{",
          "}",
          "[",
          "]",
          ":",
          "|",
          "sep=",
          "id",
          "title",
          "卵",
          "①",
          "🍳",
          "\uD83C\uDFFF");

  @TempDir Path folder;

  private static String text(Random random, int pieces) {
    return random
        .ints(1 + random.nextInt(pieces), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.csv", "t.tsv", "t.jsonl", "t.xlsx", "t.csv.gz"})
  void whatIsWrittenReadsBack(String name) {
    for (int seed = 0; seed < 30; seed++) {
      var random = new Random(seed);
      List<String> columns = List.of("title", "a", "b", "id").subList(0, 1 + seed % 4);
      List<ObjectNode> rows = new ArrayList<>();
      for (int i = 0; i < (seed == 3 ? 5000 : 120); i++) {
        ObjectNode row = Json.object();
        columns.stream()
            .filter(column -> random.nextInt(5) > 0)
            .forEach(column -> row.put(column, text(random, 6)));
        if (row.valueStream().anyMatch(cell -> !cell.asText().isBlank())) {
          rows.add(row);
        }
      }
      Path file = folder.resolve(name);
      TableWriter.write(file, columns, rows::forEach);
      List<ObjectNode> read = Tables.cells(file);
      for (int i = 0; i < Math.min(rows.size(), read.size()); i++) {
        assertEquals(rows.get(i), read.get(i), "seed " + seed);
      }
      assertEquals(rows.size(), read.size(), "seed " + seed);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uD83C", "\uD83Cx", "\uDF73", "\uD83C\uD83C\uDF73"})
  void halfAnEmojiSurvivesJson(String text) {
    assertEquals(text, Json.parse(Json.text(TextNode.valueOf(text))).asText());
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.csv", "t.tsv", "t.jsonl", "t.json"})
  void noiseGivesRowsInOrderOrAProblem(String name) throws IOException {
    Path file = folder.resolve(name);
    for (int seed = 0; seed < 500; seed++) {
      Files.writeString(file, text(new Random(seed), 80));
      try {
        List<Long> numbers =
            Tables.rows(file).stream().map(row -> Long.valueOf(row.split(" ")[0])).toList();
        assertEquals(numbers.stream().sorted().toList(), numbers, "seed " + seed);
      } catch (Problem e) {
        assertTrue(e.getMessage().startsWith(file.toString()), "seed " + seed);
      }
    }
  }
}
