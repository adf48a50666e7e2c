package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ajimi.core.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DictionaryTableTest {
  @TempDir Path folder;

  private Path csv(String text) throws IOException {
    return Files.writeString(folder.resolve("names.csv"), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "tsv", "xlsx", "jsonl", "dictionary"})
  void whatIsExportedComesBack(String ending) {
    DictionarySnapshot all =
        DictionaryEdit.accept(List.of("=1+1", "a, \"b\"", "007"))
            .appliedTo(new RandomNames(1).edited(DictionarySnapshot.EMPTY, 80));
    Path file = folder.resolve("all." + ending);
    DictionaryTable.write(all, file);
    assertEquals(meaning(all), meaning(DictionaryTable.read(file)));
  }

  @Test
  void rowsOverruleWhatIsKnownOfTheirNames() throws IOException {
    Path file = csv("料理名,代表表記\nそうめん,素麺\nそうめん,素麺\n丼,丼\n");
    DictionarySnapshot known = snapshot("name パン", "rejected そうめん");
    assertEquals(
        snapshot("name パン", "name そうめん 素麺", "name 丼"),
        DictionaryTable.importing(file, false).appliedTo(known));
    assertFalse(DictionaryTable.importing(file, true).appliedTo(known).contains("パン"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name,canonical/そば,蕎麦/丼,/そば,麺 | rows 2, 4: \"そば\" has several",
        "name,canonical/そば,蕎麦/蕎麦,そば | cycle",
        "name,canonical/,蕎麦 | row 2: a name is empty",
        "word,form/そば,蕎麦 | no column \"name\""
      })
  void aFaultyTableIsRefusedWithItsRow(String rows, String message) throws IOException {
    Path file = csv(rows.replace('/', '\n'));
    String told = assertThrows(Problem.class, () -> DictionaryTable.read(file)).getMessage();
    assertTrue(told.contains(message), told);
  }
}
