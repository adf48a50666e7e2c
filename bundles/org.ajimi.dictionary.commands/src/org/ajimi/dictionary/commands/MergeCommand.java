package org.ajimi.dictionary.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.TextTable;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryMerge;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Merges another curator's copy. Unsettled conflicts change nothing and make the exit code 1. */
public abstract class MergeCommand extends DictionaryCommand {

  /** Whose line is kept in a conflict. */
  enum Side {
    OURS,
    THEIRS
  }

  @Parameters(
      paramLabel = "FILE",
      description = {"Their .dictionary file, or a table of it.", "相手の .dictionary ファイル、またはその表。"})
  Path file = Path.of("");

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = {
        "The copy that both began with, or \"starter\". It lets removals carry over.",
        "両者の元になった辞書、または starter。指定すると削除も引き継ぎます。"
      })
  Optional<Path> base = Optional.empty();

  @Option(
      names = "--prefer",
      paramLabel = "SIDE",
      description = {"Settle conflicts for ours or theirs.", "競合を ours（自分）か theirs（相手）に合わせます。"})
  Optional<Side> prefer = Optional.empty();

  @Option(
      names = "--take",
      paramLabel = "NAME",
      description = {"Settle this name's conflict for theirs.", "この名前の競合は相手に合わせます。"})
  List<String> take = new ArrayList<>();

  @Override
  protected void run(DictionaryFile dictionary, Terminal terminal) {
    DictionarySnapshot ours = dictionary.read();
    DictionarySnapshot theirs = DictionaryImport.whole(file);
    DictionarySnapshot common =
        base.map(
                path ->
                    path.equals(Path.of("starter"))
                        ? dictionary.kind().commonStarter(ours, theirs)
                        : DictionaryImport.whole(path))
            .orElse(DictionarySnapshot.EMPTY);
    var merge = new DictionaryMerge(common, ours, theirs);
    List<DictionaryMerge.Conflict> settledForTheirs = settledForTheirs(merge);
    ObjectNode json = Json.object();
    String text;
    if (prefer.isPresent() || settledForTheirs.size() == merge.conflicts().size()) {
      var revision =
          dictionary.apply(merge.edit(String.valueOf(file.getFileName()), settledForTheirs));
      json.put("merged", true).setAll(json(revision));
      text = text(revision);
    } else {
      json.put("merged", false);
      text =
          say(
              "Nothing was merged. Settle these conflicts with --prefer and --take.",
              "統合していません。--prefer と --take で競合を解決してください。");
      terminal.fail();
    }
    merge.table().rows().accept(json.putArray("conflicts")::add);
    terminal.result(
        json, merge.conflicts().isEmpty() ? text : TextTable.of(merge.table()) + "\n" + text);
  }

  private List<DictionaryMerge.Conflict> settledForTheirs(DictionaryMerge merge) {
    for (String name : take) {
      if (merge.conflicts().stream().noneMatch(conflict -> conflict.name().equals(name))) {
        throw Problem.of("There is no conflict on \"%s\".", "「%s」に競合はありません。", name);
      }
    }
    boolean all = prefer.equals(Optional.of(Side.THEIRS));
    return merge.conflicts().stream().filter(c -> all || take.contains(c.name())).toList();
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes merge")
  @Command(
      description = {
        "Merges another curator's dish dictionary, and shows the conflicts.",
        "ほかの人の料理名辞書を統合し、競合を表示します。"
      },
      footer = "  ajimi dishes merge theirs.dictionary --base starter --prefer ours --take 素麺")
  public static final class Dishes extends MergeCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients merge")
  @Command(
      description = {
        "Merges another curator's ingredient dictionary, and shows the conflicts.",
        "ほかの人の材料名辞書を統合し、競合を表示します。"
      },
      footer = "  ajimi ingredients merge theirs.xlsx --prefer theirs")
  public static final class Ingredients extends MergeCommand {}
}
