package org.ajimi.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.ajimi.core.Progress;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest extends CorpusFixture {
  private static final List<String> PIECES =
      List.of(
          "卵", "=1+1", "\"", ",", "\n", "\t", "'", "[", "007", "🍳", " ", "大さじ1½", "\\", "<b>",
          "、");

  private static String text(Random random) {
    return "x".repeat(random.nextInt(2))
        + random
            .ints(random.nextInt(4), 0, PIECES.size())
            .mapToObj(PIECES::get)
            .collect(Collectors.joining())
        + "。";
  }

  private List<String> randomRecipes(long seed) {
    var random = new Random(seed);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      ObjectNode recipe = Json.object().put("id", "00" + i).put("title", text(random));
      if (random.nextBoolean()) {
        recipe.put("summary", text(random)).put("posted", "2014-12-04T10:44:55Z").put("reports", i);
        recipe
            .putArray("ingredients")
            .addObject()
            .put("name", text(random))
            .put("amount", text(random));
        recipe.putArray("steps").add(text(random)).add(text(random));
        recipe.putObject("source").put("page", i);
      }
      lines.add(Json.text(recipe));
    }
    return lines;
  }

  @Test
  void jsonLinesComeBackByteForByte() throws IOException {
    List<String> lines = randomRecipes(1);
    take(file("in.jsonl", String.join("\n", lines)));
    ExportRecipes.all(corpus, folder.resolve("out.jsonl"), Progress.NONE);
    assertEquals(lines, Files.readAllLines(folder.resolve("out.jsonl")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "tsv", "xlsx", "csv.gz"})
  void everyFormatImportsAgainUnchanged(String ending) {
    take(file("in.jsonl", String.join("\n", randomRecipes(ending.hashCode()))));
    Path out = folder.resolve("out." + ending);
    assertEquals(60, ExportRecipes.all(corpus, out, Progress.NONE));
    ImportResult again = take(out);
    assertEquals(List.of(0, 0, 60, 0), counts(again), again.problems().toString());
  }
}
