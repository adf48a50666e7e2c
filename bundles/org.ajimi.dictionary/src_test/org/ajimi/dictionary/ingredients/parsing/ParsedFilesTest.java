package org.ajimi.dictionary.ingredients.parsing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParsedFilesTest {
  @TempDir Path folder;

  private List<String> parse(Path file, String out) {
    var parser = new IngredientParser(new IngredientVocabulary(DictionarySnapshot.EMPTY));
    new ParseLines(parser, each -> new LineFile(file).forEach(Progress.NONE, each))
        .write(folder.resolve(out));
    return TextFiles.lines(folder.resolve(out));
  }

  @Test
  void manyPagesKeepTheirOrder() throws IOException {
    List<String> lines = IntStream.range(1, 3000).mapToObj(n -> n + " g sugar").toList();
    List<String> rows = parse(Files.write(folder.resolve("in.txt"), lines), "out.jsonl");
    assertEquals(
        lines, rows.stream().map(row -> Json.parse(row).get("grams") + " g sugar").toList());
  }

  @Test
  void textAndTablesGiveTheSameRows() throws IOException {
    List<String> expected =
        List.of(
            "line,name,canonical,quantity,quantity_max,unit,grams",
            "【衣】,,,,,,",
            "酒、酢 各小さじ1~2,酒,酒,1,2,tsp,7.5",
            "酒、酢 各小さじ1~2,酢,酢,1,2,tsp,7.5");
    Path text = folder.resolve("in.txt");
    Files.writeString(text, "【衣】\r\n\r\n酒、酢 各小さじ1~2\r\n", Charset.forName("windows-31j"));
    assertEquals(expected, parse(text, "text.csv"));
    Path table = Files.writeString(folder.resolve("in.csv"), "分量,材料名\n,【衣】\n各小さじ1~2,酒、酢\n");
    assertEquals(expected, parse(table, "table.csv"));
  }

  @Test
  void aBadRowIsNamedAndLeavesNoFile() throws IOException {
    Path file = Files.writeString(folder.resolve("in.jsonl"), "{\"line\":\"塩\"}\n{\"line\":[]}\n");
    String message = assertThrows(Problem.class, () -> parse(file, "out.jsonl")).getMessage();
    assertTrue(message.matches(".*in\\.jsonl\\D+2\\D.*list.*"), message);
    assertFalse(Files.exists(folder.resolve("out.jsonl")));
  }

  @Test
  void aFileWithoutLinesIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("in.txt"), "\n \n");
    String message = assertThrows(Problem.class, () -> parse(file, "out.csv")).getMessage();
    assertTrue(message.contains("no lines"), message);
  }

  @Test
  void anExportNestsInJsonLinesAndHasARowForEachIngredientInATable() throws IOException {
    String recipes =
        """
        {"id":"a","title":"甘酢","note":7,"ingredients":[{"name":"【衣】"},{"name":"砂糖","amount":"大さじ2"}]}
        {"id":"b","title":"白湯"}
        """;
    try (Project project = Project.openOrCreate(folder.resolve("project"))) {
      var corpus = new Corpus(project);
      Path file = Files.writeString(folder.resolve("in.jsonl"), recipes);
      ImportRecipes.run(corpus, ImportRequest.of(file), Progress.NONE);
      var export = new ParsedExport(corpus);
      assertEquals(2, export.all(folder.resolve("out.csv"), Progress.NONE));
      assertEquals(
          List.of(
              "recipe,title,line_number,line,name,canonical,quantity,quantity_max,unit,grams",
              "a,甘酢,1,【衣】,,,,,,",
              "a,甘酢,2,砂糖 大さじ2,砂糖,砂糖,2,,tbsp,18"),
          TextFiles.lines(folder.resolve("out.csv")));
      export.some(new int[] {1, 0}, folder.resolve("out.jsonl"), Progress.NONE);
      List<JsonNode> rows =
          TextFiles.lines(folder.resolve("out.jsonl")).stream().map(Json::parse).toList();
      assertEquals("[]", rows.get(0).get("parsed_ingredients").toString());
      assertEquals(7, rows.get(1).get("note").asInt());
      assertEquals(18, rows.get(1).at("/parsed_ingredients/1/grams").asInt());
    }
  }
}
