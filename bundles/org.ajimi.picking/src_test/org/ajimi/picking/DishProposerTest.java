package org.ajimi.picking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.core.Shuffle;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Invented recipes under the starter dictionaries. */
class DishProposerTest {
  private static final List<String> RECIPES =
      List.of(
          "いつものチャーハン: 温かいご飯, 卵, 長ねぎ, ロースハム, 塩, サラダ油",
          "朝のチャーハン: ご飯, 卵, 長ねぎ, 醤油",
          "レタスのサラダ: レタス, きゅうり, 酢",
          "ハムのサラダ: ハム, きゅうり, マヨネーズ",
          "豚肉とキャベツの炒め物: 豚肉, キャベツ, 醤油, 七味唐辛子, 白ごま, にんにく",
          "牛肉とキャベツの煮物: 牛肉, キャベツ, にんじん, もやし",
          "離乳食のキャベツ煮: 豚肉, キャベツ, にんじん, もやし",
          "キャベツの保存方法: キャベツ, にんじん, もやし",
          "にんじんドレッシング: にんじん, キャベツ, もやし, 酢",
          "バナナジュース: バナナ, 牛乳",
          "Tuna Macaroni Salad: macaroni, tuna, mayonnaise, peas, salt",
          "Buttered Peas: peas, butter",
          "Tuna Sauce: tuna, mayonnaise, peas, macaroni",
          "Tuna Melt: tuna, cheese, bread, mayonnaise",
          "Pasta with Sage: pasta, sage, butter",
          "Sage Pasta II: pasta, sage, olive oil",
          "Sticky Ribs: spare ribs, quince paste, onion, garlic, olive oil",
          "Bacon and Onion Hash: bacon, onion, potatoes",
          "Onion Soup: onion, garlic, butter",
          "鮭のホイル焼き: 生鮭, しめじ, アルミホイル",
          "切干大根の煮物: 切干大根, 油揚げ",
          "ふわふわ親子煮: 鶏もも肉, 卵",
          "鶏の煮物: 鶏もも肉, ごぼう",
          "Curried Lamb: lamb, curry powder",
          "Lamb Skillet: lamb, leeks",
          "Dark Flatcakes: zucchini, rye flour, kecap manis, white truffle oil, chili oil, fine sea salt",
          "Pan Turkey: turkey, lime juice",
          "Turkey Hash: cooked turkey, lime juice, capers (optional)",
          "Beans on the Stove: lima beans, cauliflower rice, blue cheese");

  private static Project project;
  private static IngredientPicker picker;

  @BeforeAll
  static void importRecipes(@TempDir Path folder) throws IOException {
    List<String> rows = new ArrayList<>();
    for (String text : RECIPES) {
      ObjectNode recipe = Json.object().put("title", text.split(": ")[0]);
      ArrayNode lines = recipe.putArray("ingredients");
      ingredients(text).forEach(name -> lines.addObject().put("name", name));
      rows.add(Json.text(recipe));
    }
    project = Project.openOrCreate(folder.resolve("project"));
    Path file = Files.write(folder.resolve("recipes.jsonl"), rows);
    ImportRecipes.run(new Corpus(project), ImportRequest.of(file), Progress.NONE);
    IngredientPicker.open(project, Progress.NONE);
    picker = IngredientPicker.open(project, Progress.NONE);
  }

  @AfterAll
  static void close() {
    project.close();
  }

  private static List<String> ingredients(String recipe) {
    return List.of(recipe.split(": ")[1].split(", "));
  }

  private static PickResult pick(String list) {
    return picker.pick(list, PickRule.DEFAULT, 1, 5);
  }

  private static List<String> titles(String list) {
    return pick(list).proposals().stream().map(Proposal::title).toList();
  }

  @Test
  void everyTermWithARoleIsInTheStarter() {
    var dictionary = new DictionaryFile(project, DictionaryKind.INGREDIENTS).read();
    FoodTree tree = new FoodTreeBuilder(List.of(), dictionary).build();
    Stream<List<String>> terms =
        Stream.of(
                Stream.of(FoodRole.values()).map(role -> role.terms),
                FoodTerms.SWAPS.stream(),
                FoodTerms.YIELDS.stream(),
                Stream.of(FoodTerms.CATEGORIES, FoodTerms.MINOR, FoodTerms.USUAL),
                Stream.of(FoodTerms.DISTINCT, FoodTerms.LIQUIDS))
            .flatMap(lists -> lists);
    assertEquals(
        List.of(), terms.flatMap(List::stream).filter(it -> tree.find(it).isEmpty()).toList());
  }

  @Test
  void proposesDifferentDishesThatUseUpTheList() {
    PickResult result = pick("冷やご飯、たまご 2個、ねぎ、ハム、レタス、きゅうり");
    Proposal first = result.proposals().get(0);
    assertEquals(Optional.of("チャーハン"), first.dish());
    assertEquals(List.of("冷やご飯", "たまご 2個", "ねぎ", "ハム"), first.uses());
    assertEquals(List.of(new Proposal.Substitute("冷やご飯", "温かいご飯")), first.substitutes());
    assertEquals(List.of(), first.missing());
    assertEquals(Set.of("塩", "サラダ油"), Set.copyOf(first.staples()));
    Proposal salad =
        result.proposals().stream()
            .filter(it -> it.title().equals("レタスのサラダ"))
            .findAny()
            .orElseThrow();
    assertEquals(1, result.proposals().stream().filter(it -> it.title().endsWith("チャーハン")).count());
    assertEquals(
        List.of("レタス", "きゅうり"),
        result.verdictsFor(salad).stream()
            .filter(PickVerdict::kept)
            .map(PickVerdict::typed)
            .toList());
  }

  @Test
  void lackingSeasoningsMattersLessThanLackingMeat() {
    assertEquals("豚肉とキャベツの炒め物", titles("豚バラ、キャベツ、にんじん、もやし").get(0));
    assertEquals("牛肉", pick("にんじん、もやし").proposals().get(0).missing().get(0));
  }

  @Test
  void neverProposesSaucesDrinksTipsOrBabyFood() {
    assertEquals(
        Set.of("豚肉とキャベツの炒め物", "牛肉とキャベツの煮物"), Set.copyOf(titles("豚肉、牛肉、キャベツ、にんじん、もやし、バナナ、牛乳")));
    assertEquals(List.of(), titles("バナナ、塩"));
    assertFalse(titles("tuna, mayonnaise, peas, macaroni").contains("Tuna Sauce"));
  }

  @Test
  void aGeneralWordSuppliesANarrowerRequestAndIsKept() {
    PickResult result = pick("canned tuna, pasta, mayo, frozen peas");
    assertEquals("Tuna Macaroni Salad", result.proposals().get(0).title());
    assertEquals(List.of("canned tuna", "pasta", "mayo", "frozen peas"), result.picked());
    assertEquals(result.picked(), result.proposals().get(0).uses());
    assertEquals(
        List.of("tuna", "cheddar"), pick("tuna, cheddar").proposals().get(0).uses().subList(0, 2));
  }

  @Test
  void aCategoryOrAnotherRoleSuppliesNothing() {
    assertEquals(List.of(), titles("野菜、肉、meat, vegetables"));
    assertTrue(
        pick("pork, onion, potatoes").proposals().stream()
            .noneMatch(it -> it.title().startsWith("Bacon") && it.uses().contains("pork")));
  }

  private static Proposal first(String list) {
    return pick(list).proposals().get(0);
  }

  @Test
  void aCutSuppliesItsFoodButASharedWordSuppliesNothing() {
    assertEquals(List.of("鮭の切り身", "しめじ"), first("鮭の切り身、しめじ").uses());
    assertEquals(List.of(), first("鮭の切り身、しめじ").missing());
    assertEquals(
        List.of("切干大根"),
        first("大根、油揚げ").missing().stream().map(it -> it.replace("り干し", "干")).toList());
    assertEquals(List.of("lima beans"), first("lima beans, brown rice, goat cheese").uses());
    assertEquals(List.of(), titles("black beans"));
  }

  @Test
  void lackingWhatTheTitleNamesOrImpliesMattersMost() {
    assertEquals("Lamb Skillet", first("lamb").title());
    assertEquals("鶏の煮物", first("鶏もも肉").title());
  }

  @Test
  void onlyThePlainKindsOfAStapleAreAtHand() {
    assertEquals(
        Set.of("rye flour", "kecap manis", "white truffle oil", "chili oil"),
        Set.copyOf(first("zucchini").missing()));
    assertEquals(List.of("fine sea salt"), first("zucchini").staples());
  }

  @Test
  void leftoversGoToARecipeForCookedMeatAndAFruitGivesItsJuice() {
    assertEquals("Pan Turkey", first("turkey, lime").title());
    Proposal hash = first("leftover turkey, lime");
    assertEquals("Turkey Hash", hash.title());
    assertEquals(List.of(), hash.missing());
    assertEquals(List.of("capers"), hash.optional());
  }

  @Test
  void aNameSeenOnceIsMissingToo() {
    PickResult result = pick("onion, garlic, olive oil");
    assertEquals("Sticky Ribs", result.recipes(new Corpus(project)).get(0).title());
    assertEquals(
        Set.of("spare ribs", "quince paste"), Set.copyOf(result.nearest().get(0).missing()));
    assertEquals(
        List.of("quince paste"), pick("spare ribs, onion, garlic").proposals().get(0).missing());
  }

  @Test
  void aSmallerNumberOfProposalsIsTheStartOfALargerAndEachAccountsForItsRecipe() {
    List<String> names =
        RECIPES.stream().flatMap(it -> ingredients(it).stream()).distinct().toList();
    for (int seed = 0; seed < 100; seed++) {
      List<String> list = Shuffle.of(names, seed, "list").subList(0, 9);
      List<Proposal> all = pick(String.join(",", list)).proposals();
      assertEquals(
          all.stream().limit(2).toList(),
          picker.pick(String.join(",", list), PickRule.PUBLISHED, 0, 2).proposals(),
          "seed " + seed);
      for (Proposal proposal : all) {
        assertTrue(list.containsAll(proposal.uses()), "seed " + seed);
        assertEquals(
            ingredients(RECIPES.get(proposal.number())).size(),
            Stream.of(proposal.uses(), proposal.missing(), proposal.optional(), proposal.staples())
                .mapToInt(List::size)
                .sum(),
            "seed " + seed + ": " + proposal);
      }
    }
  }
}
