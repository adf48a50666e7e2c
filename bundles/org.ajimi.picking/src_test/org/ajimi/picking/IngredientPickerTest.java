package org.ajimi.picking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Shuffle;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A corpus of dishes that share no ingredient but salt, so the right answers are known. */
class IngredientPickerTest {
  private static final List<String> DISHES =
      List.of(
          "玉ねぎ 人参 じゃがいも 牛肉 醤油 みりん しらたき 酒 いんげん だし 生姜 椎茸",
          "薄力粉 卵 バター 砂糖 牛乳 バナナ ココア はちみつ くるみ いちご 生クリーム ラム酒",
          "tomatoes basil garlic mozzarella olives pasta oregano capers anchovies parsley wine bacon",
          "豆腐 豆板醤 長ねぎ 豚ひき肉 ごま油 片栗粉 にら 山椒 もやし 春雨 きくらげ ラー油");

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void importDishes() throws IOException {
    project = Project.openOrCreate(folder.resolve("project"));
    List<List<String>> lists = new ArrayList<>();
    for (int r = 0; r < 400; r++) {
      List<String> dish = Shuffle.of(List.of(DISHES.get(r % 4).split(" ")), r, "dish");
      lists.add(Stream.concat(Stream.of("塩"), dish.stream().limit(4 + r % 3)).toList());
    }
    lists.addAll(Collections.nCopies(3, List.of("たまねぎ", "パクチー")));
    add(lists);
  }

  private void add(List<List<String>> lists) throws IOException {
    List<String> rows = new ArrayList<>();
    for (List<String> list : lists) {
      ObjectNode recipe = Json.object().put("title", String.join(" ", list));
      ArrayNode lines = recipe.putArray("ingredients");
      list.forEach(name -> lines.addObject().put("name", name));
      rows.add(Json.text(recipe));
    }
    Path file = Files.write(folder.resolve("recipes.jsonl"), rows);
    ImportRecipes.run(new Corpus(project), ImportRequest.of(file), Progress.NONE);
  }

  @AfterEach
  void close() {
    project.close();
  }

  private IngredientPicker open() {
    return IngredientPicker.open(project, Progress.NONE);
  }

  @Test
  void dropsTheStraysWhateverTheirNumberAndSpelling() {
    IngredientPicker picker = open();
    for (PickRule rule : List.of(PickRule.DEFAULT, PickRule.PUBLISHED)) {
      PickResult picking = picker.pick("玉葱、ﾆﾝｼﾞﾝ，しょうゆ, 牛肉 200g\nみりん　だし、Tomato、ばなな", rule, 3, 3);
      assertEquals(List.of("玉葱", "ﾆﾝｼﾞﾝ", "しょうゆ", "牛肉 200g", "みりん", "だし"), picking.picked());
      assertEquals(
          Stream.of("玉ねぎ", "人参", "醤油", "牛肉", "みりん", "だし")
              .map(IngredientVocabulary.of(project)::canonical)
              .toList(),
          pickedNames(picking));
      assertEquals(List.of("Tomato", "ばなな"), picking.dropped());
      assertEquals(List.of(), picker.pick("2 cloves garlic, basil, pasta", rule, 0, 3).dropped());
      assertEquals(List.of("卵", "たまご"), picker.pick("卵、たまご", rule, 0, 3).picked());
    }
  }

  @Test
  void explainsItself() {
    IngredientPicker picker = open();
    PickResult picking = picker.pick("卵、バター、砂糖、牛乳、豆板醤、パクチー", PickRule.DEFAULT, 2, 3);
    List<String> reasons = picking.verdicts().stream().map(PickVerdict::reason).toList();
    assertTrue(reasons.get(0).contains("Goes with"), reasons.get(0));
    assertTrue(reasons.get(4).startsWith("In 0 of the 25 nearest recipes. Seldom"), reasons.get(4));
    assertEquals("Only 3 recipes list it: too few to rule it out.", reasons.get(5));
    PickResult.NearRecipe near = picking.nearest().get(0);
    assertEquals(
        Set.of(picking.recipes(new Corpus(project)).get(0).title().split(" ")),
        Stream.concat(near.shared().stream(), near.missing().stream()).collect(Collectors.toSet()));
    assertEquals(1, picker.pick("卵、バター、砂糖", new PickRule.Learnt(1), 0, 3).picked().size());
  }

  @Test
  void tellsRareFoodsFromUnknownWordsAndKeepsHomophonesApart() {
    assertEquals(
        List.of(
            new PickVerdict.Unknown("じゃがいま", Optional.of("じゃがいも")),
            new PickVerdict.Unknown("parsely", Optional.of("parsley")),
            new PickVerdict.Known(
                "鮭", "鮭", false, "No recipe lists it.", 0, 0, OptionalDouble.empty()),
            new PickVerdict.Unknown("zzz", Optional.empty()),
            new PickVerdict.Unknown("★", Optional.empty())),
        open().pick("じゃがいま、parsely、鮭、zzz、★", PickRule.DEFAULT, 5, 3).verdicts());
  }

  @Test
  void completesBySpellingAndReading() {
    IngredientPicker picker = open();
    Function<String, Set<String>> names =
        text -> picker.complete(text, 9).stream().map(NamedCount::name).collect(Collectors.toSet());
    assertEquals(Set.of("玉ねぎ", "卵"), names.apply("たま"));
    assertEquals(Set.of("牛肉", "牛乳"), names.apply("ｷﾞｭｳ"));
    assertEquals(Set.of("parsley", "pasta"), names.apply("PA"));
    assertEquals("酒", picker.complete("酒", 9).get(0).name());
    assertEquals(List.of(new NamedCount("塩", 400)), picker.complete("", 1));
  }

  @Test
  void theCacheFollowsTheCorpusAndTheDictionaryAndSurvivesDamage() throws IOException {
    IngredientPicker built = open();
    String list = "卵、バター、かおり草、豆腐、セロリ";
    PickResult first = built.pick(list, PickRule.DEFAULT, 5, 3);
    Path file = project.cache(SavedIndex.FILE);
    FileTime old = FileTime.fromMillis(1_000_000);
    Files.setLastModifiedTime(file, old);
    assertEquals(first, open().pick(list, PickRule.DEFAULT, 5, 3));
    assertEquals(old, Files.getLastModifiedTime(file));

    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    for (byte[] damaged : List.of(bytes, new byte[3])) {
      Files.write(file, damaged);
      assertEquals(first, open().pick(list, PickRule.DEFAULT, 5, 3));
      assertFalse(Arrays.equals(damaged, Files.readAllBytes(file)));
    }
    assertTrue(built.isCurrent());
    assertEquals(1, first.unknown().size());

    new DictionaryFile(project, DictionaryKind.INGREDIENTS)
        .apply(DictionaryEdit.makeVariants(List.of("パクチー"), "かおり草"));
    assertFalse(built.isCurrent());
    assertEquals(List.of("かおり草"), pickedNames(open().pick("ぱくちー", PickRule.DEFAULT, 0, 3)));
    add(Collections.nCopies(2, List.of("セロリ")));
    assertEquals(List.of(), open().pick(list, PickRule.DEFAULT, 0, 3).unknown());
  }

  @Test
  void refusesWhatItCannotAnswer() {
    IngredientPicker picker = open();
    for (String text : List.of(" 、, ", "卵、".repeat(65), "あ".repeat(101))) {
      assertThrows(Problem.class, () -> picker.pick(text, PickRule.DEFAULT, 0, 3));
    }
    try (Project empty = Project.openOrCreate(folder.resolve("empty"))) {
      assertThrows(Problem.class, () -> IngredientPicker.open(empty, Progress.NONE));
      assertThrows(
          Problem.class, () -> PickingSweep.run(empty, SweepRequest.DEFAULT, Progress.NONE));
    }
  }

  @Test
  void theSweepRepeatsAndRanksTheMethods() throws IOException {
    PickingSweep sweep = PickingSweep.run(project, SweepRequest.DEFAULT, Progress.NONE);
    assertEquals(sweep, PickingSweep.run(project, SweepRequest.DEFAULT, Progress.NONE));
    Map<SweepMethod, PickingSweep.Score> uniform = new EnumMap<>(SweepMethod.class);
    sweep.scores().forEach(score -> uniform.putIfAbsent(score.method(), score));
    double everything =
        HeldOutRecipes.shuffled(IngredientBags.cleaned(403, r -> new int[0], 0), 1, "held out")
            .stream()
            .limit(80)
            .filter(r -> r < 400)
            .mapToDouble(r -> 2.0 * (5 + r % 3) / (2 * (5 + r % 3) + 3))
            .average()
            .orElseThrow();
    assertEquals(everything, uniform.get(SweepMethod.EVERYTHING).f(), 1e-9);
    assertTrue(uniform.get(SweepMethod.LEARNT).f() > everything + 0.1);
    Path chart = folder.resolve("sweep.svg");
    new SweepChartFile(chart).write(sweep);
    assertTrue(Files.readString(chart).contains(SweepMethod.FREQUENCY.label()));
    assertThrows(Problem.class, () -> new SweepChartFile(folder.resolve("sweep.gif")));
  }

  private static List<String> pickedNames(PickResult result) {
    return result.known().stream().filter(PickVerdict::kept).map(PickVerdict.Known::name).toList();
  }
}
