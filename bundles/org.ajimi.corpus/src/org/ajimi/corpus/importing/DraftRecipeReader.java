package org.ajimi.corpus.importing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.RecipeField;

/** Reads recipes as an import would, but needs no titles and stores nothing. */
public final class DraftRecipeReader {
  private DraftRecipeReader() {}

  /**
   * Gives each row in the JSON Lines form. One without an id gets its number among the rows, from
   * 1. A problem, the visitor's too, is given the file and row.
   */
  public static void read(Path file, Progress progress, Consumer<ObjectNode> visitor) {
    try (var table = new PlainTableReader(Map.of()).open(file, progress)) {
      var mapping = new ColumnMapping(table.headers(), Map.of());
      var count = new AtomicInteger();
      table.forEachOrStop(
          row -> {
            ObjectNode draft = RowConversion.draft(row.cells(), mapping);
            int number = count.incrementAndGet();
            if (draft.path(RecipeField.ID.key()).asText().isEmpty()) {
              draft.put(RecipeField.ID.key(), String.valueOf(number));
            }
            visitor.accept(draft);
          });
    }
  }
}
