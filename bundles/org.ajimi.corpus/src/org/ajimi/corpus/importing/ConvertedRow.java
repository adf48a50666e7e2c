package org.ajimi.corpus.importing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.tables.Json;

/**
 * A row that holds a valid recipe.
 *
 * @param id the row's own or a derived one, behind the request's prefix
 * @param converted in the JSON Lines form, with the id as the row has it
 * @param ofTable whether a plain table gave it, and not a dataset's reader
 */
public record ConvertedRow(
    Path file, String id, ObjectNode converted, boolean hasDerivedId, boolean ofTable) {
  private static final int LARGE_BYTES = 1 << 20;

  /** As a project would hold it. */
  public StoredRecipe stored(String photoFolder) {
    ObjectNode named = Json.object().put(RecipeField.ID.key(), id).setAll(converted);
    var stored = StoredRecipe.of(named.put(RecipeField.ID.key(), id), photoFolder);
    if (stored.fields().length > LARGE_BYTES) {
      // A reader may give a longer text than a table can, which could then never be read back.
      stored.json();
    }
    return stored;
  }

  public List<String> steps() {
    return RecipeJson.steps(converted);
  }

  boolean hasPhoto() {
    return !converted.path(RecipeField.IMAGE.key()).asText("").isEmpty();
  }
}
