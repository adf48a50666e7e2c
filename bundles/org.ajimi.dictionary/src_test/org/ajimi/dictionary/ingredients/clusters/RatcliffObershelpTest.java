package org.ajimi.dictionary.ingredients.clusters;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RatcliffObershelpTest {
  /** Written by releng/benchmark/ingredients_difflib.py. */
  private static final Path TABLE =
      Path.of("src_test/org/ajimi/dictionary/ingredients/clusters/difflib.tsv");

  @Test
  void equalsDifflibInBothDirections() throws IOException {
    List<String> lines = Files.readAllLines(TABLE);
    assertEquals(250, lines.size());
    for (String line : lines) {
      String[] cells = line.split("\t");
      assertEquals(Double.parseDouble(cells[2]), RatcliffObershelp.ratio(cells[0], cells[1]), line);
      assertEquals(Double.parseDouble(cells[3]), RatcliffObershelp.ratio(cells[1], cells[0]), line);
    }
  }

  @Test
  void dependsOnTheOrder() {
    assertEquals(0.25, RatcliffObershelp.ratio("tide", "diet"));
    assertEquals(0.5, RatcliffObershelp.ratio("diet", "tide"));
  }
}
