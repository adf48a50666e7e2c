package org.ajimi.corpus.readers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.ajimi.corpus.readers.join.JoinRole;
import org.ajimi.corpus.readers.join.RecipeJoin;
import org.ajimi.corpus.readers.join.RecipeRows;
import org.ajimi.corpus.readers.join.TableJoinInput;
import org.ajimi.tables.Json;
import org.ajimi.tables.TableReader;
import org.osgi.service.component.annotations.Component;

/** Recipe1M and Recipe1M+: the layers, the detected ingredients and the folders of photos. */
@Component(service = CorpusReader.class)
public final class Recipe1mReader implements CorpusReader {
  private static final String RECIPES = "layer1.json";
  private static final List<String> NAMES =
      List.of(RECIPES, "det_ingrs.json", "layer2.json", "layer2+.json");
  private static final List<JoinRole> ROLES =
      List.of(JoinRole.RECIPE, JoinRole.INGREDIENT, JoinRole.PHOTO, JoinRole.PHOTO);
  private static final String ID = "id";
  private static final String TEXT = "text";
  private static final String INGREDIENTS = "ingredients";
  private static final int FOLDER_LEVELS = 4;
  private static final Pattern AMOUNT =
      Pattern.compile(
          "(?i)\\d[-\\d/. ]{0,20}(?<=\\d)(?: (?:to|or) [\\d/. ]{1,10}(?<=\\d))?(?= )(?: \\([^)]{1,30}\\))?"
              + "(?: (?:cup|c|t(?:ea|able)spoon|tb?sp|tbs|ounce|oz|pound|lb|gram|k?g|m?l|quart|qt|pint"
              + "|can|package|pkg|clove|slice|stick|pinch|dash|bunch|jar|box)(?:e?s)?\\b\\.?)?");

  @Override
  public String name() {
    return "Recipe1M";
  }

  @Override
  public List<Path> recognise(Path file) {
    if (!NAMES.contains(FormatProbe.name(file))) {
      return List.of();
    }
    List<Path> files = new ArrayList<>(FormatProbe.beside(file, NAMES::contains));
    files.sort(Comparator.comparing(other -> NAMES.indexOf(FormatProbe.name(other))));
    if (!FormatProbe.name(files.get(0)).equals(RECIPES)) {
      if (FormatProbe.head(file).contains("\"title\"")) {
        return List.of();
      }
      throw FormatProbe.lacks(file, RECIPES);
    }
    return FormatProbe.head(files.get(0)).contains('"' + TEXT + '"') ? files : List.of();
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    var photos = PhotoFolders.around(files.get(0));
    try (var join = new RecipeJoin(sink)) {
      for (Path file : files) {
        new TableJoinInput(file, ROLES.get(NAMES.indexOf(FormatProbe.name(file))), ID, join, sink)
            .from(TableReader.open(file, ID::equals, sink.progress()));
      }
      join.finish(recipeRows -> assemble(recipeRows, photos));
    }
  }

  private static ObjectNode assemble(RecipeRows recipeRows, PhotoFolders photos) {
    ObjectNode recipe = TableJoinInput.original(recipeRows.recipe());
    ArrayNode steps = Json.array();
    recipe.path("instructions").forEach(step -> steps.add(text(step)));
    recipe.remove("instructions");
    recipe.set(RecipeField.STEPS.key(), steps);
    addIngredients(
        recipe,
        recipeRows.rows(JoinRole.INGREDIENT).stream().map(TableJoinInput::original).toList());
    Map<String, JsonNode> images = new LinkedHashMap<>();
    for (ObjectNode row : recipeRows.rows(JoinRole.PHOTO)) {
      for (JsonNode image : TableJoinInput.original(row).path("images")) {
        images.putIfAbsent(image.path(ID).asText(), image);
      }
    }
    if (!images.isEmpty()) {
      recipe.putArray("images").addAll(images.values());
      List<String> paths = paths(recipe.path("partition").asText(), images.keySet());
      photos
          .find(paths)
          .or(() -> paths.stream().findFirst())
          .ifPresent(path -> recipe.put(RecipeField.IMAGE.key(), path));
    }
    return recipe;
  }

  private static String text(JsonNode entry) {
    return (entry.isObject() ? entry.path(TEXT) : entry).asText("");
  }

  /** Detected names go with the lines by position, so a list of another length is only kept. */
  private static void addIngredients(ObjectNode recipe, List<ObjectNode> detections) {
    JsonNode lines = recipe.path(INGREDIENTS);
    boolean fits =
        detections.size() == 1 && detections.get(0).path(INGREDIENTS).size() == lines.size();
    JsonNode detected = fits ? detections.get(0) : Json.object();
    ArrayNode ingredients = Json.array();
    for (JsonNode entry : lines) {
      String line = text(entry);
      String name = text(detected.path(INGREDIENTS).path(ingredients.size()));
      if (detected.path("valid").path(ingredients.size()).asBoolean() && !name.isBlank()) {
        Matcher amount = AMOUNT.matcher(line);
        ingredients
            .addObject()
            .put(RecipeJson.NAME, name.replace(" - ", "-"))
            .put(RecipeJson.AMOUNT, amount.lookingAt() ? amount.group() : "")
            .put("line", line);
      } else {
        ingredients.addObject().put(RecipeJson.NAME, line);
      }
    }
    recipe.set(INGREDIENTS, ingredients);
    if (!fits && !detections.isEmpty()) {
      recipe.putArray("det_ingrs").addAll(detections);
    }
  }

  /** Where each photo would lie: under its partition as in Recipe1M, or not, as in Recipe1M+. */
  private static List<String> paths(String partition, Iterable<String> ids) {
    List<String> paths = new ArrayList<>();
    for (String id : ids) {
      if (id.matches("\\p{Alnum}{4,}\\.\\w+")) {
        String path = String.join("/", id.substring(0, FOLDER_LEVELS).split("")) + "/" + id;
        if (partition.matches("\\w+")) {
          paths.add(partition + "/" + path);
        }
        paths.add(path);
      }
    }
    return paths;
  }
}
