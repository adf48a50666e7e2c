package org.ajimi.annotation.setup;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemTableReaderTest {
  @TempDir Path folder;

  private List<NewItem> read(String form, Role role, String rows) throws IOException {
    Path file = Files.writeString(folder.resolve("items.csv"), rows.replace('|', '\n'));
    return ItemTableReader.read(
        Map.of(role, file), FormSource.named(form), Services.ON_CLASS_PATH, Progress.NONE);
  }

  @Test
  void rowsAreNumberedAndOtherColumnsKept() throws IOException {
    List<NewItem> items = read("duplicates", Role.SINGLE, "レシピ,元レシピ,group|r1,r0,high|r2,r0,");
    assertEquals(List.of("1", "2"), items.stream().map(NewItem::name).toList());
    assertEquals("r0", items.get(0).original());
    assertEquals(
        List.of(Map.of("group", "high"), Map.of()),
        items.stream().map(NewItem::attributes).toList());
  }

  @Test
  void practiceHasItsLabelInEitherLanguage() throws IOException {
    NewItem item =
        read("duplicates", Role.PRACTICE, "recipe,original,正解,feedback|r1,r0,部分重複,Why").get(0);
    assertEquals(List.of("practice-1", "Why"), List.of(item.name(), item.feedback()));
    assertEquals(Map.of("duplicate", "partial"), item.gold());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "duplicates; SINGLE; recipe,original|r1,r0|r2,; row 3: the column \"original\"",
        "duplicates; SINGLE; recipe,original|r1,r1; row 2: \"r1\" is paired with itself",
        "duplicates; SINGLE; recipe,original|; no items",
        "duplicates; GOLD; recipe,original,label|r1,r0,maybe; row 2: \"maybe\" is not in the form",
        "titles; SINGLE; recipe,system|r1,s; row 2: the column \"text\"",
        "titles; GOLD; recipe,text,dish|r1,煮物,yes; row 2: the column \"ingredients\""
      })
  void aBadTableIsRefusedWithItsFileAndRow(String form, Role role, String rows, String words) {
    String message = assertThrows(Problem.class, () -> read(form, role, rows)).getMessage();
    assertTrue(message.contains("items.csv") && message.contains(words), message);
  }

  @Test
  void aRepeatedIdIsRefusedAtItsRow() throws IOException {
    List<NewItem> items = read("duplicates", Role.SINGLE, "item,recipe,original|x,r1,r0|x,r2,r0");
    var form = FormSource.named("duplicates");
    Problem problem =
        assertThrows(
            Problem.class,
            () -> new NewCampaign("n", form, items, List.of("a"), OptionalInt.empty(), 1, ""));
    assertTrue(problem.getMessage().contains("row 3"), problem.getMessage());
  }
}
