package org.ajimi.corpus.importing;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.tables.Json;
import org.ajimi.tables.Row;

/**
 * What an import would make of the first rows of its first file.
 *
 * @param columns in the file's order
 */
public record ImportPreview(List<Column> columns, List<Recipe> recipes, List<String> problems) {
  private static final int ROWS = 20;

  /** A column, what it becomes and its first value. */
  public record Column(String header, Target target, String example) {}

  public static ImportPreview of(ImportRequest request) {
    Path file = request.files().get(0);
    try (var table = request.open(file, Progress.NONE)) {
      var mapping = new ColumnMapping(table.headers(), request.columns());
      Map<String, String> examples = new LinkedHashMap<>();
      List<Recipe> recipes = new ArrayList<>();
      List<String> problems = new ArrayList<>();
      for (Row row : table.head(ROWS)) {
        try {
          for (Map.Entry<String, JsonNode> cell : row.cells().properties()) {
            JsonNode value = cell.getValue();
            examples.putIfAbsent(
                cell.getKey(), value.isContainerNode() ? Json.text(value) : value.asText(""));
          }
          recipes.add(RecipeJson.read(RowConversion.convert(row.cells(), mapping)));
        } catch (Problem e) {
          problems.add(Problem.describe(e.in(file.getFileName(), row.number())));
        }
      }
      List<Column> columns =
          table.headers().stream()
              .map(
                  name -> new Column(name, mapping.targetOf(name), examples.getOrDefault(name, "")))
              .toList();
      return new ImportPreview(columns, recipes, problems);
    }
  }
}
