package org.ajimi.detector.judging;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;
import org.ajimi.project.Project;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropGuardTest {
  private static final Map<String, List<String>> CONTENTS =
      Map.of(
          "full",
          List.of("豚肉:200g,玉ねぎ:1個,じゃがいも:3個,醤油:大さじ2", "切って炒め、柔らかくなるまで煮る。"),
          "english",
          List.of("flour:2 cups,butter:1 cup,eggs:2,sugar:1 cup", "Mix, shape and bake."),
          "bags",
          List.of("具:1袋,ソース:1 packet,トッピング:1 bag", "内鍋に入れてスタートを押す。"),
          "kit",
          List.of("具材:1パック,ソース:1パック,水:100ml", "内鍋に入れてスタートを押す。"),
          "lines",
          List.of("豚肉 200g:,たれ 大さじ2:,水 100ml:", "内鍋に入れてスタートを押す。"),
          "listed",
          List.of("大根:1本,塩:少々,酢:大さじ1", "作り方の記載なし"),
          "empty",
          List.of("材料の記載なし:", "See the booklet."));

  private static DropGuard guard;

  @BeforeAll
  static void readTheStarters(@TempDir Path folder) {
    try (Project project = Project.openOrCreate(folder)) {
      guard = new DropGuard(project);
    }
  }

  private static NamedDish dish(String title, String ingredients, String steps) {
    List<Ingredient> lines =
        Stream.of(ingredients.split(","))
            .map(line -> line.split(":", -1))
            .map(parts -> new Ingredient(parts[0], parts[1]))
            .toList();
    return guard.read(
        new Recipe(
            "",
            title,
            "",
            lines,
            List.of(steps),
            "",
            Optional.empty(),
            OptionalInt.empty(),
            "",
            ""));
  }

  @ParameterizedTest
  @CsvSource({
    "full, 肉じゃが, 母直伝☆ほっこり肉じゃが,",
    "full, 肉じゃが, 豚肉の煮物,",
    "full, 肉じゃが, 我が家の定番！,",
    "full, 肉じゃが, '',",
    "full, 肉じゃが, 豚汁, DIFFERENT_DISHES",
    "full, 肉じゃが, 肉じゃが＆豚汁, DIFFERENT_DISHES",
    "full, ポンペリ, ガルドッサ, DIFFERENT_DISHES",
    "english, Butter Cookies, Grandma's Best Cookies II,",
    "english, Shortbread with Tea, Scottish Shortbread,",
    "english, Butter Cookies, Pound Cake, DIFFERENT_DISHES",
    "english, Borscht, Clam Chowder, DIFFERENT_DISHES",
    "english, Borscht, Winter Soup,",
    "english, Salmon Pie, Chicken Pie, DIFFERENT_DISHES",
    "english, Lasagne, Easy Lasagna,",
    "full, 鮭のクリーム煮, 鶏肉のクリーム煮, DIFFERENT_DISHES",
    "full, じゃがいもの煮物, 豚肉の煮物,",
    "bags, 南国風チキンカレー, 欧風チキンカレー, DIFFERENT_DISHES",
    "kit, ミールキット 101, ミールキット 102, DIFFERENT_DISHES",
    "lines, 南国風チキンカレー, 欧風チキンカレー, DIFFERENT_DISHES",
    "kit, ボルシチ, 簡単！ボルシチ,",
    "kit, ボルシチ, クラムチャウダー, DIFFERENT_DISHES",
    "kit, 南国風チキンカレー, 欧風チキンカレー, DIFFERENT_DISHES",
    "kit, Borscht kit, Clam chowder kit, DIFFERENT_DISHES",
    "listed, なます, なます,",
    "listed, なます, 大根サラダ, BOILERPLATE",
    "empty, Dumplings, Dumplings, BOILERPLATE"
  })
  void theSameContentUnderTwoTitles(String content, String one, String other, HoldReason reason) {
    List<String> text = CONTENTS.get(content);
    NamedDish first = dish(one, text.get(0), text.get(1));
    NamedDish second = dish(other, text.get(0), text.get(1));
    assertEquals(Optional.ofNullable(reason), guard.hold(first, second));
    assertEquals(Optional.ofNullable(reason), guard.hold(second, first));
  }

  @Test
  void aTitlesOwnFoodMustBeInTheOtherAndStepsAloneAreNotEnough() {
    String steps = "Fill the crust and bake.";
    NamedDish apple = dish("Apple Pie", "apples:4,crust:1,sugar:1 cup", steps);
    NamedDish pumpkin = dish("Pumpkin Pie", "pumpkin:1,crust:1,sugar:1 cup", steps);
    NamedDish autumn = dish("Autumn Pie", "apple:2,crust:1,sugar:1/2 cup", steps);
    assertEquals(
        Optional.of(HoldReason.DIFFERENT_DISHES),
        guard.hold(apple, pumpkin, new PairLikeness(0.6, 0.9, 0.9)));
    assertEquals(Optional.empty(), guard.hold(apple, autumn, new PairLikeness(0.9, 0.9, 0.9)));
    assertEquals(
        Optional.of(HoldReason.UNSURE), guard.hold(apple, autumn, new PairLikeness(0.9, 0.9, 0.6)));
    assertEquals(
        Optional.of(HoldReason.BOILERPLATE),
        guard.hold(apple, autumn, new PairLikeness(0.1, 0.9, 0.9)));
  }

  @Test
  void aRewordedCopyMayNameAnotherDishOfTheSameKind() {
    String lines = "手羽元:8本,大根:300g,ポン酢:100ml";
    NamedDish first = dish("手羽元のさっぱり煮", lines, "鍋で煮る。");
    NamedDish second = dish("手羽元のポン酢煮", lines, "ことこと火を通します。");
    var different = Optional.of(HoldReason.DIFFERENT_DISHES);
    var reworded = new PairLikeness(0.9, 0.05, 0.9);
    assertEquals(Optional.empty(), guard.hold(first, second, reworded));
    assertEquals(different, guard.hold(first, second, PairLikeness.SAME));
    NamedDish broader = dish("ほっこり煮物", lines, "鍋で煮る。");
    assertEquals(Optional.empty(), guard.hold(first, broader, PairLikeness.SAME));
    assertEquals(different, guard.hold(first, broader, new PairLikeness(0.9, 0.9, 0.9)));
    assertEquals(different, guard.hold(first, dish("手羽元のサラダ", lines, "あえる。"), reworded));
  }

  @Test
  void aRewordedCopyMayHaveAnyTitleThatNamesNoOtherDish() {
    var reworded = new PairLikeness(0.6, 0.05, 0.9);
    NamedDish pie = dish("Apple Pie", "apples:4,crust:1,sugar:1 cup", "Fill the crust and bake.");
    String lines = "apple:2,pastry:1,sugar:1/2 cup";
    String steps = "Pile the fruit on the pastry; into the oven.";
    NamedDish fancy = dish("Orchard Surprise", lines, steps);
    assertEquals(Optional.empty(), guard.hold(pie, fancy, reworded));
    assertEquals(Optional.empty(), guard.hold(pie, dish("Orchard Tart", lines, steps), reworded));
    var different = Optional.of(HoldReason.DIFFERENT_DISHES);
    assertEquals(different, guard.hold(pie, fancy, new PairLikeness(0.6, 0.9, 0.9)));
    assertEquals(different, guard.hold(pie, fancy, new PairLikeness(0.6, 0.05, 0.55)));
    assertEquals(
        different, guard.hold(pie, dish("Cheese Pie", lines + ",cheese:50g", steps), reworded));
    assertEquals(different, guard.hold(pie, dish("Apple Soup", lines, steps), reworded));
    assertEquals(
        different,
        guard.hold(pie, dish("Plum Pie", "plums:6,pastry:1,sugar:1 cup", steps), reworded));
  }
}
