package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;

/**
 * What the recipes' lines tell beside their names, by the places of {@link IngredientBags#names}.
 *
 * @param percents of the recipe's weight; 0 where the line gives no weight
 * @param ready set where meat, fish, egg or rice is asked for cooked or canned
 * @param optional set where the line says that it may be left out
 */
record ListedLines(int[] percents, BitSet ready, BitSet optional) {
  /** A recipe is taken to weigh at least this many grams, since some lines may have no weight. */
  private static final double LEAST_GRAMS = 200;

  private static final Pattern READY =
      Pattern.compile(
          "(?i)\\b(?:cans?|canned|tins?|tinned|cooked|left-?overs?|rotisserie|roasted|roast (?:chicken|turkey)|boiled|deli|day-old|cold)\\b"
              + "|^tuna$|(?:ゆで|茹で|煮|温泉)(?:卵|玉子|たまご)");

  private static final Pattern OPTIONAL =
      Pattern.compile("(?i)\\b(?:optional|garnish|if desired)\\b|あれば|[な無]くても|好みで|飾り");

  private record Line(int food, double grams, boolean ready, boolean optional) {}

  /** Whether a recipe's line or a cook's word tells of a food that is already cooked. */
  static boolean isReady(String text, FoodRole role) {
    return role.needsCooking() && READY.matcher(text).find();
  }

  /** Each group has the spellings of one food of the tree and the bags. */
  static ListedLines read(
      PickingSource source,
      List<List<String>> groups,
      FoodTree tree,
      IngredientBags bags,
      Progress progress) {
    var parser = new IngredientParser(new IngredientVocabulary(source.dictionary()));
    var reader =
        new Reader(
            parser, IngredientIndex.numbers(groups), tree, tree.withKinds(FoodTerms.LIQUIDS));
    var all = new ListedLines(new int[bags.names.length], new BitSet(), new BitSet());
    PrimitiveIterator.OfInt recipes = IntStream.range(0, bags.recipes()).iterator();
    progress.begin(say("Reading amounts", "分量を読み込み中"), bags.recipes());
    source
        .corpus()
        .map(
            0,
            bags.recipes(),
            progress,
            stored ->
                stored.recipe().ingredients().stream()
                    .flatMap(it -> reader.read(it).stream())
                    .toList(),
            lines -> all.add(bags, recipes.nextInt(), lines));
    return all;
  }

  private void add(IngredientBags bags, int recipe, List<Line> lines) {
    double whole = Math.max(LEAST_GRAMS, lines.stream().mapToDouble(Line::grams).sum());
    Set<Integer> seen = new HashSet<>();
    for (Line line : lines) {
      int at =
          Arrays.binarySearch(bags.names, bags.starts[recipe], bags.starts[recipe + 1], line.food);
      if (at >= 0) {
        percents[at] += (int) Math.round(100 * line.grams / whole);
        ready.set(at, line.ready || ready.get(at));
        optional.set(at, (seen.add(at) || optional.get(at)) && line.optional);
      }
    }
  }

  private record Reader(
      IngredientParser parser, Map<String, Integer> numbers, FoodTree tree, BitSet unweighed) {
    List<Line> read(Ingredient line) {
      String text = line.amount() + " " + line.name();
      boolean optional = OPTIONAL.matcher(text).find();
      return parser.parse(line).stream()
          .filter(item -> numbers.containsKey(item.name()))
          .map(
              item -> {
                int food = numbers.getOrDefault(item.name(), FoodTree.NONE);
                double grams = unweighed.get(food) ? 0 : item.grams().orElse(0);
                return new Line(food, grams, isReady(text, tree.role(food)), optional);
              })
          .toList();
    }
  }
}
