package org.ajimi.dictionary.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.Vocabulary;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes and lifts "never merge" rulings. */
public abstract class SeparateCommand extends EditCommand {

  @Parameters(index = "0", paramLabel = "NAME", description = "One name.")
  String one = "";

  @Parameters(index = "1", paramLabel = "OTHER", description = "The other.")
  String another = "";

  @Option(names = "--lift", description = "Take the ruling back.")
  boolean lift;

  SeparateCommand(DictionaryKind kind) {
    super(kind);
  }

  @Override
  Edit edit(Vocabulary present) {
    return lift ? Edit.allowMerging(one, another) : Edit.separate(one, another);
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes separate")
  @Command(
      description = "Rules that two dish names are never merged.",
      footer = "  ajimi dishes separate カレー カレイ")
  public static final class Dishes extends SeparateCommand {
    public Dishes() {
      super(DictionaryKind.DISHES);
    }
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients separate")
  @Command(
      description = "Rules that two ingredient names are never merged.",
      footer = "  ajimi ingredients separate 有塩バター 無塩バター")
  public static final class Ingredients extends SeparateCommand {
    public Ingredients() {
      super(DictionaryKind.INGREDIENTS);
    }
  }
}
