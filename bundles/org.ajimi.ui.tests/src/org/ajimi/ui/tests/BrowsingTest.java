package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.widgets.RowTable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;

class BrowsingTest extends WindowTest {
  @Test
  void filtersNarrowTheTableAndAHalfTypedDateIsExplained() {
    showSample(Workspace.CORPUS);
    ui.awaitText("285 recipes");
    ui.fill("Author", "u057");
    ui.awaitText("32 of 285 recipes");
    ui.settle();
    assertEquals("u057", recipesShown().get(0).author());
    ui.fill("To", "3/4");
    ui.awaitText("cannot tell which date");
    ui.fill("To", "2023");
    ui.awaitText("0 of 285 recipes");
    ui.press("Clear");
    RowTable<?> table = ui.find(RowTable.class, rows -> rows.size() == 285);
    ui.run(table::forceFocus);
    ui.post('\0', SWT.END);
    ui.await(
        "the last recipe",
        () -> ui.all(PageView.class).get(0).page().recipes().get(0).id().equals("s285"));
  }

  @Test
  void theLastSynonymsAreCountedAndNotCutOff() {
    showSample(Workspace.CORPUS);
    ui.fill("Search titles", "野菜");
    Label status = ui.find(Label.class, it -> it.getText().contains("Also searched"));
    assertTrue(ui.read(status::getText).endsWith(" more"));
    assertTrue(
        ui.read(
            () -> {
              var gc = new GC(status);
              int width = gc.stringExtent(status.getText()).x;
              gc.dispose();
              return width <= status.getSize().x;
            }));
  }

  @Test
  void f5PicksUpWhatAnotherProgramImported() throws IOException {
    Project project = showSample(Workspace.CORPUS);
    ui.awaitText("285 recipes");
    Path file = Files.writeString(folder.resolve("more.csv"), "title\n粥\n");
    ImportRecipes.run(new Corpus(project), ImportRequest.of(file), Progress.NONE);
    ui.post('\0', SWT.F5);
    ui.awaitText("286 recipes");
  }

  @Test
  void aBurstPosterNarrowsThePairs() {
    showSample(Workspace.DUPLICATES);
    ui.awaitText("6 burst posters");
    RowTable<?> posters = ui.all(RowTable.class).get(0);
    ui.run(() -> posters.select(0));
    ui.awaitText("pairs: by u057");
    ui.settle();
    assertEquals("u057", recipesShown().get(1).author());
  }
}
