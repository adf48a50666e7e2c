package org.ajimi.cli;

import picocli.CommandLine.Option;

/**
 * A command, contributed as a declarative service and described with picocli's annotations. Each
 * {@code description} has two elements: English and Japanese. The {@code footer} is an example.
 */
public abstract class CliCommand {
  /** The service property that holds the command's name, such as "duplicates scan". */
  public static final String NAME = "ajimi.command";

  @Option(
      names = "--json",
      order = 1000,
      description = {
        "Print one JSON value on standard output, and nothing else.",
        "標準出力には JSON の値を 1 つだけ出力します。"
      })
  boolean json;

  @Option(
      names = {"-h", "--help"},
      order = 1001,
      usageHelp = true,
      description = {"Show this help.", "このヘルプを表示します。"})
  boolean help;

  /** Throws {@link org.ajimi.core.Problem} to end with its message and exit code 1. */
  protected abstract void run(Terminal terminal);
}
