package org.ajimi.dictionary.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryFile;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

/** Repeats the last undone edit, whether a command or the window made it. */
public abstract class RedoCommand extends DictionaryCommand {

  @Override
  protected void run(DictionaryFile dictionary, Terminal terminal) {
    report(dictionary.redo(), terminal);
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes redo")
  @Command(
      description = {
        "Repeats the last undone edit of the dish dictionary.",
        "料理名辞書で取り消した編集をやり直します。"
      },
      footer = "  ajimi dishes redo")
  public static final class Dishes extends RedoCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients redo")
  @Command(
      description = {
        "Repeats the last undone edit of the ingredient dictionary.",
        "材料名辞書で取り消した編集をやり直します。"
      },
      footer = "  ajimi ingredients redo")
  public static final class Ingredients extends RedoCommand {}
}
