package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaigns;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.fixtures.TinyBase;
import org.ajimi.generation.runs.RunState;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.RowTable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModelsTest extends WindowTest {
  private static final List<String> DISHES = List.of("肉じゃが", "親子丼");
  private static final List<String> INGREDIENTS =
      List.of("じゃがいも 人参 牛肉 しらたき 絹さや", "鶏肉 卵 ご飯 三つ葉 玉ねぎ");

  private Project project;
  private TrainingRuns runs;
  private Path base;

  @BeforeEach
  void showCorpus() throws IOException {
    WorkersTest.allowWorkers();
    base = TinyBase.bert(folder.resolve("base"));
    var random = new Random(1);
    Supplier<String> noise = () -> new String(random.ints(12, 'あ', 'ん').toArray(), 0, 12);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      ObjectNode recipe =
          Json.object()
              .put("id", "r" + i)
              .put("title", "簡単" + DISHES.get(i % 2))
              .put("summary", noise.get());
      Stream.of(INGREDIENTS.get(i % 2).split(" ")).forEach(recipe.putArray("ingredients")::add);
      recipe.putArray("steps").add(noise.get());
      lines.add(recipe.toString());
    }
    project = Project.openOrCreate(folder.resolve("project"));
    runs = new TrainingRuns(project, Services.NONE);
    add(lines);
    ui.show(Optional.of(project), Workspace.MODELS);
  }

  private void add(List<String> lines) throws IOException {
    Path file = Files.write(folder.resolve("recipes.jsonl"), lines);
    ImportRecipes.run(new Corpus(project), ImportRequest.of(file), Progress.NONE);
  }

  @Test
  void aRunGoesFromTheFormToTitlesAndABlindStudy() throws IOException {
    ui.press("New run…");
    ui.awaitText("You can go on with a base in a folder.");
    fillForm("first", "0");
    ui.awaitText("The epochs must be from 1 to 10000.");
    ui.enter("Epochs", "２");
    ui.enter("Learning rate", "5e-3");
    ui.awaitText("48 recipes and");
    ui.press("Start");
    awaitState("first", RunState.FINISHED);
    assertEquals(5e-3, runs.get("first").plan().schedule().rate());
    assertEquals(2, runs.get("first").curve().orElseThrow().checks().size());
    awaitProse("Real: 簡単");
    awaitProse("Learning rate 0.005");

    ui.press("Write for a file…");
    Path titles = folder.resolve("titles.csv");
    ui.fill(
        "a table",
        Files.writeString(folder.resolve("drafts.csv"), "id,dish,summary\nd1,親子丼,ふわふわ\n")
            .toString());
    ui.fill("titles.csv", titles.toString());
    ui.press("Write");
    assertTrue(Files.readString(titles).contains("d1,first,親子丼,"));

    ui.follow("Playground");
    ui.press("Suggest titles");
    awaitProse("nothing to write a title from");
    ui.fill("肉じゃが", "親子丼");
    ui.press("Suggest titles");
    awaitProse("1   ");
    awaitProse("親子丼");

    ui.follow("Compare");
    ui.awaitText("Scored on 6 held-out recipes");
    // Three baselines, and the run with and without its guard.
    assertEquals(5, ui.read(ui.all(RowTable.class).get(0)::size));
    ui.press("Blind study…");
    ui.fill("round1", "round1");
    ui.fill("names between commas", "a");
    ui.press("Start");
    ui.awaitText("No view, export or package names a system");
    assertEquals(List.of("round1"), Campaigns.names(project.work()));
  }

  @Test
  void trainingStopsResumesAndOutlivesACrash() {
    ui.press("New run…");
    fillForm("long", "10000");
    ui.enter("Patience", "0");
    ui.tick("Only add to the queue, and train later");
    ui.press("Start");
    ui.press("Hold");
    awaitState("long", RunState.STOPPED);
    ui.press("Resume");
    awaitStepPast(0);
    ui.press("Stop");
    awaitState("long", RunState.STOPPED);

    long stopped = step();
    ui.press("Resume");
    ui.run(() -> ui.workspace().restyle(ui.workspace().widgets()));
    awaitStepPast(stopped);
    ProcessHandle.current()
        .children()
        .filter(child -> child.info().command().orElse("").endsWith("/java"))
        .forEach(ProcessHandle::destroyForcibly);
    awaitState("long", RunState.FAILED);
    ui.find(Text.class, text -> text.getText().contains("The log is"));

    ui.press("Resume");
    awaitState("long", RunState.RUNNING);
    ui.show(Optional.empty(), Workspace.MODELS);
    awaitState("long", RunState.STOPPED);

    ui.show(Optional.of(Project.open(project.folder())), Workspace.MODELS);
    ui.press("Delete…");
    assertEquals(1, runs.all().size());
    ui.press("Delete");
    ui.awaitText("Train a model that writes");
    assertEquals(List.of(), runs.all());
  }

  @Test
  void anExperimentQueuesARunForEachArchitectureAndInput() {
    ui.press("Experiment…");
    ui.tick("RoBERTa2RoBERTa");
    ui.tick("RoBERTaShare");
    chooseBase();
    ui.tick("Only add to the queue, and train later");
    ui.awaitText("6 runs in all");
    ui.press("Start");
    assertEquals(6, ui.read(ui.find(RowTable.class, table -> true)::size));
    assertEquals(RunState.QUEUED, runs.get("experiment-bertshare-dish").status().state());
  }

  @Test
  void theKitchenPicksAndWritesForWhatTheCookKeeps() {
    ui.follow("Kitchen");
    ui.press("Train one…");
    fillForm("steps", "1");
    ui.enter("Target length", "8");
    ui.press("Start");
    awaitState("steps", RunState.FINISHED);
    ui.press("Try it");

    Text box = ui.find(Text.class, text -> (text.getStyle() & SWT.MULTI) != 0);
    ui.run(() -> box.setText("人参、しらたこ、牛肉、絹さや、卵、じゃが"));
    ui.press("じゃがいも");
    ui.press("Use しらたき");
    assertEquals("人参、しらたき、牛肉、絹さや、卵、じゃがいも、", ui.read(box::getText));
    ui.find(Button.class, it -> it.getText().equals("しらたき") && it.getSelection());
    assertEquals("簡単肉じゃが", recipesShown().get(0).title());
    ui.tick("人参");
    ui.awaitText("You dropped it.");
    ui.press("Write the steps");
    awaitProse("Not used: ");
    assertTrue(prose().contains("しらたき"), prose());
    assertFalse(prose().contains("人参"), prose());

    ui.run(() -> box.setText("じゃがいも、人参、牛肉、鶏もも肉、たまご、冷やご飯"));
    ui.awaitText("Lacks: ");
    ui.find(Button.class, it -> it.getText().equals("たまご"));
    RowTable<?> proposals = ui.find(RowTable.class, table -> table.size() == 2);
    for (int row = 0; row < 2; row++) {
      int chosen = row;
      ui.run(() -> proposals.select(chosen));
      boolean bowl = recipesShown().get(0).title().equals("簡単親子丼");
      ui.awaitText(bowl ? "Uses: 鶏もも肉, たまご, 冷やご飯" : "Uses: じゃがいも, 人参, 牛肉");
      ui.find(Button.class, it -> it.getText().equals("たまご") && it.getSelection() == bowl);
      ui.press("Write the steps");
      awaitProse(bowl ? "三つ葉" : "しらたき");
      assertFalse(prose().contains(bowl ? "牛肉" : "卵"), prose());
    }
  }

  @Test
  void theSweepIsCharted() throws IOException {
    // Lists that are all alike would leave the index with the held-out ones.
    List<String> names = new ArrayList<>(List.of(String.join(" ", INGREDIENTS).split(" ")));
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      Collections.shuffle(names, new Random(i));
      ObjectNode recipe = Json.object().put("id", "mixed" + i).put("title", "煮物");
      names.subList(0, 5).forEach(recipe.putArray("ingredients")::add);
      lines.add(recipe.toString());
    }
    add(lines);
    ui.follow("Picking sweep");
    ui.press("Run the sweep…");
    ui.press("Run");
    ui.awaitText("held-out recipes with 3 names added");
    assertEquals(1, ui.all(ChartCanvas.class).size());
  }

  private void fillForm(String name, String epochs) {
    ui.fill("such as first", name);
    chooseBase();
    ui.fill("all cores", "1");
    ui.enter("Epochs", epochs);
  }

  private void chooseBase() {
    Combo bases = ui.find(Combo.class, combo -> (combo.getStyle() & SWT.READ_ONLY) == 0);
    ui.run(() -> bases.setText(base.toString()));
    ui.tick("Advanced settings");
    ui.enter("Layers (0: all)", "0");
  }

  private String prose() {
    return ui.read(
        () ->
            ui.all(StyledText.class).stream()
                .map(StyledText::getText)
                .collect(Collectors.joining("\n")));
  }

  private void awaitProse(String part) {
    ui.await(part, () -> prose().contains(part));
  }

  private void awaitState(String name, RunState state) {
    ui.await(
        name + " to be " + state,
        () ->
            runs.find(name).map(TrainingRun::status).filter(it -> it.state() == state).isPresent());
  }

  private long step() {
    return runs.get("long").curve().map(LearningCurve::step).orElse(0L);
  }

  private void awaitStepPast(long step) {
    ui.await("a step", () -> step() > step);
  }
}
