package org.ajimi.dictionary.commands;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.CliCommand;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionarySnapshot;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Remembers words that are no names. */
public abstract class RejectCommand extends EditCommand {

  @Parameters(
      arity = "1..*",
      paramLabel = "NAME",
      description = {"The words.", "語。"})
  List<String> names = new ArrayList<>();

  @Override
  DictionaryEdit edit(DictionarySnapshot present) {
    return DictionaryEdit.reject(names);
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes reject")
  @Command(
      description = {
        "Rejects words as dish names, so that they are never suggested again.",
        "料理名ではない語として却下し、以後は提案しません。"
      },
      footer = "  ajimi dishes reject フライパン 簡単")
  public static final class Dishes extends RejectCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients reject")
  @Command(
      description = {
        "Rejects words as ingredient names, so that they are never suggested again.",
        "材料名ではない語として却下し、以後は提案しません。"
      },
      footer = "  ajimi ingredients reject お好みで")
  public static final class Ingredients extends RejectCommand {}
}
