package org.ajimi.dictionary.dishes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.RandomNames;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtractDishesTest {
  private final RandomNames randomNames = new RandomNames(7);
  private final DishExtractor extractor =
      new DishExtractor(randomNames.edited(DictionarySnapshot.EMPTY, 40), DishMethod.PHRASES);
  private final List<String> titles = new ArrayList<>(randomNames.titles(30_000));

  @TempDir Path folder;

  private Path jsonLines(int oddRow, String odd) throws IOException {
    List<String> lines = new ArrayList<>();
    titles.forEach(title -> lines.add(Json.text(Json.object().put("id", 1).put("title", title))));
    lines.set(oddRow, odd);
    return Files.write(folder.resolve("in.jsonl"), lines);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      value = {
        "{\"title\": \"\\\"\\u30d1\\t\", \"steps\": [{\"title\": \"x\"}]} | '\"パ\t'",
        "{\"title\": 12} | 12",
        "{\"id\": 3} | ''"
      })
  void everyRowComesOutOnceAndInOrder(String odd, String title) throws IOException {
    Path in = jsonLines(20_000, odd);
    titles.set(20_000, title);
    List<String> expected = new ArrayList<>();
    for (String each : titles) {
      ObjectNode row =
          Json.object()
              .put("id", 1)
              .put("title", each)
              .putNull("dish")
              .putNull("kind")
              .putNull("top_kind");
      if (expected.size() == 20_000) {
        row.set("id", Json.parse(odd).get("id"));
      }
      extractor.dish(each).ifPresent(dish -> row.put("dish", dish));
      extractor
          .dish(each)
          .flatMap(extractor.snapshot().hierarchy()::broader)
          .ifPresent(kind -> row.put("kind", kind));
      extractor
          .dish(each)
          .map(extractor.snapshot().hierarchy()::ancestors)
          .ifPresent(kinds -> kinds.forEach(kind -> row.put("top_kind", kind)));
      expected.add(Json.text(row));
    }
    Path out = folder.resolve("out.jsonl");
    assertEquals(titles.size(), new ExtractDishes(extractor, in, false).write(out, Progress.NONE));
    assertEquals(expected, Files.readAllLines(out));
    List<String> rows = new ArrayList<>();
    new ExtractDishes(extractor, in, false)
        .rows(Progress.NONE)
        .rows()
        .accept(row -> rows.add(Json.text(row)));
    assertEquals(expected, rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      レシピID,title/007,夜の親子丼/,水 | false | id,title,dish,kind,top_kind/007,夜の親子丼,親子丼,丼,飯/,水,,,
      title,by/夜の親子丼,父 | false | title,dish,kind,top_kind/夜の親子丼,親子丼,丼,飯
      by,料理名,id/父,親子丼,1/,水,2 | true | id,title,dish,kind,top_kind,by/1,親子丼,親子丼,丼,飯,父/2,水,,,,
      title,dish,input_dish/水,a,b | true | title,dish,kind,top_kind,input_input_dish,input_dish/水,,,,a,b
      """)
  void aTableKeepsItsIdsAndGainsKinds(String given, boolean keepsColumns, String expected)
      throws IOException {
    Path in = Files.write(folder.resolve("in.csv"), List.of(given.split("/")));
    Path out = folder.resolve("out.csv");
    var words = RandomNames.snapshot("name 親子丼", "broader 親子丼 丼", "broader 丼 飯");
    new ExtractDishes(new DishExtractor(words, DishMethod.PHRASES), in, keepsColumns)
        .write(out, Progress.NONE);
    assertEquals(expected, String.join("/", Files.readAllLines(out)).replace("\uFEFF", ""));
  }

  @Test
  void aBadRowIsNamedAndLeavesNoFile() throws IOException {
    var extraction = new ExtractDishes(extractor, jsonLines(25_000, "{\"title\": "), false);
    Path out = folder.resolve("out.jsonl");
    String told =
        assertThrows(Problem.class, () -> extraction.write(out, Progress.NONE)).getMessage();
    assertTrue(told.contains("row 25001"), told);
    assertFalse(Files.exists(out));
  }
}
