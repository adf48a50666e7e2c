package org.ajimi.ui.tests;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLayout;
import org.ajimi.dictionary.DictionaryRows;
import org.ajimi.fixtures.TinyBase;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.MatrixView;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TabBar;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

/**
 * Opens every tab of a large project and does its main job, for releng/benchmark/window-tour. It
 * prints each step's time until no job is left, and its longest stall. It is not among the tests.
 */
class WindowTour {
  private static final int FREEZE_MILLIS = 100;

  private final Driver ui = Driver.window();
  private final Watchdog watchdog = new Watchdog(ui.display());
  private final Path folder = Path.of(System.getProperty("ajimi.work"));
  private final Project project = Project.openOrCreate(folder.resolve("project"));
  private TourMaterial material;

  @Test
  void tour() {
    WorkersTest.allowWorkers();
    var corpus = new Corpus(project);
    ImportRecipes.run(
        corpus, ImportRequest.of(Path.of(System.getProperty("ajimi.corpus"))), Progress.NONE);
    material = TourMaterial.of(corpus, folder);
    System.out.println(
        "| Step | Result (ms) | Longest stall (ms) | Of it, CPU | Of it, collecting garbage | Where |");
    System.out.println("| --- | ---: | ---: | ---: | ---: | --- |");
    try (watchdog) {
      corpus();
      campaign();
      duplicates();
      dishes();
      ingredients();
      study();
      models();
      step("Dark theme", () -> ui.prefer("Theme", "Dark"));
      step("Welcome page", () -> ui.choose("Welcome"), "Recent projects");
      step("Close the project", () -> ui.show(Optional.empty(), Workspace.WELCOME));
    }
  }

  private void corpus() {
    step(
        "Corpus: open, and build the index", () -> ui.show(Optional.of(project), Workspace.CORPUS));
    step("Corpus: search", () -> ui.fill("Search", "卵"), " of ");
    step("Corpus: last match", () -> select(0, Integer.MAX_VALUE));
    step("Corpus: overview", () -> ui.follow("Overview"));
    ui.follow("Recipes");
  }

  private void campaign() {
    step("Label: open", () -> ui.follow("Label"), "No campaign yet");
    step("Label: the dialog for a campaign", () -> ui.press("Start from a file…"));
    ui.fill("pilot", "pairs");
    ui.fill("names", "a,b,c");
    ui.fill("a table of recipe", material.pairs().toString());
    step("Label: start it, a pair for each recipe", () -> ui.press("Start"), "Who is labelling?");
    TourMaterial.answer(project, "pairs");
    label("Label");
    step("Label: agreement", () -> ui.follow("Agreement"), "Disagreements (");
    MatrixView matrix = ui.find(MatrixView.class, any -> true);
    Rectangle cell = ui.read(() -> matrix.bounds(0));
    step(
        "Label: a cell's items",
        () -> ui.click(matrix, new Point(cell.x + 2, cell.y + 2)),
        "a: Exact");
    step("Label: progress", () -> ui.follow("Progress"), "Label mix");
    step("Label: adjudication queue", () -> ui.follow("Adjudicate"), "in the queue");
    step("Label: a decision", () -> ui.type('1'));
    step("Label: manage", () -> ui.follow("Manage"), "Backups");
  }

  private void label(String what) {
    step(what + ": first item", () -> ui.press("c"), "0 of");
    step(what + ": an answer", () -> ui.type('1'));
    ui.press("Stop labelling");
  }

  private void duplicates() {
    step("Duplicates: open, and find bursts", () -> ui.follow("Duplicates"), "Find the copies");
    step("Duplicates: scan", () -> ui.press("Scan"), "pairs: ");
    ChartCanvas histogram = ui.find(ChartCanvas.class, any -> true);
    step(
        "Duplicates: a band's pairs",
        () -> ui.click(histogram, new Point(200, 40)),
        "pairs: similarity");
    step("Detector: open", () -> ui.follow("Detector"), "Learn from the labels");
    String labels = material.labels().toString();
    step("Detector: the dialog", () -> ui.press("Compare classifiers…"));
    ui.fill("instead of all", labels);
    ui.enter("Feature sets", "text_similarity, morpheme_change");
    step("Detector: compare on 500 labels", () -> ui.press("Compare"), "Mistakes of");
    ui.press("Train a detector…");
    ui.fill("instead of all", labels);
    ui.fill("default ones", "text_similarity");
    step("Detector: train", () -> ui.press("Train"));
    ui.follow("Verdicts");
    ui.press("Judge the candidates…");
    step("Verdicts: judge the scan", () -> ui.press("Judge"), "All pairs");
  }

  private void dishes() {
    Path names = material.names();
    for (DictionaryKind kind : DictionaryKind.values()) {
      var file = new DictionaryFile(project, kind);
      file.apply(
          new DictionaryImport(
                  DictionaryRows.read(names, DictionaryLayout.HEADED), file.read(), false)
              .edit());
    }
    step(
        "Dishes: open, with a name for every two recipes",
        () -> ui.follow("Dictionary"),
        "If you accept");
    step("Dishes: accept a candidate", () -> ui.type('a'), "since opening");
    step("Dishes: variants", () -> ui.type('2'));
    step("Dishes: names", () -> ui.type('3'), "If you remove");
    step("Dishes: remove a name", () -> ui.type('x'), "Saved: Remove");
    step("Dishes: the dialog for a name", () -> ui.type('v'), "Variant of");
    step("Dishes: type in it", () -> ui.enter("Variant of", "カ"));
    ui.press("Cancel");
    step("Dishes: filter the names", () -> ui.fill("Filter names", "カ"));
    step("Dishes: titles without one", () -> ui.follow("Without a dish"));
  }

  private void ingredients() {
    step(
        "Ingredients: find clusters",
        () -> {
          ui.follow("Ingredients");
          if (ui.text().contains("Gather the ingredient names")) {
            ui.press("Find clusters");
          }
        },
        "To review (");
    step("Ingredients: merge a cluster", () -> ui.type(SWT.CR), "Saved: ");
    int views = ui.read(ui.all(Combo.class).get(0)::getItemCount);
    step("Ingredients: every name", () -> ui.pick(ui.all(Combo.class).get(0), views - 2));
    step("Ingredients: the dictionary", () -> ui.pick(ui.all(Combo.class).get(0), views - 1));
  }

  private void study() {
    String titles = material.titles().toString();
    step("Evaluate: open", () -> ui.follow("Evaluate"), "No study yet");
    ui.press("Start a study…");
    ui.fill("pilot", "titles");
    ui.fill("names", "a,b,c");
    ui.enter("Tables of recipe, system, text", titles);
    ui.enter("Recipes", "0");
    step("Evaluate: start a study of every 50th recipe", () -> ui.press("Start"), "Hidden");
    TourMaterial.answer(project, "titles");
    ui.press("Go to Label");
    label("Rating");
    ui.follow("Evaluate");
    ui.press("Close the study…");
    step("Evaluate: results", () -> ui.press("Close and reveal"), "listed");
    TabBar boards = ui.all(TabBar.class).get(1);
    for (Control tab : ui.read(boards::getChildren)) {
      step("Results: " + ui.read(((Label) tab)::getText), () -> ui.click(tab, new Point(3, 3)));
    }
    ui.chord(SWT.CTRL, SWT.PAGE_DOWN);
    ui.press("Score a table of titles…");
    ui.enter("Tables, one to a line", titles);
    step("Evaluate: metrics", () -> ui.press("Score"), "listed");
    step("Evaluate: forms", () -> ui.follow("Forms"), "The title to rate");
    step("Evaluate: edit a form", () -> ui.press("Down"), "not saved");
  }

  private void models() {
    step("Models: open", () -> ui.follow("Models"), "Train a model");
    step("Models: the dialog for a run", () -> ui.press("New run…"));
    ui.fill("such as first", "tiny");
    Combo bases = ui.find(Combo.class, combo -> (combo.getStyle() & SWT.READ_ONLY) == 0);
    String base = TinyBase.bert(folder.resolve("base")).toString();
    ui.run(() -> bases.setText(base));
    ui.tick("Advanced settings");
    ui.enter("Layers (0: all)", "0");
    ui.enter("Epochs", "1");
    ui.enter("Least reports", String.valueOf(material.reportsOfTheTop()));
    step("Models: train a tiny base on 400 recipes", () -> ui.press("Start"), "tiny: ");
    step("Models: compare", () -> ui.follow("Compare"), "held-out recipes");
    step("Models: playground", () -> ui.follow("Playground"));
    ui.fill("肉じゃが", "親子丼");
    step("Models: suggest titles", () -> ui.press("Suggest titles"));
    step("Models: kitchen", () -> ui.follow("Kitchen"));
    Text box = ui.find(Text.class, text -> (text.getStyle() & SWT.MULTI) != 0);
    step(
        "Models: pick ingredients",
        () -> {
          ui.run(() -> box.setText("人参、牛肉、卵、玉ねぎ、バナナ"));
          ui.find(Button.class, button -> button.getText().equals("牛肉"));
        });
    ui.follow("Picking sweep");
    ui.press("Run the sweep…");
    ui.enter("Most recipes to hold out", "200");
    step("Models: sweep 200 recipes", () -> ui.press("Run"), "names added");
  }

  private void select(int table, int row) {
    RowTable<?> rows = ui.all(RowTable.class).get(table);
    ui.run(() -> rows.select(row));
  }

  private void step(String name, Runnable action) {
    step(name, action, "");
  }

  private void step(String name, Runnable action, String result) {
    watchdog.take();
    long start = System.nanoTime();
    action.run();
    if (!ui.text().contains(result)) {
      ui.awaitText(result);
      ui.markBusy();
    }
    ui.settle();
    Watchdog.Stall stall = watchdog.take();
    System.out.printf(
        "| %s | %,.0f | %,.0f | %,.0f | %,d | %s |%n",
        name,
        Math.max(stall.millis(), (ui.idleSince() - start) / 1e6),
        stall.millis(),
        stall.cpuMillis(),
        stall.gcMillis(),
        stall.millis() > FREEZE_MILLIS ? stall.place() : "");
  }
}
