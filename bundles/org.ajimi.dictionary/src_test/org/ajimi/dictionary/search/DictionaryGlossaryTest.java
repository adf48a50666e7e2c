package org.ajimi.dictionary.search;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.SearchGlossary;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DictionaryGlossaryTest {
  private static final String RECIPES =
      """
      {"title": "夏のそうめん", "ingredients": [{"name": "玉葱"}]}
      {"title": "そうめんと鶏のサラダ", "ingredients": [{"name": "玉ねぎ"}]}
      {"title": "素麺♪梅で", "ingredients": [{"name": "梅"}]}
      """;

  @Test
  void aWordGetsItsSpellingsAndWhatIsUnderIt(@TempDir Path folder) throws IOException {
    try (Project project = Project.openOrCreate(folder)) {
      new DictionaryFile(project, DictionaryKind.DISHES).apply(DictionaryEdit.clear());
      var foods =
          new DictionarySnapshot(
              List.of(
                  DictionaryLine.name("豚ばら肉", "豚バラ"),
                  DictionaryLine.broader("豚バラ", "豚肉"),
                  DictionaryLine.name("spring onion", "scallion"),
                  DictionaryLine.broader("shallot", "onion")));
      Files.writeString(
          new DictionaryFile(project, DictionaryKind.INGREDIENTS).path(), foods.toString());
      var glossary = new DictionaryGlossary();
      Function<String, List<String>> also =
          text -> RecipeQuery.of(text).widened(glossary, project).alsoSearched();

      assertEquals(List.of("豚バラ"), also.apply("豚肉"));
      assertEquals(List.of("豚バラ"), also.apply("豚バラ肉"));
      assertEquals(List.of("shallot"), also.apply("onion"));
      assertFalse(also.apply("spring onions").contains("shallot"));
      assertTrue(also.apply("spring onions").contains("scallion"));
      assertEquals(
          List.of(), RecipeQuery.of("豚肉").asTyped().widened(glossary, project).alsoSearched());
    }
  }

  @Test
  void aLongerNameIsAnotherFoodUnlessItIsUnderTheWord(@TempDir Path folder) throws IOException {
    try (Project project = Project.openOrCreate(folder)) {
      new DictionaryFile(project, DictionaryKind.DISHES).apply(DictionaryEdit.clear());
      var foods =
          new DictionarySnapshot(
              List.of(
                  DictionaryLine.name("いも", "芋"),
                  DictionaryLine.name("イモ焼酎", "芋焼酎"),
                  DictionaryLine.broader("里いも", "芋")));
      Files.writeString(
          new DictionaryFile(project, DictionaryKind.INGREDIENTS).path(), foods.toString());

      assertEquals(
          List.of(Set.of("イモ焼酎", "芋焼酎")),
          new DictionaryGlossary()
              .synonyms(project, List.of("芋")).values().stream()
                  .map(it -> Set.copyOf(it.otherFoods()))
                  .toList());
    }
  }

  @Test
  void aDictionaryWithAConflictIsLeftOutWithAWarning(@TempDir Path folder) throws IOException {
    try (Project project = Project.openOrCreate(folder)) {
      var dishes = new DictionaryFile(project, DictionaryKind.DISHES);
      dishes.apply(DictionaryEdit.clear());
      Files.writeString(dishes.path(), dishes.text() + "<<<<<<< HEAD\n");

      RecipeQuery query = RecipeQuery.of("玉葱 卵").widened(new DictionaryGlossary(), project);

      assertTrue(query.alsoSearched().contains("玉ねぎ"));
      assertEquals(1, query.warnings().size());
      assertTrue(query.warnings().get(0).contains(dishes.path().getFileName().toString()));
    }
  }

  @Test
  void searchFollowsBothDictionaries(@TempDir Path folder) throws IOException {
    try (Project project = Project.openOrCreate(folder)) {
      Path file = Files.writeString(folder.resolve("r.jsonl"), RECIPES);
      var corpus = new Corpus(project);
      ImportRecipes.run(corpus, ImportRequest.of(file), Progress.NONE);
      var glossary = new DictionaryGlossary();
      SearchGlossary.Dishes dishes = glossary.dishes(corpus, corpus.version());
      try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
        Function<RecipeQuery, int[]> find =
            query -> index.find(query.widened(glossary, project), Progress.NONE);
        var foods = new DictionaryFile(project, DictionaryKind.INGREDIENTS);
        foods.apply(DictionaryEdit.clear());
        assertArrayEquals(new int[] {0}, find.apply(RecipeQuery.of("玉葱")));
        assertArrayEquals(new int[] {0, 1, 2}, find.apply(RecipeQuery.of("素麺")));
        foods.apply(DictionaryEdit.makeVariants(List.of("玉葱"), "玉ねぎ"));
        assertArrayEquals(new int[] {0, 1}, find.apply(RecipeQuery.of("玉葱")));
        BitSet noodles = dishes.recipes("ソーメン", Progress.NONE);
        assertArrayEquals(new int[] {0, 2}, find.apply(RecipeQuery.of("").among(noodles)));
        assertArrayEquals(new int[] {0}, find.apply(RecipeQuery.of("玉ねぎ").among(noodles)));
        assertEquals(
            List.of(2),
            dishes.all(noodles, Progress.NONE).stream().map(NamedCount::count).toList());
        noodles.clear(0);
        assertEquals(
            List.of(1),
            dishes.kinds(noodles, Progress.NONE).stream()
                .map(SearchGlossary.Kind::recipes)
                .distinct()
                .toList());
      }
      new DictionaryFile(project, DictionaryKind.DISHES)
          .apply(DictionaryEdit.detach(List.of("そうめん")));
      assertEquals("{2}", dishes.recipes("素麺", Progress.NONE).toString());
      var all = new BitSet();
      all.set(0, 3);
      assertEquals(
          dishes.all(all, Progress.NONE),
          glossary.dishes(corpus, corpus.version()).all(all, Progress.NONE));
      assertThrows(Problem.class, () -> dishes.recipes("そうめ", Progress.NONE));
    }
  }
}
