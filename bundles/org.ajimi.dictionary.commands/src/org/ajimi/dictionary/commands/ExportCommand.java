package org.ajimi.dictionary.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.DictionaryTable;
import org.ajimi.dictionary.formats.DictionaryFormat;
import org.ajimi.dictionary.formats.FormattedDictionary;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Gives a dictionary as rows, or in the format of another tool. */
public abstract class ExportCommand extends DictionaryCommand {

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = {
        "Write a .jsonl, .csv, .tsv, .xlsx or .dictionary file; with --format, any file.",
        ".jsonl、.csv、.tsv、.xlsx、.dictionary のファイルに書き出します。--format があれば名前は自由です。"
      })
  Optional<Path> out = Optional.empty();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = {
        "For another tool: mecab, sudachi, kuromoji, solr or skos.",
        "ほかのツール用の形式: mecab、sudachi、kuromoji、solr、skos。"
      })
  Optional<DictionaryFormat> format = Optional.empty();

  @Override
  protected void run(DictionaryFile dictionary, Terminal terminal) {
    DictionarySnapshot snapshot = dictionary.read();
    if (format.isPresent()) {
      export(format.get(), snapshot, dictionary.kind(), terminal);
    } else if (out.filter(DictionaryTable::isStored).isPresent()) {
      DictionaryTable.write(snapshot, out.get());
      terminal.wrote(out.get(), snapshot.lines().size());
    } else {
      terminal.rows(DictionaryTable.sheet(snapshot), out, "");
    }
  }

  private void export(
      DictionaryFormat chosen,
      DictionarySnapshot snapshot,
      DictionaryKind kind,
      Terminal terminal) {
    FormattedDictionary formatted =
        out.map(file -> chosen.write(snapshot, kind, file))
            .orElseGet(() -> chosen.format(snapshot, kind));
    ObjectNode json = Json.object().put("format", chosen.key()).put("rows", formatted.entries());
    ArrayNode omitted = json.putArray("left_out");
    formatted
        .omissions()
        .forEach(one -> omitted.addObject().put("name", one.name()).put("reason", one.reason()));
    if (out.isPresent()) {
      terminal.result(
          json.put("out", out.get().toString()),
          say("Wrote %,d entries to %s.", "%,d 項目を %s に書き出しました。", formatted.entries(), out.get()));
    } else {
      terminal.result(json.put("text", formatted.text()), formatted.text());
    }
    if (!omitted.isEmpty()) {
      terminal.message(formatted.describeOmissions());
    }
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes export")
  @Command(
      description = {"Lists or writes the dish dictionary.", "料理名辞書を表示するか、書き出します。"},
      footer = "  ajimi dishes export --out dishes.xlsx")
  public static final class Dishes extends ExportCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients export")
  @Command(
      description = {"Lists or writes the ingredient dictionary.", "材料名辞書を表示するか、書き出します。"},
      footer = "  ajimi ingredients export --out ingredients.csv")
  public static final class Ingredients extends ExportCommand {}
}
