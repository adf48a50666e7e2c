package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import org.ajimi.core.Recipe;
import org.ajimi.detector.decisions.CopyDecision;
import org.ajimi.detector.decisions.DecisionFile;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.junit.jupiter.api.Test;

class GroupsTest extends WindowTest {
  @Test
  void findsTheFamiliesAndStoresWhatTheKeysDecide() {
    Project project = showSample(Workspace.DUPLICATES);
    var file = new DecisionFile(project);
    ui.follow("Groups");
    ui.press("Find the families");
    ui.awaitText("families settled");
    ui.awaitText("The steps");
    List<Recipe> proposed = recipesShown();

    press('k', "Saved: keep " + proposed.get(1).id());
    assertEquals(proposed.get(1), recipesShown().get(0));
    press('z', "Undone: keep");
    assertEquals(proposed, recipesShown());

    press('\r', "Saved: accept the copies of " + proposed.get(0).id());
    List<Recipe> next = recipesShown();
    assertNotEquals(proposed.get(0), next.get(0));
    press('x', "Saved: split " + next.get(1).id());
    assertFalse(recipesShown().contains(next.get(1)));
    press('z', "Undone: split");
    assertEquals(next, recipesShown());

    ui.prefer("Theme", "Dark");
    ui.await("the same pair", () -> ui.recipesInFront().equals(next));
    ui.prefer("Theme", "As the system");
    ui.awaitText("families settled");
    ui.settle();
    press('y', "Saved: split");
    assertEquals(
        List.of(CopyDecision.Action.ACCEPT, CopyDecision.Action.SPLIT),
        file.read().stream().map(CopyDecision::action).toList());
  }

  private void press(char key, String message) {
    ui.type(key);
    ui.awaitText(message);
    ui.settle();
  }
}
