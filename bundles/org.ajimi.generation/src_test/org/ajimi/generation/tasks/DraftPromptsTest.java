package org.ajimi.generation.tasks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.generation.runs.DraftPrompts;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftPromptsTest {
  @TempDir Path folder;

  private List<Prompt> read(String table, String dish) throws IOException {
    try (Project project = Project.openOrCreate(folder.resolve("project"))) {
      var dishes =
          new DishExtractor(
              new DictionaryFile(project, DictionaryKind.DISHES).read(), DishMethod.PHRASES);
      return DraftPrompts.read(
          new TitlesTask(),
          Files.writeString(folder.resolve("drafts.csv"), table),
          dish,
          dishes,
          Progress.NONE);
    }
  }

  @Test
  void theDishIsTheRowsOwnThenTheGivenOneThenTheTitles() throws IOException {
    String table = "title,Dish,summary\n夏のサラダ,マリネ,\n夏のサラダ, ,\n,,さっぱり\n";
    assertEquals(List.of("マリネ", "サラダ", ""), read(table, "").stream().map(Prompt::dish).toList());
    assertEquals(
        List.of("マリネ", "和え物", "和え物"), read(table, "和え物").stream().map(Prompt::dish).toList());
  }

  @Test
  void aRowWithNothingToGoOnIsNamed() {
    String message =
        assertThrows(Problem.class, () -> read("id,summary\n1,おいしい\n2,\n", "")).getMessage();
    assertTrue(message.contains("row 3: there is nothing"), message);
  }

  @Test
  void typedIngredientsLoseTheirMarks() {
    assertEquals(
        List.of("卵", "砂糖", "牛乳"), TitlesTask.typed("プリン", "★卵、砂糖,\r\n牛乳", "").ingredients());
    assertThrows(Problem.class, () -> TitlesTask.typed(" ", "、", "　"));
  }
}
