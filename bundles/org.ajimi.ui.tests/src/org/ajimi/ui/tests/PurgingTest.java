package org.ajimi.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.Workspace;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.junit.jupiter.api.Test;

/** The window deletes and replaces only what the user has chosen. */
class PurgingTest extends WindowTest {
  @Test
  void aPurgeDeletesOnlyTheFilesThatAreTicked() throws IOException {
    showSample(Workspace.CORPUS);
    Path export = Files.writeString(folder.resolve("export.csv"), "title\n粥\n");
    ui.run(() -> ui.workspace().execute("org.ajimi.command.purge"));
    Table table = ui.find(Table.class, any -> true);
    List<TableItem> items = ui.read(() -> List.of(table.getItems()));
    assertEquals("sample/recipes.jsonl", ui.read(() -> items.get(0).getText()));
    assertFalse(ui.read(() -> items.stream().anyMatch(TableItem::getChecked)));
    ui.run(() -> items.forEach(item -> item.setChecked(item.getText().equals("export.csv"))));
    ui.tick("I understand that this cannot be undone");
    ui.press("Purge");
    ui.awaitText("Recipes remain");
    ui.press("Close");
    assertFalse(Files.exists(export));
    assertTrue(Files.exists(folder.resolve("sample/recipes.jsonl")));
  }

  @Test
  void anExportIsRefusedBeforeItReplacesTheStore() {
    showSample(Workspace.CORPUS);
    Path database = folder.resolve("database/work.mv.db");
    ui.run(
        () ->
            ExportDialogs.write(
                ui.workspace(), database, (file, progress) -> file.toFile().delete()));
    ui.awaitText("own store");
    ui.press("OK");
    assertTrue(Files.exists(database));
  }
}
