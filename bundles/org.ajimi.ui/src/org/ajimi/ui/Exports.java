package org.ajimi.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.function.Function;
import org.ajimi.core.Progress;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;
import org.ajimi.ui.widgets.Choosers;

/** Asks where to save something, writes it in the background, and says so. */
public final class Exports {
  /** Writes the file. */
  public interface Writing {
    void to(Path file, Progress progress);
  }

  private Exports() {}

  public static void table(Workspace workspace, String name, Writing writing) {
    Choosers.table(workspace.shell(), name).ifPresent(file -> write(workspace, file, writing));
  }

  public static void sheet(Workspace workspace, String name, Function<Progress, Sheet> rows) {
    table(
        workspace,
        name,
        (file, progress) -> {
          Sheet sheet = rows.apply(progress);
          TableWriter.write(file, sheet.columns(), sheet.rows());
        });
  }

  public static void write(Workspace workspace, Path file, Writing writing) {
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Writing %s", "%s を書き出し中", file.getFileName()),
            progress -> {
              writing.to(file, progress);
              return file;
            },
            written -> workspace.tell(say("Wrote %s.", "%s に書き出しました。", written)));
  }
}
