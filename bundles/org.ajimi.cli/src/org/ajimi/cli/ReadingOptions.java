package org.ajimi.cli;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.corpus.importing.ColumnTarget;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.tables.TableWriter;
import picocli.CommandLine.Option;

/** The options of every command that reads files of recipes as an import does. */
public final class ReadingOptions {
  /** How many rejected rows are named on the terminal. */
  public static final int SHOWN = 100;

  @Option(
      names = "--column",
      paramLabel = "HEADER=FIELD",
      description = {
        "Read a column as id, title, summary, ingredients, amounts, steps, author, posted,"
            + " reports, category or image; or keep or ignore it.",
        "列を id、title、summary、ingredients、amounts、steps、author、posted、reports、category、image として読みます。keep は保持、ignore は無視です。"
      })
  Map<String, ColumnTarget> columns = new LinkedHashMap<>();

  @Option(
      names = "--prefix",
      paramLabel = "TEXT",
      description = {"Put this before every id.", "すべての ID の先頭に付けます。"})
  String prefix = "";

  @OutputPath
  @Option(
      names = "--rejected",
      paramLabel = "FILE",
      description = {"Write why each row was rejected to this table.", "取り込めなかった行と理由を、この表に書き出します。"})
  Optional<Path> rejectedFile = Optional.empty();

  /** Whether any of them is given. */
  public boolean isUsed() {
    return !columns.isEmpty() || !prefix.isEmpty() || rejectedFile.isPresent();
  }

  public ImportPlan plan(List<Path> paths, boolean update, Terminal terminal) {
    rejectedFile.ifPresent(TableWriter::check);
    var request = new ImportRequest(paths, columns, update, prefix);
    return ImportPlan.of(request, terminal.services(), terminal.progress());
  }

  /** Names the rejected rows. If there are any, the command will fail. */
  public void reportRejected(ImportResult result, Terminal terminal) {
    result.problems().stream().limit(SHOWN).forEach(terminal::message);
    if (rejectedFile.isPresent()) {
      result.writeProblems(rejectedFile.get());
    } else if (result.rejected() > SHOWN) {
      terminal.message(
          say(
              "… and %,d more. --rejected FILE lists them.",
              "… ほか %,d 行。--rejected FILE で一覧を書き出せます。", result.rejected() - SHOWN));
    }
    if (result.rejected() > 0) {
      terminal.fail();
    }
  }
}
