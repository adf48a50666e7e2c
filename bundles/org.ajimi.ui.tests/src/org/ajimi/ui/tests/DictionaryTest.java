package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.dictionary.DictionaryTable;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class DictionaryTest extends WindowTest {

  private void showCorpus(String rows) throws IOException {
    Project project = Project.openOrCreate(folder);
    Path file = Files.writeString(folder.resolve("recipes.csv"), "title,ingredients\n" + rows);
    ImportRecipes.run(new Corpus(project), ImportRequest.of(file), Progress.NONE);
    ui.show(Optional.of(project), Workspace.DICTIONARY);
  }

  @Test
  void acceptingACandidateRaisesCoverageAndUndoLowersIt() throws IOException {
    showCorpus("大根のサラダ,大根\n簡単ポンピョロ,米\n母のポンピョロ,米\n夏のポンピョロ,米\n");
    ui.awaitText("1 of 4 titles");
    ui.awaitText("If you accept ポンピョロ");
    ui.type('a');
    ui.awaitText("4 of 4 titles");
    assertTrue(
        Files.readString(folder.resolve("dictionaries/dishes.dictionary")).contains("ポンピョロ"));
    ui.press("Undo");
    ui.awaitText("1 of 4 titles");
  }

  @Test
  void anOlderProjectTakesTheStartersKindsAndEditsThemAsATree() throws IOException {
    Project.openOrCreate(folder).close();
    Path file =
        Files.createDirectories(folder.resolve("dictionaries")).resolve("dishes.dictionary");
    Files.writeString(file, "ajimi-dictionary 1\nname\tポンピョロ\nname\t丼\nname\t親子丼\n");
    showCorpus("母の親子丼,米\n夏のポンピョロ,米\n");
    ui.press("New starter names…");
    ui.press("Apply");
    ui.awaitText("Saved: Take the starter's additions");
    ui.follow("Kinds");
    ui.fill("Find a name in the tree", "ポンピョロ");
    ui.run(ui.find(Text.class, field -> field.getText().equals("ポンピョロ"))::setFocus);
    ui.settle();
    ui.execute("xdotool key Return k");
    ui.enter("A kind of", "親子丼");
    ui.press("Save");
    ui.awaitText("Saved: Make ポンピョロ a kind of 親子丼");
    assertTrue(DictionaryTable.read(file).hierarchy().isUnder("ポンピョロ", "ご飯もの"));
  }

  @Test
  void anApprovedClusterWidensTheSearch() throws IOException {
    showCorpus("一,月見草、塩\n二,月見草、塩\n三,月見草、塩\n四,つきみそう、塩\n五,つきみそう、塩\n六,米、塩\n");
    ui.follow("Ingredients");
    ui.awaitText("To review (1)");
    ui.settle();
    ui.type(SWT.CR);
    ui.awaitText("To review (0)");
    ui.follow("Corpus");
    ui.fill("Search", "つきみそう");
    ui.awaitText("5 of 6 recipes");
  }
}
