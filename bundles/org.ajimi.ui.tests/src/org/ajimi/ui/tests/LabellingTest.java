package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.cli.FrameworkServices;
import org.ajimi.project.Project;
import org.ajimi.sample.SampleProject;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.KeyButton;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LabellingTest extends WindowTest {
  private Project project;

  @BeforeEach
  void sitDown() {
    project = showSample(Workspace.LABEL);
    ui.press(SampleProject.VISITOR);
    ui.awaitText("0 of 90 labelled");
  }

  private Map<String, String> mine(String column) {
    return exported(project, LabelExport.LABELS).stream()
        .filter(row -> row.get("annotator").asText().equals(SampleProject.VISITOR))
        .collect(
            Collectors.toMap(row -> row.get("recipe").asText(), row -> row.get(column).asText()));
  }

  private String candidate() {
    return recipesShown().get(1).id();
  }

  @Test
  void keysLabelSkipAndUndoBackThroughEarlierPairs() {
    String first = candidate();
    ui.type('3');
    ui.awaitText("1 of 90 labelled");
    String second = candidate();
    ui.type('w');
    ui.awaitText("2 of 90 labelled");
    ui.type('s');
    ui.awaitText("1 skipped");
    assertEquals(Map.of(first, "distinct", second, "partial"), mine("label"));
    assertEquals("same-steps", mine("reason").get(second));
    for (String left : List.of("2 of 90 labelled, 0 skipped", "1 of 90", "0 of 90")) {
      ui.type('z');
      ui.awaitText(left);
    }
    assertEquals(first, candidate());
    assertEquals(Map.of(), mine("label"));
  }

  @Test
  void theKeysWorkAtOnceAfterAVisitToAnotherPerspective() {
    ui.follow("Corpus");
    ui.awaitText("285 recipes");
    ui.follow("Label");
    ui.type('3');
    ui.awaitText("1 of 90 labelled");
  }

  @Test
  void aFullWidthDigitCountsAndAHeldKeyCountsOnce() {
    String first = candidate();
    ui.deliver('１');
    ui.deliver('１');
    assertEquals(Map.of(first, "exact"), mine("label"));
  }

  @Test
  void typingANoteLabelsNothingAndTheNoteGoesWithTheNextLabel() {
    ui.type('n');
    ui.type('1');
    Text note = ui.find(Text.class, field -> field.getText().equals("1"));
    assertEquals(Map.of(), mine("label"));
    ui.run(() -> note.setText("分量だけ違う"));
    ui.click(ui.find(KeyButton.class, button -> button.text().equals("Partial")), new Point(5, 5));
    ui.awaitText("1 of 90 labelled");
    assertTrue(
        exported(project, LabelExport.HISTORY).stream()
            .anyMatch(
                row ->
                    row.get("note").asText().equals("分量だけ違う")
                        && row.get("label").asText().equals("partial")));
  }

  @Test
  void aFailedSaveStaysOnThePairAndSaysWhy() {
    String first = candidate();
    CampaignTeam.retire(
        Campaigns.open(project.work(), SampleProject.CAMPAIGN, new FrameworkServices()),
        SampleProject.VISITOR);
    ui.type('1');
    ui.awaitText("Not saved. you has been retired");
    assertEquals(first, candidate());
    assertEquals(Map.of(), mine("label"));
  }

  @Test
  void nothingTellsOfOtherPeopleOrOfTheScore() {
    assertFalse(ui.text().matches("(?s).*(model-|Agreement|Adjudicate|0\\.\\d).*"), ui.text());
    assertTrue(
        recipesShown().stream()
            .allMatch(recipe -> recipe.author().isEmpty() && recipe.posted().isEmpty()));
  }
}
