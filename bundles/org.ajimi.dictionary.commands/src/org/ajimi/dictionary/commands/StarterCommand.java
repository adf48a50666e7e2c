package org.ajimi.dictionary.commands;

import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.StarterOffer;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows, takes or declines what the starter dictionary has gained since a project began. */
public abstract class StarterCommand extends DictionaryCommand {
  @Option(
      names = "--take",
      description = {"Take the additions. Your own rulings stay.", "追加分を取り込みます。自分で決めた内容は変わりません。"})
  boolean take;

  @Option(
      names = "--decline",
      description = {"End the offer, and change no name.", "名前を変えずに、案内を終了します。"})
  boolean decline;

  @Override
  protected void run(DictionaryFile dictionary, Terminal terminal) {
    if (take && decline) {
      throw Problem.of("Give either --take or --decline.", "--take と --decline は同時に指定できません。");
    }
    var offer = new StarterOffer(dictionary.kind(), dictionary.read());
    if (take || decline) {
      report(dictionary.apply(take ? offer.take() : StarterOffer.decline()), terminal);
    } else {
      terminal.rows(offer.table(), Optional.empty(), offer.summary());
    }
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes starter")
  @Command(
      description = {
        "Lists or takes what the starter dish dictionary has gained since this project began.",
        "プロジェクトの開始後に料理名の初期辞書へ加わった項目を、表示するか取り込みます。"
      },
      footer = "  ajimi dishes starter --take")
  public static final class Dishes extends StarterCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients starter")
  @Command(
      description = {
        "Lists or takes what the starter ingredient dictionary has gained since this project began.",
        "プロジェクトの開始後に材料名の初期辞書へ加わった項目を、表示するか取り込みます。"
      },
      footer = "  ajimi ingredients starter --take")
  public static final class Ingredients extends StarterCommand {}
}
