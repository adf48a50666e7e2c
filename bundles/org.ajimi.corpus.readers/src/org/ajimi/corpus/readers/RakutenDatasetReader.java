package org.ajimi.corpus.readers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.ajimi.corpus.readers.bytes.TabLines;
import org.ajimi.corpus.readers.bytes.TextCursor;
import org.ajimi.corpus.readers.bytes.Utf8Fields;
import org.ajimi.corpus.readers.join.JoinRole;
import org.ajimi.corpus.readers.join.JoinedTable;
import org.ajimi.corpus.readers.join.RecipeJoin;
import org.ajimi.corpus.readers.join.RecipeRows;
import org.ajimi.corpus.readers.jsonld.MarkupStripper;
import org.ajimi.tables.Headers;
import org.osgi.service.component.annotations.Component;

/** The Rakuten Recipe dataset: up to four files of unquoted TSV, in either release's names. */
@Component(service = CorpusReader.class)
public final class RakutenDatasetReader implements CorpusReader {
  private static final List<String> RECIPES =
      List.of(
          ("id author category middle_category small_category title motive summary image dish"
                  + " tag1 tag2 tag3 tag4 tip time occasion cost servings posted")
              .split(" "));
  private static final Map<String, List<String>> CODES =
      Map.of(
          "time", List.of("5分以内 約10分 約15分 約30分 約1時間 1時間以上".split(" ")),
          "occasion", List.of("普段の料理 おもてなし お祝い おつまみ おでかけ 贈り物 妊婦さん 離乳食".split(" ")),
          "cost",
              List.of(
                  "100円以下 300円前後 500円前後 1,000円前後 2,000円前後 3,000円前後 5,000円前後 10,000円以上".split(" ")));
  private static final List<String> KINDS = List.of("all", "material", "process", "tsukurepo");
  private static final Pattern NAME =
      Pattern.compile(
          "recipe(?:(0[1-4])|(?=.*\\d{8}))_("
              + String.join("|", KINDS)
              + ")(?:_\\d+)?\\.(?:txt|tsv)");
  private static final List<String> ID_HEADERS = List.of("id", "recipeid", "レシピid");

  @Override
  public String name() {
    return say("the Rakuten Recipe dataset", "楽天レシピデータセット");
  }

  /** The dates in the names differ, so only the numbering tells the two releases apart. */
  @Override
  public List<Path> recognise(Path file) {
    Matcher own = NAME.matcher(FormatProbe.name(file));
    if (!own.matches()) {
      return List.of();
    }
    boolean numbered = own.group(1) != null;
    List<Path> release =
        FormatProbe.beside(
            file, name -> NAME.matcher(name).matches() && name.startsWith("recipe0") == numbered);
    List<Path> files = new ArrayList<>();
    for (String kind : KINDS) {
      Stream.concat(
              release.stream().filter(other -> FormatProbe.name(other).equals(own.group())),
              release.stream())
          .filter(other -> kind(other).equals(kind))
          .findFirst()
          .ifPresent(files::add);
      if (files.isEmpty()) {
        throw FormatProbe.lacks(file, numbered ? "recipe01_all_….txt" : "recipe_all_….txt");
      }
    }
    return files;
  }

  private static String kind(Path file) {
    return NAME.matcher(FormatProbe.name(file)).replaceFirst("$2");
  }

  @Override
  public List<String> columns(List<Path> files) {
    return Stream.concat(RECIPES.stream(), Stream.of("ingredients", "steps", "reports")).toList();
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    var photos = PhotoFolders.around(files.get(0));
    try (var join = new RecipeJoin(sink)) {
      for (Path file : files) {
        RecipeJoin.TableInput tableInput = join.tableInput(table(file));
        try (var cursor = new TextCursor(file, sink.progress())) {
          var lines = new TabLines(cursor, false);
          while (lines.next() && tableInput.isOpen()) {
            if (lines.number() > 1 || !isHeader(lines.fields())) {
              tableInput.add(lines.number(), 1, lines.fields());
            }
          }
        }
      }
      List<String> absent = new ArrayList<>(KINDS);
      files.forEach(file -> absent.remove(kind(file)));
      if (!absent.isEmpty()) {
        sink.note(
            say(
                "These files of the dataset are not in the folder: %s.",
                "データセットの次のファイルがフォルダーにありません: %s。", String.join(", ", absent)));
      }
      join.finish(recipeRows -> assemble(recipeRows, photos));
    }
  }

  private static JoinedTable table(Path file) {
    return switch (kind(file)) {
      case "all" -> new JoinedTable(file, JoinRole.RECIPE, RECIPES);
      case "material" -> new JoinedTable(file, JoinRole.INGREDIENT, RelationalRecipe.INGREDIENTS);
      case "process" -> new JoinedTable(file, JoinRole.STEP, RelationalRecipe.STEPS);
      default -> new JoinedTable(file, JoinRole.REPORT, RelationalRecipe.REPORTS);
    };
  }

  /** The dataset has no header, but people add one. */
  private static boolean isHeader(Utf8Fields row) {
    return ID_HEADERS.contains(Headers.key(new String(row.bytes(), 0, row.length(0), UTF_8)));
  }

  private static ObjectNode assemble(RecipeRows recipeRows, PhotoFolders photos) {
    ObjectNode recipe = RelationalRecipe.assemble(recipeRows, RakutenDatasetReader::unescaped);
    CODES.forEach(
        (column, words) -> {
          if (recipe.has(column)) {
            recipe.put(column, inWords(recipe.path(column).asText(), words));
          }
        });
    photos
        .find(List.of(recipe.path(RecipeField.IMAGE.key()).asText()))
        .ifPresent(path -> recipe.put(RecipeField.IMAGE.key(), path));
    return recipe;
  }

  private static ObjectNode unescaped(ObjectNode row) {
    for (var cell : row.properties()) {
      cell.setValue(TextNode.valueOf(MarkupStripper.unescaped(cell.getValue().asText())));
    }
    return row;
  }

  /** A code that the list lacks stays as it is. */
  private static String inWords(String codes, List<String> words) {
    return Stream.of(codes.split(","))
        .map(String::strip)
        .map(
            code -> {
              int number = code.length() == 1 ? Character.digit(code.charAt(0), 10) : 0;
              return number >= 1 && number <= words.size() ? words.get(number - 1) : code;
            })
        .collect(Collectors.joining("、"));
  }
}
