package org.ajimi.cli;

import java.nio.file.Path;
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
}
