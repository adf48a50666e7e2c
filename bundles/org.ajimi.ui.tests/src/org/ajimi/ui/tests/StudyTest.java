package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class StudyTest extends WindowTest {

  @Test
  void aStudyIsBlindUntilItClosesAndThenGivesItsTable() throws IOException {
    Project project = Project.openOrCreate(folder);
    Path recipes =
        Files.writeString(folder.resolve("recipes.csv"), "id,title,steps\n1,親子丼,煮る\n2,卵焼き,焼く\n");
    Path titles =
        Files.writeString(
            folder.resolve("titles.csv"), "recipe,system,text\n1,secret,謎の丼\n2,secret,卵焼き\n");
    ImportRecipes.run(new Corpus(project), ImportRequest.of(recipes), Progress.NONE);
    ui.show(Optional.of(project), Workspace.EVALUATE);
    ui.press("Start a study…");
    ui.fill("pilot", "pilot");
    ui.fill("names", "a");
    ui.run(() -> ui.all(Text.class).get(2).setText(titles.toString()));
    ui.run(() -> ui.all(Text.class).get(3).setText("2"));
    ui.press("Start");
    ui.press("Go to Label");
    ui.press("a");
    // 卵焼き is both the system's title and the real one, so it is rated once.
    for (int item = 0; item < 3; item++) {
      ui.awaitText(item + " of 3 labelled");
      assertFalse(ui.text().contains("secret"));
      for (int question = 0; question < 6; question++) {
        ui.type('1');
      }
    }
    ui.awaitText("All done");
    ui.press("Stop labelling");
    ui.follow("Evaluate");
    ui.press("Close the study…");
    ui.press("Close and reveal");
    ui.awaitText("2 systems · 2 recipes · 3 items");
  }

  @Test
  void anUnsavedFormIsStillThereWhenItsProjectIsOpenedAgain() throws IOException {
    showSample(Workspace.EVALUATE);
    ui.follow("Forms");
    Text name = field("titles");
    ui.run(() -> name.setText("mine"));
    ui.press("Save");
    Text question = field("dish");
    ui.run(() -> question.setText("ingredients")); // Now two questions have one name.
    ui.awaitText("mine.v2 (not saved)");

    ui.show(Optional.empty(), Workspace.WELCOME);
    ui.show(Optional.of(Project.open(folder)), Workspace.EVALUATE);
    ui.follow("Forms");
    ui.awaitText("mine.v2 (not saved)");
    Text repeated = field("ingredients");
    ui.run(() -> repeated.setText("course"));
    ui.press("Save");
    assertTrue(Files.readString(folder.resolve("forms/mine.v2.form")).contains("\"course\""));
  }

  private Text field(String text) {
    return ui.find(Text.class, field -> field.getText().equals(text));
  }
}
