package org.ajimi.corpus.importing;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Progress;
import org.ajimi.tables.TableReader;

/** Reads any table, a recipe to a row. The user's choices help to find its header. */
record PlainTableReader(Map<String, ColumnTarget> choices) implements CorpusReader {
  @Override
  public String name() {
    return say("Table", "表");
  }

  @Override
  public List<Path> recognise(Path file) {
    return TableReader.canRead(file) ? List.of(file) : List.of();
  }

  @Override
  public List<String> columns(List<Path> files) {
    try (var table = open(files.get(0), Progress.NONE)) {
      return table.headers();
    }
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    Path file = files.get(0);
    try (var table = open(file, sink.progress())) {
      table.forEach(row -> sink.add(file, row.number(), row::cells));
    }
  }

  TableReader open(Path file, Progress progress) {
    return TableReader.open(file, header -> ColumnMapping.recognises(header, choices), progress);
  }
}
