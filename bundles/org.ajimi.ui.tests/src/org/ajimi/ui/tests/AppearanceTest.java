package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.project.Project;
import org.ajimi.sample.SampleProject;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.RowTable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AppearanceTest extends WindowTest {
  @AfterEach
  void restore() {
    ui.prefer("Language / 言語", "English");
    ui.choose("Usual Text Size");
  }

  @Test
  void aSearchAndItsChosenRecipeOutlastAChangeOfLanguage() {
    showSample(Workspace.CORPUS);
    ui.fill("Author", "u057");
    ui.awaitText("32 of 285 recipes");
    ui.settle();
    RowTable<?> table = ui.find(RowTable.class, rows -> rows.size() == 32);
    ui.run(() -> table.select(7));
    ui.settle();
    List<Recipe> chosen = recipesShown();

    ui.prefer("Language / 言語", "日本語");
    ui.awaitText("285 件中 32 件");
    ui.awaitText("コーパス");
    ui.awaitText("概要");
    ui.find(RowTable.class, rows -> rows.selectedIndex() == 7);
    ui.await("the same recipe", () -> ui.recipesInFront().equals(chosen));
  }

  @Test
  void largerTextKeepsAnAnnotatorOnTheirItemWithTheirNote() {
    Project project = showSample(Workspace.LABEL);
    ui.press(SampleProject.VISITOR);
    ui.awaitText("0 of 90 labelled");
    List<Recipe> first = recipesShown();
    ui.type('1');
    ui.awaitText("1 of 90 labelled");
    ui.post('\0', SWT.ARROW_LEFT);
    ui.awaitText("Item 1 ");
    ui.type('n');
    ui.fill("Enter saves it", "迷った");
    int before = textHeight();

    ui.chord(SWT.MOD1, '+');
    ui.await("larger text", () -> ui.text().contains("Item 1 ") && textHeight() > before);
    assertEquals(first, recipesShown());
    ui.find(Text.class, note -> note.getText().equals("迷った") && note.isFocusControl());
    ui.settle();
    assertEquals(
        List.of(first.get(1).id()),
        exported(project, LabelExport.HISTORY).stream()
            .filter(row -> row.get("note").asText().equals("迷った"))
            .map(row -> row.get("recipe").asText())
            .distinct()
            .toList());
  }

  @Test
  void anEditOfADictionaryCanStillBeUndoneAfterwards() {
    showSample(Workspace.DICTIONARY);
    ui.awaitText("If you accept");
    ui.type('a');
    ui.awaitText("Saved: ");
    ui.chord(SWT.MOD1, '-');
    ui.awaitText("Text size: 90%");
    ui.find(Button.class, undo -> undo.getText().equals("Undo") && undo.isEnabled());
    ui.chord(SWT.MOD1, 'z');
    ui.awaitText("Undone: ");
  }

  @Test
  void ticksOutlastLargerTextAndTheViewScrolls() {
    // The starter already has every spelling in the sample.
    new DictionaryFile(showSample(Workspace.DICTIONARY), DictionaryKind.INGREDIENTS)
        .apply(DictionaryEdit.clear());
    ui.follow("Ingredients");
    ui.awaitText("Other names ticked: 1");
    ui.settle();
    ui.type(' ');
    ui.awaitText("Other names ticked: 0");
    for (int step = 0; step < 4; step++) {
      ui.chord(SWT.MOD1, '+');
    }
    ui.find(ScrolledComposite.class, view -> view.getVerticalBar().getVisible());
    ui.awaitText("Other names ticked: 0");
  }

  private int textHeight() {
    return ui.read(
        () ->
            ui.all(Label.class).stream()
                .filter(label -> label.getText().startsWith("Item 1 "))
                .mapToInt(label -> label.getFont().getFontData()[0].getHeight())
                .sum());
  }
}
