package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.cli.FrameworkServices;
import org.ajimi.core.Recipe;
import org.ajimi.project.Project;
import org.ajimi.sample.SampleProject;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.MatrixView;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TabBar;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.junit.jupiter.api.Test;

class ScreenReaderTest extends WindowTest {
  private Project sitDown() {
    Project project = showSample(Workspace.LABEL);
    ui.follow("Label");
    ui.press(SampleProject.VISITOR);
    ui.awaitText("0 of 90 labelled");
    return project;
  }

  private ScreenReader focus() {
    return ScreenReader.on(ui, ui.read(ui.display()::getFocusControl));
  }

  private ScreenReader button(String text) {
    return ScreenReader.on(ui, ui.find(KeyButton.class, each -> each.text().equals(text)));
  }

  private static void assertContains(String part, String text) {
    assertTrue(text.contains(part), text);
  }

  @Test
  void theFocusAnnouncesEachSavedAnswerTheNextPairAndEachFailure() {
    Project project = sitDown();
    List<String> heard = focus().announcements();
    ui.type('3');
    ui.awaitText("1 of 90 labelled");
    List<Recipe> pair = recipesShown();
    assertContains(
        "Saved: Distinct\nItem 2: " + pair.get(0).title() + " / " + pair.get(1).title(),
        String.join("\n", heard));
    CampaignTeam.retire(
        Campaigns.open(project.work(), SampleProject.CAMPAIGN, new FrameworkServices()),
        SampleProject.VISITOR);
    for (int attempt = 0; attempt < 2; attempt++) {
      heard.clear();
      ui.type('1');
      ui.await("the failure", () -> !heard.isEmpty());
      assertTrue(heard.stream().allMatch(text -> text.startsWith("Not saved.")), heard.toString());
    }
  }

  @Test
  void aPairIsReadWithItsDifferencesAndAnsweredThroughItsButtons() {
    sitDown();
    ScreenReader page = ScreenReader.on(ui, ui.find(PageView.class, any -> true));
    assertEquals(ACC.ROLE_DOCUMENT, page.role());
    String later = page.children().get(1).name();
    assertContains(recipesShown().get(1).title(), later);
    assertContains("(differs: ", later);
    ScreenReader partial = button("Partial");
    assertEquals(ACC.ROLE_RADIOBUTTON, partial.role());
    assertEquals("Key 2", partial.description());
    partial.press();
    ui.awaitText("1 of 90 labelled");
    assertFalse(partial.is(ACC.STATE_CHECKED));
    ui.post('\0', SWT.ARROW_LEFT);
    ui.awaitText("Item 1 ");
    assertTrue(partial.is(ACC.STATE_CHECKED));
    assertEquals(ACC.ROLE_CHECKBUTTON, button("Flag").role());
  }

  @Test
  void aTableGivesTheRowsInViewAndAnnouncesThoseThatScrollIn() {
    showSample(Workspace.CORPUS);
    RowTable<?> table = ui.find(RowTable.class, rows -> rows.row(0).isPresent());
    ScreenReader list = ScreenReader.on(ui, table);
    assertEquals(ACC.ROLE_LIST, list.role());
    assertTrue(list.children().size() < 60);
    list.children().get(2).press();
    assertEquals(2, ui.read(table::selectedIndex));
    assertContains("ID s003. Row 3 of 285", list.selection().name());
    List<String> heard = list.children().get(list.children().size() - 1).announcements();
    ui.run(() -> table.select(284));
    ui.await("the last row", () -> String.join("\n", heard).contains("ID s285. Row 285 of 285"));
    assertTrue(list.selection().is(ACC.STATE_SELECTED));
  }

  @Test
  void tabsMatricesAndChartsAreDescribed() {
    showSample(Workspace.LABEL);
    ui.awaitText("Agreement");
    ScreenReader perspectives = ScreenReader.on(ui, ui.find(TabBar.class, any -> true));
    assertEquals(ACC.ROLE_TABFOLDER, perspectives.role());
    assertEquals("Label", perspectives.selection().name());
    perspectives.children().get(0).press();
    ui.awaitText("285 recipes");
    perspectives.children().get(2).press();
    ui.follow("Agreement");
    ScreenReader matrix = ScreenReader.on(ui, ui.find(MatrixView.class, any -> true));
    matrix.children().get(5).press();
    assertEquals("model-a ↓ Partial, model-b → Distinct: 1", matrix.selection().name());
    ui.follow("Progress");
    ScreenReader chart = ScreenReader.on(ui, ui.find(ChartCanvas.class, any -> true));
    assertEquals("Label mix", chart.name());
    ui.await("the chart", () -> !chart.description().isEmpty());
    assertContains("model-a: Exact: 15, Partial: 38, Distinct: 37", chart.description());
  }

  @Test
  void aTableCanBeAskedWhileItIsDisposed() {
    showSample(Workspace.CORPUS);
    RowTable<?> table = ui.find(RowTable.class, rows -> rows.row(0).isPresent());
    ScreenReader row = ScreenReader.on(ui, table).children().get(0);
    String[] said = {"not asked"};
    ui.run(
        () -> {
          table.getVerticalBar().addListener(SWT.Dispose, event -> said[0] = row.name());
          table.dispose();
        });
    assertEquals("", said[0]);
  }
}
