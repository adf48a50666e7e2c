package org.ajimi.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.tables.TableWriter;
import picocli.CommandLine.Option;

/** The {@code --out} option of every command that gives rows. */
public final class OutOption {
  @Option(
      names = "--out",
      order = 998,
      paramLabel = "FILE",
      description = {
        "Write the rows to a .jsonl, .csv, .tsv or .xlsx file.",
        "行を .jsonl、.csv、.tsv、.xlsx のファイルに書き出します。"
      })
  Optional<Path> file = Optional.empty();

  /** Ask before long work, since it refuses a file that could not be written. */
  public Optional<Path> checked() {
    file.ifPresent(TableWriter::check);
    return file;
  }
}
