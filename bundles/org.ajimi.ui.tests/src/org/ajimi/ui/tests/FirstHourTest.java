package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.help.Manual;
import org.ajimi.ui.support.KeyBindings;
import org.ajimi.ui.support.UserSettings;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.ShortcutKey;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Sash;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class FirstHourTest extends WindowTest {
  @Test
  void theWelcomePageLeadsBackToWhereARecentProjectWasLeft() {
    showSample(Workspace.LABEL);
    ui.follow("Progress");
    ui.choose("Close Project");
    ui.awaitText("Welcome to Ajimi");
    assertEquals(Optional.empty(), ui.read(ui.workspace()::lastProject));

    ui.follow(folder.getFileName().toString());
    ui.awaitText("Label mix");
    assertEquals(Optional.of(folder), ui.read(ui.workspace()::lastProject));
  }

  @Test
  void theWelcomePageClosesNoProjectAndOffersToOpenAPackage() {
    Project project = showSample(Workspace.CORPUS);
    ui.choose("Welcome");
    ui.press("Open a package…");
    ui.awaitText("ajimi-projects. A newer package");
    ui.press("Cancel");
    assertEquals(Optional.of(project), ui.read(ui.workspace()::project));
  }

  @Test
  void aDraggedSashStaysAndIsSavedWithoutClosing() {
    showSample(Workspace.LABEL);
    ui.follow("Agreement");
    SashForm split = ui.find(SashForm.class, any -> true);
    Sash sash = ui.find(Sash.class, any -> any.getParent() == split);
    ui.run(
        () -> {
          var drag = new Event();
          drag.setBounds(sash.getBounds());
          drag.x -= 100;
          sash.notifyListeners(SWT.Selection, drag);
        });
    Point at = ui.read(sash::getLocation);
    int[] dragged = ui.read(split::getWeights);
    assertTrue(dragged[0] < 400, Arrays.toString(dragged));

    ui.run(() -> ui.workspace().restyle(ui.workspace().widgets()));
    ui.settle();
    assertEquals(
        at.x,
        ui.read(ui.find(Sash.class, any -> (any.getStyle() & SWT.VERTICAL) != 0)::getLocation).x,
        3);
    Path home = ui.workspace().settings().file().getParent();
    ui.await(
        "the settings file",
        () ->
            new UserSettings(home)
                .numbers("sash agreement-tab", 2)
                .filter(kept -> kept[0] == dragged[0])
                .isPresent());
  }

  @Test
  void theKeysTurnPerspectivesAndTabs() {
    showSample(Workspace.CORPUS);
    ui.chord(SWT.CTRL, '2');
    ui.awaitText("burst posters");
    ui.chord(SWT.CTRL, SWT.PAGE_DOWN);
    ui.awaitText("Clean the corpus of its copies");
  }

  @Test
  void theListOfShortcutsHasTheMenusKeysAndTheViews() {
    showSample(Workspace.CORPUS);
    ui.chord(SWT.CTRL, '/');
    ui.awaitText("Keyboard shortcuts");
    RowTable<?> list = ui.find(RowTable.class, any -> true);
    int bindings = KeyBindings.of(ui.workspace().model()).size();
    assertEquals(bindings + ShortcutKey.values().length, ui.read(list::size));
    ui.fill("Find a shortcut", "ctrl+q");
    assertTrue(ui.read(() -> list.row(0)).orElseThrow().toString().contains("Quit"));
    ui.fill("Find a shortcut", "ctrl+y");
    assertTrue(ui.read(() -> list.row(0)).orElseThrow().toString().contains("Redo"));
  }

  @Test
  void everyListedKeyIsBoundInSomeView() throws IOException {
    var sources = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of(".."))) {
      for (Path file :
          files.filter(it -> it.toString().matches(".*\\.ui(\\.items)?/src/.*\\.java")).toList()) {
        sources.append(Files.readString(file));
      }
    }
    Predicate<ShortcutKey> bound =
        key -> Pattern.compile("\\bShortcutKey\\." + key + "(,|\\.in\\()").matcher(sources).find();
    assertEquals(List.of(), Stream.of(ShortcutKey.values()).filter(bound.negate()).toList());
  }

  @Test
  void aboutNamesTheVersions() {
    ui.choose("About Ajimi");
    ui.find(Text.class, text -> text.getText().matches("(?s)Ajimi \\d+\\.\\d+.*Java \\d+.*"));
  }

  @Test
  void everyLinkAndPictureOfTheManualLeadsSomewhere() throws IOException {
    Manual.write(folder);
    assertTrue(Files.readString(folder.resolve("docs/campaigns.html")).contains("<table>"));
    Pattern link = Pattern.compile("(?:href|src)=\"([^\":#]*\\.(?:html|png))(?:#([^\"]*))?\"");
    List<String> broken = new ArrayList<>();
    for (String role : List.of("annotating", "researching", "evaluating")) {
      Path page = folder.resolve("docs/" + role + ".html");
      for (MatchResult found : link.matcher(Files.readString(page)).results().toList()) {
        Path target = page.resolveSibling(found.group(1));
        if (!Files.exists(target)
            || found.group(2) != null
                && !Files.readString(target).contains("id=\"" + found.group(2) + "\"")) {
          broken.add(role + ": " + found.group());
        }
      }
    }
    assertEquals(List.of(), broken);
  }

  @Test
  void theWatchdogSeesAStallAndTellsWaitingFromWork() {
    try (var watchdog = new Watchdog(ui.display())) {
      ui.run(
          () -> new CompletableFuture<>().completeOnTimeout("", 400, TimeUnit.MILLISECONDS).join());
      ui.settle();
      Watchdog.Stall stall = watchdog.take();
      assertTrue(stall.place().contains("FirstHourTest.java"), stall.toString());
      assertTrue(stall.cpuMillis() < stall.millis() / 2, stall.toString());
    }
  }
}
