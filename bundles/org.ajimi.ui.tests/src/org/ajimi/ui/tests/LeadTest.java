package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.core.Folders;
import org.ajimi.core.Recipe;
import org.ajimi.project.Project;
import org.ajimi.sample.SampleProject;
import org.ajimi.ui.Commands;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.MatrixView;
import org.ajimi.ui.widgets.RowTable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    MatrixView matrix = ui.find(MatrixView.class, any -> true);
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

    ui.settle();
    List<Recipe> next = recipesShown();
    ui.fill("The reason", "half typed");
    ui.run(() -> ui.workspace().restyle(ui.workspace().widgets()));
    ui.settle();
    ui.find(Text.class, field -> field.getText().equals("half typed"));
    assertEquals(next, recipesShown());
  }

  @Test
  void aPackageGoesOutIsLabelledAndComesBack() {
    showSample(Workspace.LABEL);
    ui.follow("Manage");
    ui.press("Write packages…");
    ui.press("Write");
    ui.press("Close");
    ui.run(() -> ui.workspace().execute(Commands.PACKAGE));
    ui.fill("*.ajimi", fileIn(folder.resolve("packages"), SampleProject.VISITOR));
    ui.press("Open");
    ui.awaitText("0 of 90 labelled");
    assertFalse(
        ui.text().matches("(?s).*(Agreement|Corpus|Duplicates|Dictionary|Evaluate).*"), ui.text());
    assertFalse(ui.menuItems().contains("Import Recipes…"));
    assertTrue(ui.menuItems().contains("Preferences…"));
    ui.chord(SWT.MOD1, '2');
    ui.type('2');
    ui.awaitText("1 of 90 labelled");
    ui.press("Send answers back…");
    ui.run(() -> ui.all(Text.class).get(0).setText(folder.resolve("returned").toString()));
    ui.press("Write");
    ui.press("Close");
    Project lead = showSample(Workspace.LABEL);
    assertTrue(ui.menuItems().contains("Import Recipes…"));
    ui.follow("Manage");
    ui.press("Merge answers…");
    ui.run(
        () ->
            ui.all(Text.class)
                .get(0)
                .setText(fileIn(folder.resolve("returned"), SampleProject.VISITOR)));
    ui.press("Merge");
    ui.awaitText("New answers: 1. Conflicts: 0. Files refused: 0.");
    ui.settle();
    ui.find(Button.class, close -> close.getText().equals("Close") && close.isFocusControl());
    assertEquals(181, exported(lead, LabelExport.LABELS).size());
  }

  @Test
  void tasksGoToDoccanoAndItsLabelsComeBack() throws IOException {
    Project project = showSample(Workspace.LABEL);
    ui.follow("Manage");
    ui.press("Write tasks…");
    ui.pick(ui.all(Combo.class).get(0), 1);
    ui.press("Write");
    var json = new ObjectMapper();
    var task =
        (ObjectNode) json.readTree(Files.readAllLines(folder.resolve("tasks/sample.jsonl")).get(0));
    task.putArray("label")
        .add(json.readTree(folder.resolve("tasks/sample.labels.json").toFile()).at("/0/text"));
    Path export = Files.writeString(folder.resolve("hana.jsonl"), task + "\n");

    ui.press("Read an export…");
    ui.fill("doccano", export.toString());
    ui.press("Next");
    ui.awaitText("User hana");
    ui.pick(ui.all(Combo.class).get(0), 1);
    ui.press("Read");
    ui.awaitText("Labels added: 1.");
    assertEquals(181, exported(project, LabelExport.LABELS).size());
  }

  @Test
  void aBackupIsRestoredAndOpened(@TempDir Path restored) {
    showSample(Workspace.LABEL);
    ui.follow("Manage");
    ui.press("Back up now");
    ui.press("Restore…");
    ui.run(() -> ui.all(Text.class).get(1).setText(restored.toString()));
    ui.press("Restore");
    ui.awaitText("Restored into");
    Project open = ui.read(ui.workspace()::project).orElseThrow();
    assertEquals(restored, open.folder());
    assertEquals(180, exported(open, LabelExport.LABELS).size());
  }

  private static String fileIn(Path folder, String part) {
    return Folders.list(folder).stream()
        .filter(file -> file.getFileName().toString().contains(part))
        .findFirst()
        .orElseThrow()
        .toString();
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
