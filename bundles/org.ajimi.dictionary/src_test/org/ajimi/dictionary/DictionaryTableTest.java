package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    assertEquals(meaning(all), meaning(DictionaryImport.whole(file)));
  }

  @Test
  void rowsOverruleWhatIsKnownOfTheirNames() throws IOException {
    Path file = csv("料理名,代表表記\nそうめん,素麺\nそうめん,素麺\n丼,丼\n");
    DictionarySnapshot known = snapshot("name パン", "rejected そうめん");
    assertEquals(
        snapshot("name パン", "name そうめん 素麺", "name 丼"),
        imported(file, DictionaryLayout.HEADED, known).edit().appliedTo(known));
    assertFalse(
        new DictionaryImport(DictionaryRows.read(file, DictionaryLayout.HEADED), known, true)
            .outcome()
            .contains("パン"));
  }

  /** A table gives a broader term once for a group, by its canonical form. */
  private static Set<Object> meaning(DictionarySnapshot dictionary) {
    Set<Object> facts = new HashSet<>(dictionary.lines());
    facts.removeAll(dictionary.lines(DictionaryLine.Verb.BROADER));
    for (String term : dictionary.hierarchy().terms()) {
      dictionary
          .hierarchy()
          .broader(term)
          .ifPresent(above -> facts.add(DictionaryLine.key(term + ">" + above)));
    }
    return facts;
  }

  private static DictionaryImport imported(
      Path file, DictionaryLayout layout, DictionarySnapshot known) {
    return new DictionaryImport(DictionaryRows.read(file, layout), known, false);
  }

  @Test
  void everyBadRowIsNamedInOneRunAndTheRestAreTaken() throws IOException {
    Path file = csv("canonical,name,reading\n鮭,さけ\n鮭,シャケ\n酒,さけ\n鯵,\n鯖,さば,saba\n柿,かき\n蟹,かに\n");
    DictionaryImport sound = imported(file, DictionaryLayout.HEADED, snapshot("apart かき 柿"));
    assertEquals(snapshot("apart かき 柿", "name シャケ 鮭", "name かに 蟹"), sound.outcome());
    assertEquals(
        List.of("row 5", "row 6", "rows 2, 4", "row 7"),
        sound.problems().stream().map(told -> told.replaceAll(".*csv, (.*?):.*", "$1")).toList());
  }

  @Test
  void aFileWithoutAHeaderLosesNoRow() throws IOException {
    var numbered =
        new DictionaryLayout(
            Map.of("3", DictionaryColumn.NAME, "2", DictionaryColumn.CANONICAL), false);
    assertEquals(
        snapshot("name あじ 鯵", "name さば 鯖"),
        imported(csv("魚,鯵,あじ\n魚,鯖,さば\n"), numbered, DictionarySnapshot.EMPTY).outcome());
    Path ragged = csv("鯵,あじ\n" + "鮭,さけ,シャケ,サーモン,しゃけ\n".repeat(60) + "蟹,かに,カニ,crab,がに,ガニ\n");
    assertEquals(
        List.of(6, 5, 2),
        imported(ragged, new DictionaryLayout(Map.of(), true), DictionarySnapshot.EMPTY)
            .outcome()
            .groups()
            .values()
            .stream()
            .map(List::size)
            .toList());
  }

  @Test
  void theFilesCanonicalFormsOverruleTheDictionarys() throws IOException {
    DictionarySnapshot known = snapshot("name 鮭", "name さけ 鮭", "name サーモン 鮭", "broader 鮭 魚");
    DictionaryImport sound =
        imported(csv("name,canonical\n鮭,さけ\nsalmon,サーモン\n"), DictionaryLayout.HEADED, known);
    assertEquals(List.of(), sound.problems());
    assertEquals(
        snapshot("name さけ", "name 鮭 さけ", "name サーモン", "name salmon サーモン", "broader さけ 魚"),
        sound.outcome());
  }

  @Test
  void aTableOfReadingsAndKindsDetachesNothing() throws IOException {
    assertEquals(
        snapshot("name 鮭", "name 紅鮭 鮭", "broader 紅鮭 魚", "reading 紅鮭 ベニザケ"),
        imported(
                csv("名前,読み,種類\n紅鮭,べにざけ,魚\n"),
                DictionaryLayout.HEADED,
                snapshot("name 鮭", "name 紅鮭 鮭"))
            .outcome());
  }

  @Test
  void whateverIsImportedBringsNoFault() {
    Path file = folder.resolve("faulty.dictionary");
    for (int seed = 0; seed < 200; seed++) {
      var random = new RandomNames(seed);
      DictionarySnapshot known = random.edited(DictionarySnapshot.EMPTY, 40);
      DictionaryTable.write(random.faulty(10), file);
      DictionaryImport sound = imported(file, DictionaryLayout.HEADED, known);
      assertEquals(List.of(), DictionaryFaults.of(sound.outcome()), "seed " + seed);
      assertEquals(sound.outcome(), sound.edit().appliedTo(known), "seed " + seed);
    }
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
    String told = assertThrows(Problem.class, () -> DictionaryImport.whole(file)).getMessage();
    assertTrue(told.contains(message), told);
  }

  @Test
  void aNewVariantChangesNoOtherName() throws IOException {
    DictionarySnapshot known = snapshot("name 醤油", "name しょうゆ 醤油");
    DictionaryImport sound =
        imported(csv("name,canonical\n俺の醤油,醤油\nうちのしょうゆ,しょうゆ\n"), DictionaryLayout.HEADED, known);
    assertEquals(Set.of("醤油"), sound.outcome().groups().keySet());
    assertEquals(List.of(), sound.moves());
  }

  @Test
  void namesThatFollowARowAreTold() throws IOException {
    DictionarySnapshot known = snapshot("name 鮭", "name 酒", "name 料理酒 酒");
    assertEquals(
        List.of("Moved from 酒 to 鮭: 酒, 料理酒"),
        imported(csv("name,canonical\n酒,鮭\n"), DictionaryLayout.HEADED, known).moves());
  }

  @Test
  void aFaultyFileReplacesNothing() throws IOException {
    var rows = DictionaryRows.read(csv("name,status\n鮭,approved\n"), DictionaryLayout.HEADED);
    assertThrows(Problem.class, () -> new DictionaryImport(rows, snapshot("name 酒"), true));
  }
}
