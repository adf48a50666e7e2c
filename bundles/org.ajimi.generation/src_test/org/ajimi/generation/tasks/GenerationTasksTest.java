package org.ajimi.generation.tasks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.RecipeFilter;
import org.ajimi.generation.runs.TitleInput;
import org.ajimi.neural.seq.DecodingGuard;
import org.ajimi.project.Project;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerationTasksTest {
  private static final Prompt NIKUJAGA =
      new Prompt("1", "肉じゃが", List.of("じゃがいも", "玉ねぎ", "牛肉"), "卵なしで作れます", "");
  private static final List<String> FRIDGE =
      List.of("all-purpose flour", "eggs", "buttermilk", "soy sauce");

  private static FoodNameFinder foodNames;

  @BeforeAll
  static void importCorpus(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("recipes.jsonl"),
            """
            {"title":"肉じゃが","ingredients":["じゃがいも","たまねぎ","玉ねぎ","牛肉","卵","チーズ","馬鈴薯"]}
            {"title":"Pancakes","ingredients":["flour","eggs","butter","buttermilk","sugar","water"]}
            """);
    try (Project project = Project.openOrCreate(folder.resolve("project"))) {
      ImportRecipes.run(new Corpus(project), ImportRequest.of(file), Progress.NONE);
      foodNames = FoodNameFinder.of(project);
    }
  }

  private static DecodingGuard guard(TitleInput input, List<Prompt> training) {
    var titles = new TitlesTask(input);
    return titles.guards(foodNames, titles.wordCounts(training)).apply(NIKUJAGA);
  }

  @ParameterizedTest
  @CsvSource({
    "ほくほく肉じゃが♪,true",
    "たまねぎの肉じゃが,true",
    "卵なしの肉じゃが,true",
    "チーズの肉じゃが,false",
    "卵の肉じゃが,false",
    "カルマトの肉じゃが,false",
    "レンジで肉じゃが,true",
    "牛肉と牛肉の肉じゃが,false",
    "肉じゃがのカレー,false"
  })
  void aTitleIsHeldToItsRecipe(String title, boolean accepted) {
    assertEquals(accepted, guard(TitleInput.INGREDIENTS, List.of()).accepts(title));
  }

  @Test
  void aBeginningOwesTheRestOfTheDishAndMayNotNameAnAbsentIngredient() {
    DecodingGuard guard = guard(TitleInput.DISH, List.of());
    assertEquals(
        List.of("肉じゃが", "ゃが", ""), Stream.of("簡単", "簡単肉じ", "肉じゃが♪").map(guard::required).toList());
    assertFalse(guard.allows("簡単チーズ", 1));
    assertTrue(guard.allows("簡単卵", 1), "the summary's 卵なし may follow");
  }

  @Test
  void aModelThatIsNotToldTheDishIsNotHeldToIt() {
    DecodingGuard guard = guard(TitleInput.SUMMARY, List.of());
    assertEquals("", guard.required(""));
    assertTrue(guard.accepts("牛肉のカレー"));
  }

  @Test
  void titlesWithTheWordsThatAuthorsUseComeFirst() {
    List<Prompt> training =
        Stream.of("トマト", "なす", "大根", "白菜")
            .map(food -> new Prompt(food, "サラダ", List.of(food, "塩"), "おいしい", "簡単" + food + "サラダ"))
            .toList();
    assertEquals(
        List.of("簡単じゃがいも肉じゃが", "じゃがいも肉じゃが", "肉じゃが", "牛肉の肉じゃが"),
        guard(TitleInput.INGREDIENTS, training)
            .ranked(List.of("肉じゃが", "牛肉の肉じゃが", "じゃがいも肉じゃが", "簡単じゃがいも肉じゃが")));
  }

  @Test
  void aVariantSwapsAWordEverywhereOrNowhere() {
    List<Prompt> examples =
        List.of(
            new Prompt("1", "サラダ", List.of("トマト", "塩"), "トマトが甘いサラダ", "トマトのサラダ"),
            new Prompt("2", "カレー", List.of("なす", "塩"), "なすが甘いカレー", "なすのカレー"));
    Set<String> seen = new HashSet<>();
    var random = new Random(1);
    for (int i = 0; i < 50; i++) {
      Prompt variant = new NounSwaps(examples).vary(examples.get(0), random);
      String food = variant.ingredients().get(0);
      assertEquals(food + "の" + variant.dish(), variant.reference());
      assertEquals(food + "が甘い" + variant.dish(), variant.summary());
      seen.add(variant.reference());
    }
    assertEquals(4, seen.size());
  }

  @Test
  void givenAndInventedIngredientsAreMarked() {
    String text = "Whisk the Flour, sugar and water. Add soy sauce.";
    IngredientMentions.Usage usage = new IngredientMentions(FRIDGE, foodNames).in(text);
    assertEquals(
        List.of("+Flour", "-sugar", "+soy", "+sauce"),
        usage.marks().stream()
            .map(mark -> (mark.given() ? "+" : "-") + text.substring(mark.start(), mark.end()))
            .toList());
    assertEquals(List.of("eggs", "buttermilk"), usage.unused());
    assertEquals(List.of("sugar"), usage.invented());
  }

  @Test
  void japaneseStepsMayUseAnotherSpelling() {
    IngredientMentions.Usage usage =
        new IngredientMentions(NIKUJAGA.ingredients(), foodNames).in("たまねぎと牛肉を炒め、チーズをのせる。");
    assertEquals(List.of("じゃがいも"), usage.unused());
    assertEquals(List.of("チーズ"), usage.invented());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '/',
      value = {
        "add the butter/true",
        "add the su/false",
        "add the flo./false",
        "add the zx/false",
        "mix flour,eggs,flo/false",
        "add the sugar/false",
        "mix flour,eggs,flour/false",
        "sift flour.mix eggs and flour/true"
      })
  void stepsNameNothingElseAndListNothingTwice(String beginning, boolean allowed) {
    InstructionsTask task = new InstructionsTask();
    var prompt = new Prompt("1", "", FRIDGE, "", "1. Sift, mix and add the sugar and the butter.");
    assertEquals(
        allowed,
        task.guards(foodNames, task.wordCounts(List.of(prompt)))
            .apply(prompt)
            .allows(beginning, 1));
  }

  @Test
  void stepsSurviveTheLineThatAModelLearns() {
    var prompt =
        new Prompt("1", "", FRIDGE, "", "1. Heat to 350 degrees F.\n2. Mix 1/2 cup. Bake.");
    InstructionsTask task = new InstructionsTask();
    assertEquals(prompt.reference(), task.present(task.target(prompt).toLowerCase(Locale.ROOT)));
    assertEquals(
        "heat to degrees f mix cup bake",
        new InstructionsTask(new RecipeFilter(5, 15, 100, true)).target(prompt));
  }

  @Test
  void theNearestRecipeHasTheLargestShareOfIngredientsInCommon() {
    List<Prompt> training =
        List.of(
            new Prompt("1", "", List.of("a", "b", "c", "d", "e", "f", "g"), "", "long"),
            new Prompt("2", "", List.of("a", "b"), "", "short"));
    assertEquals(
        List.of("short"),
        NearestRecipeBaseline.references(
            List.of(new Prompt("3", "", List.of("a", "b", "c"), "", "")), training));
  }
}
