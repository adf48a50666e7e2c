package org.ajimi.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.ajimi.core.OutputGuard;
import org.ajimi.core.Progress;
import org.ajimi.project.Project;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;
import org.ajimi.ui.widgets.FileDialogs;

/** Asks where to save something, writes it in the background, and says so. */
public final class ExportDialogs {
  /** Writes the file. */
  public interface ExportWriter {
    void to(Path file, Progress progress);
  }

  private ExportDialogs() {}

  public static void table(Workspace workspace, String name, ExportWriter writer) {
    table(workspace, name, List.of(), writer);
  }

  /** The inputs are the user's files that the rows came from, which it refuses to replace. */
  public static void table(
      Workspace workspace, String name, List<Path> inputs, ExportWriter writer) {
    FileDialogs.table(workspace.shell(), name)
        .ifPresent(file -> write(workspace, file, inputs, writer));
  }

  /** The writer gives the message that says what it wrote. */
  public static void tableWithMessage(
      Workspace workspace, String name, BiFunction<Path, Progress, String> writer) {
    FileDialogs.table(workspace.shell(), name)
        .ifPresent(file -> writeWithMessage(workspace, file, List.of(), writer));
  }

  public static void sheet(Workspace workspace, String name, Function<Progress, Sheet> rows) {
    sheet(workspace, name, List.of(), rows);
  }

  public static void sheet(
      Workspace workspace, String name, List<Path> inputs, Function<Progress, Sheet> rows) {
    table(
        workspace,
        name,
        inputs,
        (file, progress) -> {
          Sheet sheet = rows.apply(progress);
          TableWriter.write(file, sheet.columns(), sheet.rows());
        });
  }

  /** For a dialog in which the output is typed. */
  public static OutputGuard outputs(Workspace workspace, List<Path> inputs) {
    return new OutputGuard(inputs, workspace.project().map(Project::folder));
  }

  public static void write(Workspace workspace, Path file, ExportWriter writer) {
    write(workspace, file, List.of(), writer);
  }

  private static void write(
      Workspace workspace, Path file, List<Path> inputs, ExportWriter writer) {
    writeWithMessage(
        workspace,
        file,
        inputs,
        (checked, progress) -> {
          writer.to(checked, progress);
          return say("Wrote %s.", "%s に書き出しました。", file);
        });
  }

  private static void writeWithMessage(
      Workspace workspace,
      Path file,
      List<Path> inputs,
      BiFunction<Path, Progress, String> writer) {
    OutputGuard outputs = outputs(workspace, inputs);
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Writing %s", "%s を書き出し中", file.getFileName()),
            progress -> writer.apply(outputs.check(file), progress),
            workspace::showStatus);
  }
}
