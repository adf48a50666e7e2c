package org.ajimi.detector.labels;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Headers;
import org.ajimi.tables.Json;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/** Reads a table with a label column, and with pairs of ids, features or both. */
public final class LabelFile {
  static final String AUTHOR = "author";
  private static final String LABEL = "label";
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "recipeid", "recipe",
          "レシピ", "recipe",
          "レシピid", "recipe",
          "originalid", "original",
          "オリジナル", "original",
          "元レシピ", "original",
          "ラベル", LABEL,
          "投稿者", AUTHOR);

  private LabelFile() {}

  public static Labels read(Path file, Progress progress) {
    List<LabelledPair> pairs = new ArrayList<>();
    Set<String> columns = new HashSet<>();
    int[] unlabelled = {0};
    try (var table = TableReader.open(file, header -> key(header).equals(LABEL), progress)) {
      table.headers().forEach(header -> columns.add(key(header)));
      if (!columns.contains(LABEL)) {
        throw Problem.of(
                "there is no column \"label\". It has: %s.",
                "列「label」がありません。ある列: %s。", String.join(", ", table.headers()))
            .in(file);
      }
      boolean ids = columns.containsAll(List.of("recipe", "original"));
      table.forEach(
          row -> {
            try {
              Map<String, String> cells = cells(row);
              columns.addAll(cells.keySet());
              if (cells.containsKey(LABEL)) {
                pairs.add(pair(cells, ids, file, row.number()));
              } else {
                unlabelled[0]++;
              }
            } catch (Problem e) {
              throw e.in(file, row.number());
            }
          });
    }
    List<String> notes =
        unlabelled[0] == 0
            ? List.of()
            : List.of(
                say("Rows with no label, left out: %,d.", "ラベルのない %,d 行を除きました。", unlabelled[0]));
    return new Labels(String.valueOf(file.getFileName()), pairs, columns, notes);
  }

  private static String key(String header) {
    String key = Headers.key(header);
    return SYNONYMS.getOrDefault(key, key);
  }

  private static Map<String, String> cells(Row row) {
    Map<String, String> cells = new HashMap<>();
    for (Map.Entry<String, JsonNode> cell : row.cells().properties()) {
      JsonNode value = cell.getValue();
      String text = value.isContainerNode() ? Json.text(value) : value.asText("").strip();
      if (!text.isEmpty()) {
        cells.put(key(cell.getKey()), text);
      }
    }
    return cells;
  }

  private static LabelledPair pair(Map<String, String> cells, boolean ids, Path file, long row) {
    String recipe = ids ? cells.getOrDefault("recipe", "") : "";
    String original = ids ? cells.getOrDefault("original", "") : "";
    if (ids && (recipe.isEmpty() || original.isEmpty() || recipe.equals(original))) {
      throw Problem.of(
          "recipe and original must be the ids of two different recipes.",
          "recipe と original には、異なる 2 つのレシピの ID を入れてください。");
    }
    return new LabelledPair(
        String.valueOf(row),
        recipe,
        original,
        Optional.of(PairLabel.parse(cells.getOrDefault(LABEL, ""))),
        cells,
        problem -> problem.in(file, row));
  }
}
