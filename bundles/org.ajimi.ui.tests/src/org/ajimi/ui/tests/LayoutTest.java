package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.dishes.DishEditPreview;
import org.ajimi.sample.SampleProject;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.layout.PartStacks;
import org.ajimi.ui.layout.PerspectiveLayout;
import org.ajimi.ui.support.UserSettings;
import org.ajimi.ui.widgets.MatrixView;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LayoutTest extends WindowTest {
  private static final List<String> LEAD =
      List.of("Label", "Agreement", "Progress", "Adjudicate", "Manage");

  @AfterEach
  void reset() {
    for (String perspective :
        List.of(Workspace.CORPUS, Workspace.DUPLICATES, Workspace.LABEL, Workspace.DICTIONARY)) {
      ui.run(() -> ui.workspace().goTo(perspective));
      ui.settle();
      ui.choose("Reset the Perspective");
    }
  }

  /** The tabs of each stack that shows, from left to right. */
  private List<List<String>> stacks() {
    return ui.read(
        () ->
            ui.all(CTabFolder.class).stream()
                .sorted(Comparator.comparingInt(folder -> folder.toDisplay(0, 0).x))
                .map(folder -> Stream.of(folder.getItems()).map(CTabItem::getText).toList())
                .toList());
  }

  @Test
  void viewsStandSideBySideAreMaximisedAndResetWithoutBeingRebuilt() {
    showSample(Workspace.DUPLICATES);
    ui.awaitText("pairs: similarity 0.5 or more");
    PageView page = ui.find(PageView.class, any -> true);
    ui.choose("Move to the Side");
    assertEquals(
        List.of(List.of("Groups", "Detector", "Verdicts"), List.of("Candidates")), stacks());
    ui.awaitText("Clean the corpus of its copies");

    ui.choose("Maximise or Restore");
    assertEquals(List.of(List.of("Candidates")), stacks());
    ui.choose("Maximise or Restore");
    assertEquals(2, stacks().size());

    Path home = ui.workspace().settings().file().getParent();
    ui.await(
        "the saved layout",
        () ->
            new UserSettings(home)
                .get("layout " + Workspace.DUPLICATES)
                .orElse("")
                .endsWith("[ 5000 org.ajimi.view.candidates ] )"));

    ui.choose("Reset the Perspective");
    assertEquals(List.of(List.of("Candidates", "Groups", "Detector", "Verdicts")), stacks());
    assertTrue(ui.read(page::isVisible));
    ui.find(Button.class, button -> button.getText().equals("Export pairs…"));
  }

  @Test
  void theLeadsViewsAreUnrenderedWhileSomeoneLabels() {
    showSample(Workspace.LABEL);
    ui.follow("Agreement");
    ui.choose("Move to the Side");
    ui.awaitText("Disagreements");
    ui.press(SampleProject.VISITOR);
    ui.awaitText("0 of 90 labelled");
    ui.settle();
    assertEquals(List.of(List.of("Label")), stacks());
    assertEquals(
        List.of(Workspace.LABEL_VIEW),
        ui.read(
            () ->
                PartStacks.within(ui.workspace().perspective(), MPart.class).stream()
                    .filter(part -> part.getWidget() != null)
                    .map(MPart::getElementId)
                    .toList()));

    ui.choose("Reset the Perspective");
    ui.chord(SWT.MOD1, 'r');
    assertEquals(List.of(List.of("Label")), stacks());
    ui.type('1');
    ui.awaitText("1 of 90 labelled");
    ui.press("Stop labelling");
    assertEquals(List.of(LEAD), stacks());
  }

  @Test
  void aSavedLayoutOutlastsAddedAndRemovedViewsAndAnyDamage() {
    showSample(Workspace.LABEL);
    PerspectiveLayout layout =
        ui.read(() -> new PerspectiveLayout(ui.workspace().perspective(), id -> Optional.empty()));
    String saved =
        "( h 1 [ 3 org.ajimi.view.label org.ajimi.view.manage ] [ 2 com.example.gone ] [ 7 org.ajimi.view.progress ] )";
    ui.run(() -> layout.apply(saved));
    ui.settle();
    assertEquals(
        List.of(List.of("Label", "Manage", "Agreement", "Adjudicate"), List.of("Progress")),
        stacks());

    for (int seed = 0; seed < 25; seed++) {
      var random = new Random(seed);
      List<String> words = new ArrayList<>(List.of(saved.split(" ")));
      words.set(random.nextInt(words.size()), words.get(random.nextInt(words.size())));
      String damaged = String.join(" ", words.subList(0, words.size() - random.nextInt(2)));
      ui.run(() -> layout.apply(damaged));
      assertEquals(
          LEAD.stream().sorted().toList(),
          stacks().stream().flatMap(List::stream).sorted().toList(),
          damaged);
    }
  }

  @Test
  void aRecipeChosenInAnotherPerspectiveShowsInTheRecipeView() {
    showSample(Workspace.DICTIONARY);
    ui.awaitText("If you accept");
    ui.choose("Show the Recipe View");
    RowTable<?> preview =
        ui.find(
            RowTable.class,
            rows -> rows.row(0).filter(DishEditPreview.Shift.class::isInstance).isPresent());
    ui.run(() -> preview.select(0));
    String title = ((DishEditPreview.Shift) ui.read(preview::selection).orElseThrow()).title();
    assertEquals(title, recipesShown().get(0).title());
    ui.follow("Corpus");
    ui.awaitText("285 recipes");
    ui.settle();
    List<Recipe> first = recipesShown();
    ui.chord(SWT.MOD1, SWT.PAGE_DOWN);
    ui.chord(SWT.MOD1, SWT.PAGE_DOWN);
    ui.run(() -> ui.workspace().restyle(ui.workspace().widgets()));
    ui.follow("Recipe");
    assertEquals(first, recipesShown());
    ui.follow("Dictionary");
    ui.follow("Recipe");
    ui.choose("Maximise or Restore");
    assertEquals(List.of(List.of("Recipe")), stacks());
    ui.press("Close");
    assertEquals(List.of(List.of("Dishes", "Ingredients")), stacks());
  }

  @Test
  void theRecipeViewFollowsAListWhileItHasTheKeyboardItself() {
    showSample(Workspace.CORPUS);
    assertFalse(recipesShown().get(0).toString().contains("カレー"));
    ui.follow("Recipe");
    ui.fill("Search", "カレー");
    ui.await("a curry", () -> ui.recipesInFront().toString().contains("カレー"));
  }

  @Test
  void aClickedButtonLeavesTheKeyboardInItsOwnView() {
    showSample(Workspace.DICTIONARY);
    ui.follow("Ingredients");
    ui.choose("Move to the Side");
    ui.awaitText("If you accept");
    for (CTabFolder stack : ui.all(CTabFolder.class)) {
      Button inStack =
          ui.find(Button.class, it -> it.isEnabled() && WidgetFactory.isWithin(it, stack));
      ui.run(inStack::forceFocus);
      ui.click(inStack, new Point(3, 3));
      Control focused = ui.read(ui.display()::getFocusControl);
      assertTrue(ui.read(() -> focused != inStack && WidgetFactory.isWithin(focused, stack)));
    }
  }

  @Test
  void aDecisionShowsInTheAgreementBesideIt() {
    showSample(Workspace.LABEL);
    ui.follow("Agreement");
    ui.choose("Move to the Side");
    MatrixView before = ui.find(MatrixView.class, any -> true);
    Rectangle cell = ui.read(() -> before.bounds(0));
    ui.click(before, new Point(cell.x + 2, cell.y + 2));
    ui.follow("Adjudicate");
    recipesShown();
    ui.type('1');
    ui.find(MatrixView.class, each -> each != before && each.state().get(1) == 0);
  }

  @Test
  void textDraggedOverWithTheMouseIsCopied() {
    showSample(Workspace.CORPUS);
    Recipe recipe = recipesShown().get(0);
    PageView page = ui.find(PageView.class, any -> true);
    Point from = ui.read(() -> page.toDisplay(4, 20));
    Point to = ui.read(() -> page.toDisplay(40, page.getSize().y - 10));
    ui.execute(
        "xdotool mousemove %d %d mousedown 1 sleep 0.2 mousemove %d %d sleep 0.2 mouseup 1 key ctrl+c"
            .formatted(from.x, from.y, to.x, to.y));
    // With no window manager, a window gets the keyboard back from a dialog under the pointer.
    ui.execute("xdotool mousemove --polar 0 0");
    ui.await("the copy", () -> copied().startsWith(recipe.title() + "\n"));
    String text = ui.read(this::copied);
    Ingredient first = recipe.ingredients().get(0);
    assertTrue(text.contains("\n" + first.name() + "\t" + first.amount() + "\n"), text);
    assertTrue(
        text.endsWith(
            "\n" + recipe.steps().size() + "\t" + recipe.steps().get(recipe.steps().size() - 1)),
        text);
  }

  private String copied() {
    var clipboard = new Clipboard(ui.display());
    Object text = clipboard.getContents(TextTransfer.getInstance());
    clipboard.dispose();
    return String.valueOf(text);
  }

  @Test
  void chordsFollowTheKeyboardsLayout() {
    showSample(Workspace.CORPUS);
    try {
      ui.execute("setxkbmap fr");
      // Control with the keys that give 2 and 4 only with Shift, and then with Z and Shift+Z.
      ui.execute("xdotool key 37+11");
      ui.awaitText("burst posters");
      ui.execute("xdotool key 37+50+13");
      ui.awaitText("If you accept");
      ui.execute("xdotool key 24");
      ui.awaitText("Saved: ");
      ui.execute("xdotool key 37+25");
      ui.awaitText("Undone: ");
      ui.execute("xdotool key 37+50+25");
      ui.awaitText("Redone: ");
    } finally {
      ui.execute("setxkbmap us");
    }
  }
}
