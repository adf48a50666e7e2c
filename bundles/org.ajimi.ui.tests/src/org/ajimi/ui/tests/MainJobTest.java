package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.core.Recipe;
import org.ajimi.ui.Workspace;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class MainJobTest extends WindowTest {
  @Test
  void importsScansLabelsAndMeasuresKappa() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("recipes.csv"),
            """
            料理,作り方
            卵焼き,卵を溶いて砂糖を加えて焼く
            厚焼き玉子,卵を溶いて砂糖を加えて焼く
            お粥,米を洗ってたっぷりの水で煮る
            ,題のない行
            白粥,米を洗ってたっぷりの湯で煮る
            """);
    ui.show(Optional.empty(), Workspace.WELCOME);
    ui.press("Import recipes…");
    List<Text> fields = ui.all(Text.class);
    ui.run(() -> fields.get(0).setText(file.toString()));
    ui.run(() -> fields.get(1).setText(folder.resolve("project").toString()));
    ui.press("Next >");
    assertFalse(
        ui.read(ui.find(Button.class, button -> button.getText().equals("Import"))::isEnabled));
    Combo first = ui.all(Combo.class).get(0);
    ui.run(
        () -> {
          first.select(first.indexOf("Title"));
          first.notifyListeners(SWT.Selection, new Event());
        });
    assertEquals("卵焼き", recipesShown().get(0).title());
    ui.press("Import");
    ui.find(Text.class, list -> list.getText().contains("row 5: the title is empty"));
    ui.press("Close");
    ui.awaitText("4 recipes");
    ui.fill("Search", "卵");
    ui.awaitText("2 of 4 recipes");

    ui.follow("Duplicates");
    ui.press("Scan the corpus");
    ui.awaitText("2 pairs");
    assertEquals(
        Set.of("卵焼き", "厚焼き玉子"),
        recipesShown().stream().map(Recipe::title).collect(Collectors.toSet()));
    ui.press("Start a campaign…");
    ui.press("Start");
    ui.awaitText("cannot be a name");
    ui.fill("pilot", "試行");
    ui.fill("names", "a、b");
    ui.press("Start");

    for (String annotator : List.of("a", "b")) {
      ui.press(annotator);
      for (int done = 1; done <= 2; done++) {
        ui.type(recipesShown().get(0).title().contains("粥") ? '2' : '1');
        ui.awaitText(done + " of 2 labelled");
      }
      ui.awaitText("All done");
      ui.press("Stop labelling");
    }
    ui.follow("Agreement");
    ui.awaitText("1.000\nalmost perfect");
  }
}
