package org.ajimi.dictionary.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionarySnapshot;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes and withdraws "never merge" decisions. */
public abstract class SeparateCommand extends EditCommand {

  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = {"One name.", "一方の名前。"})
  String one = "";

  @Parameters(
      index = "1",
      paramLabel = "OTHER",
      description = {"The other.", "もう一方の名前。"})
  String another = "";

  @Option(
      names = "--lift",
      description = {"Take the ruling back.", "この指定を解除します。"})
  boolean lift;

  @Override
  DictionaryEdit edit(DictionarySnapshot present) {
    return lift ? DictionaryEdit.allowMerging(one, another) : DictionaryEdit.separate(one, another);
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes separate")
  @Command(
      description = {"Rules that two dish names are never merged.", "2 つの料理名を統合しないよう指定します。"},
      footer = "  ajimi dishes separate カレー カレイ")
  public static final class Dishes extends SeparateCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients separate")
  @Command(
      description = {"Rules that two ingredient names are never merged.", "2 つの材料名を統合しないよう指定します。"},
      footer = "  ajimi ingredients separate 有塩バター 無塩バター")
  public static final class Ingredients extends SeparateCommand {}
}
