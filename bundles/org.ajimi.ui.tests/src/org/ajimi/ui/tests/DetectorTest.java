package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import org.ajimi.core.Recipe;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.RowTable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class DetectorTest extends WindowTest {
  @Test
  void comparesClassifiersOpensAMistakeTrainsAndJudges() {
    showSample(Workspace.DUPLICATES);
    ui.follow("Detector");
    ui.awaitText("Learn from the labels");
    ui.press("Compare classifiers…");
    Text sets = ui.find(Text.class, each -> (each.getStyle() & SWT.MULTI) != 0);
    ui.run(() -> sets.setText("no_such_feature"));
    ui.press("Compare");
    ui.awaitText("There is no feature \"no_such_feature\"");
    ui.run(() -> sets.setText("morpheme_change"));
    ui.press("Compare");
    ui.awaitText("89 pairs, 52 of them duplicates");
    RowTable<?> mistakes = ui.all(RowTable.class).get(2);
    ui.awaitText(": " + ui.read(mistakes::size) + "\n");
    List<Recipe> first = recipesShown();
    assertEquals(2, first.size());
    ui.run(() -> mistakes.select(1));
    ui.settle();
    assertNotEquals(first, recipesShown());

    ui.follow("Verdicts");
    ui.press("Judge the candidates…");
    ui.press("Judge");
    ui.awaitText("Recipes to remove: 18");
    ui.follow("Detector");
    ui.press("Train a detector…");
    ui.fill("default ones", "text_similarity");
    ui.press("Train");
    ui.follow("Verdicts");
    ui.press("Judge the candidates…");
    ui.press("Judge");
    ui.awaitText("Recipes to remove: 18");
    ui.awaitText("was decided by");
    assertEquals(2, recipesShown().size());
    RowTable<?> groups = ui.all(RowTable.class).get(0);
    ui.run(() -> groups.select(0));
    ui.awaitText("Copies of");
    ui.settle();
    List<Recipe> chosen = recipesShown();
    ui.prefer("Theme", "Dark");
    ui.awaitText("Copies of");
    ui.await("the same pair", () -> ui.recipesInFront().equals(chosen));
    ui.prefer("Theme", "As the system");
    ui.awaitText("Copies of");
    ui.follow("Show all");
    ui.awaitText("All pairs");

    ui.follow("Detector");
    ui.awaitText("Mistakes of");
  }
}
