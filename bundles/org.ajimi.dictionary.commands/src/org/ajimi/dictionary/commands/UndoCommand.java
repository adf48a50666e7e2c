package org.ajimi.dictionary.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryFile;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

/** Takes back the last edit, whether a command or the window made it. */
public abstract class UndoCommand extends DictionaryCommand {

  @Override
  protected void run(DictionaryFile dictionary, Terminal terminal) {
    report(dictionary.undo(), terminal);
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes undo")
  @Command(
      description = {"Takes back the last edit of the dish dictionary.", "料理名辞書の直前の編集を取り消します。"},
      footer = "  ajimi dishes undo")
  public static final class Dishes extends UndoCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients undo")
  @Command(
      description = {
        "Takes back the last edit of the ingredient dictionary.",
        "材料名辞書の直前の編集を取り消します。"
      },
      footer = "  ajimi ingredients undo")
  public static final class Ingredients extends UndoCommand {}
}
