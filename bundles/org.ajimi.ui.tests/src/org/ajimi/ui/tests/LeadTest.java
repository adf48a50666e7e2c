package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.Matrix;
import org.ajimi.ui.widgets.RowTable;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class LeadTest extends WindowTest {
  @Test
  void aCellOfTheMatrixOpensItsPairs() {
    Project project = showSample(Workspace.LABEL);
    Map<String, Long> exactVotes =
        exported(project, LabelExport.LABELS).stream()
            .filter(row -> row.get("label").asText().equals("exact"))
            .collect(
                Collectors.groupingBy(row -> row.get("recipe").asText(), Collectors.counting()));
    exactVotes.values().removeIf(votes -> votes < 2);
    ui.follow("Agreement");
    Matrix matrix = ui.find(Matrix.class, any -> true);
    Rectangle cell = ui.read(() -> matrix.bounds(0));
    ui.click(matrix, new Point(cell.x + 2, cell.y + 2));
    ui.awaitText("model-a: Exact, model-b: Exact (" + exactVotes.size() + ")");
    assertTrue(exactVotes.containsKey(recipesShown().get(1).id()));
  }

  @Test
  void adjudicatingGivesAFinalLabelAndLeavesTheAnnotatorsOwn() {
    Project project = showSample(Workspace.LABEL);
    List<ObjectNode> before = exported(project, LabelExport.LABELS);
    ui.follow("Adjudicate");
    String disputed = recipesShown().get(1).id();
    ui.type('1');
    ui.await(
        "the decision",
        () ->
            exported(project, LabelExport.FINAL).stream()
                .anyMatch(
                    row ->
                        row.get("recipe").asText().equals(disputed)
                            && row.get("label").asText().equals("exact")
                            && row.get("status").asText().equals("adjudicated")));
    assertEquals(before, exported(project, LabelExport.LABELS));
  }

  @Test
  void theTeamAndTheGuidelineCanChangeMidway() {
    Project project = showSample(Workspace.LABEL);
    ui.follow("Manage");
    ui.press("Add…");
    ui.run(() -> ui.all(Text.class).get(0).setText("c"));
    ui.press("Add");
    ui.awaitText("c has 90 items");
    ui.press("Revise…");
    ui.run(() -> ui.all(Text.class).get(0).setText("# Stricter"));
    ui.press("Save as a new version");
    ui.press("Requeue…");
    ui.press("Apply");
    ui.awaitText("180 labels will be asked again");
    assertEquals(List.of(), exported(project, LabelExport.LABELS));
    ui.follow("Progress");
    assertEquals(4, ui.read(ui.find(RowTable.class, any -> true)::size));
  }
}
