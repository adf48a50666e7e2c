package org.ajimi.detector.judging;

import java.util.List;
import java.util.regex.Pattern;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.text.TextFolding;

/** How much a recipe's ingredients and steps tell of what is cooked. The least comes first. */
enum RecipeDetail {
  /** No steps, or a placeholder for them, and no ingredients. */
  NONE,
  /** No steps, or a placeholder for them. */
  INGREDIENTS_ONLY,
  /** As a meal kit: the ingredients are mostly packs, or too few to tell the dish. */
  KIT,
  FULL;

  private static final int LONGEST_PLACEHOLDER = 120;
  private static final int FEWEST_INGREDIENTS = 3;

  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          """
            ^\\P{L}*(なし|無し|特になし|不明|同上|省略|未定|none|n/?a|null|nan|tb[ad]|unknown)?\\P{L}*$
          | (記載|掲載|情報|作り方|手順|材料)[はが]?(なし|無し|ありません|不明|省略) | 未(記載|記入|入力|登録) | 準備中
          | 参照 | ご(確認|覧)(ください|下さい)
          | \\bno\\s(method|instructions?|directions?|steps|ingredients|recipe)\\b
          | \\bnot\\s(available|given|provided|listed)\\b | coming\\ssoon
          | \\b(see|refer\\sto|follow|watch|visit)\\b.{0,30}
            \\b(booklet|manual|package|packet|box|video|link|website|blog|above|below|instructions|directions)\\b
          """,
          Pattern.COMMENTS);

  private static final Pattern PACK =
      Pattern.compile("パック|キット|具材|袋|\\b(packs?|packets?|bags?|kits?|pouch(es)?|sachets?)\\b");
  private static final Pattern WATER = Pattern.compile("水|お?湯|(.*\\s)?water");

  static RecipeDetail of(Recipe recipe) {
    List<Ingredient> lines =
        recipe.ingredients().stream()
            .filter(line -> !isPlaceholder(line.name()))
            .filter(line -> !WATER.matcher(String.join(" ", IngredientLine.names(line))).matches())
            .toList();
    if (isPlaceholder(String.join(" ", recipe.steps()))) {
      return lines.isEmpty() ? NONE : INGREDIENTS_ONLY;
    }
    long packs = lines.stream().filter(line -> hasPack(line.name() + " " + line.amount())).count();
    return lines.size() < FEWEST_INGREDIENTS || 2 * packs >= lines.size() ? KIT : FULL;
  }

  boolean hasSteps() {
    return compareTo(KIT) >= 0;
  }

  private static boolean hasPack(String text) {
    return PACK.matcher(TextFolding.normalize(text)).find();
  }

  private static boolean isPlaceholder(String text) {
    return text.length() <= LONGEST_PLACEHOLDER
        && PLACEHOLDER.matcher(TextFolding.normalize(text)).find();
  }
}
