package org.ajimi.cli;

import java.nio.file.Path;
import org.ajimi.project.Project;
import picocli.CommandLine.Option;

/** The option that names the project. */
public final class ProjectOption {
  @Option(
      names = {"-p", "--project"},
      order = 999,
      paramLabel = "DIR",
      description = {"The project. The default is the current folder.", "プロジェクト。既定は現在のフォルダーです。"})
  Path folder = Path.of("");

  public Path folder() {
    return folder;
  }

  /** Whether it is left at the current folder, and that is no project. */
  public boolean namesNoProject() {
    return isDefault() && !Project.existsIn(folder);
  }

  boolean isDefault() {
    return folder.equals(Path.of(""));
  }
}
