package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.duplicates.SavedScan;
import org.ajimi.duplicates.SourceLimit;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.eclipse.swt.widgets.Combo;
import org.junit.jupiter.api.Test;

class LimitedScanTest extends WindowTest {
  @Test
  void scansOneImportedSourceAgainstAnother() throws IOException {
    Project project = Project.openOrCreate(folder.resolve("limited"));
    var corpus = new Corpus(project);
    for (String name : List.of("site", "posts")) {
      String rows = "id,title,steps\n%1$s1,煮物,大根を切って煮る。\n%1$s2,煮物,大根を切って煮る。\n".formatted(name);
      Path file = Files.writeString(folder.resolve(name + ".csv"), rows);
      ImportRecipes.run(corpus, ImportRequest.of(file), Progress.NONE);
    }
    ui.show(Optional.of(project), Workspace.DUPLICATES);
    ui.awaitText("Scan the recipes of");
    ui.pick(ui.find(Combo.class, combo -> combo.indexOf("posts.csv") > 0), 2);
    ui.press("Scan");
    ui.awaitText("posts.csv against site.csv");
    assertEquals(
        Optional.of(new SourceLimit("posts.csv", "site.csv")),
        SavedScan.read(corpus).orElseThrow().request().limit());
  }
}
