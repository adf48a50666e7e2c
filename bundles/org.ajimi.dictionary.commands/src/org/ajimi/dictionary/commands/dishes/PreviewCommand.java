package org.ajimi.dictionary.commands.dishes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryLayout;
import org.ajimi.dictionary.DictionaryRows;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.dishes.DishEditPreview;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes preview")
@Command(
    description = {
      "Lists the titles whose dish an edit would change, and changes nothing.",
      "編集すると料理名が変わるタイトルを一覧します。辞書は変えません。"
    },
    footer = "  ajimi dishes preview --add オムレット --canonical ケーキ --remove 焼き")
public final class PreviewCommand extends TitlesCommand {
  @Option(
      names = "--add",
      paramLabel = "NAME",
      description = {"Accept this name.", "この名前を登録した場合。"})
  List<String> added = new ArrayList<>();

  @Option(
      names = "--canonical",
      paramLabel = "NAME",
      description = {"The added names' canonical form.", "登録する名前の代表表記。"})
  String canonical = "";

  @Option(
      names = "--remove",
      paramLabel = "NAME",
      description = {"Forget this name.", "この名前を削除した場合。"})
  List<String> removed = new ArrayList<>();

  @Option(
      names = "--reject",
      paramLabel = "NAME",
      description = {"Reject this word.", "この語を却下した場合。"})
  List<String> rejected = new ArrayList<>();

  @Option(
      names = "--import",
      paramLabel = "FILE",
      description = {"Import this table.", "この表を取り込んだ場合。"})
  List<Path> imported = new ArrayList<>();

  @Override
  void run(DishCoverage coverage, Optional<Path> target, Terminal terminal) {
    List<DictionaryEdit> edits =
        new ArrayList<>(List.of(DictionaryEdit.remove(removed), DictionaryEdit.reject(rejected)));
    for (Path table : imported) {
      var sound =
          new DictionaryImport(
              DictionaryRows.read(table, DictionaryLayout.HEADED),
              coverage.extractor().snapshot(),
              false);
      sound.problems().forEach(terminal::message);
      edits.add(sound.edit());
    }
    edits.add(
        canonical.isEmpty()
            ? DictionaryEdit.accept(added)
            : DictionaryEdit.makeVariants(added, canonical));
    var all = new DictionaryEdit("", draft -> edits.forEach(edit -> edit.action().accept(draft)));
    DishEditPreview preview = DishEditPreview.of(coverage, all);
    terminal.rows(preview.table(), target, preview.summary());
  }
}
