package org.ajimi.corpus;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Recipe;
import org.ajimi.tables.Json;

/**
 * A recipe as the database holds it. It is parsed on demand, so that no transaction waits for that.
 *
 * @param fields JSON of every imported field, with the list of steps left empty
 * @param photoFolder where the photo's path starts: absolute, or relative to the project
 */
public record StoredRecipe(byte[] fields, List<String> steps, String photoFolder) {
  public static StoredRecipe of(ObjectNode json, String photoFolder) {
    ObjectNode fields = Json.object().setAll(json);
    if (fields.has(RecipeField.STEPS.key())) {
      fields.putArray(RecipeField.STEPS.key());
    }
    return new StoredRecipe(Json.bytes(fields), RecipeJson.steps(json), photoFolder);
  }

  /** The recipe as imported, with the fields that Ajimi does not use. */
  public ObjectNode json() {
    var json = (ObjectNode) Json.parse(fields);
    if (!steps.isEmpty()) {
      var list = json.putArray(RecipeField.STEPS.key());
      steps.forEach(list::add);
    }
    return json;
  }

  public StoredRecipe withId(String id) {
    return of(json().put(RecipeField.ID.key(), id), photoFolder);
  }

  public Recipe recipe() {
    return RecipeJson.read(json());
  }

  /** The photo's file, if the recipe names one. A web address names none: nothing is fetched. */
  public Optional<Path> photo(Path project) {
    String image = Json.parse(fields).path(RecipeField.IMAGE.key()).asText("").strip();
    try {
      return image.isEmpty() || image.contains("://") || image.matches("[/\\\\]{2}.*")
          ? Optional.empty()
          : Optional.of(project.resolve(photoFolder).resolve(image.replace('\\', '/')));
    } catch (InvalidPathException notAFileName) {
      return Optional.empty();
    }
  }
}
