package org.ajimi.generation.runs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Folders;
import org.ajimi.core.KeyedEnum;
import org.ajimi.core.Progress;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.tables.TableReader;
import org.ajimi.tables.TableWriter;

/** The three sets into which a run's recipes are split. Each is kept in the run's folder. */
public enum SplitPart implements KeyedEnum {
  TRAINING,
  VALIDATION,
  TEST;

  public Path file(Path run) {
    return run.resolve("data").resolve(key() + ".jsonl");
  }

  public List<Prompt> read(Path run) {
    List<Prompt> prompts = new ArrayList<>();
    try (var table = TableReader.open(file(run), header -> true, Progress.NONE)) {
      table.forEach(row -> prompts.add(JsonRecords.of(row.cells(), Prompt.class)));
    }
    return prompts;
  }

  void write(Path run, List<Prompt> prompts) {
    Folders.create(run.resolve("data"));
    TableWriter.writeStored(
        file(run),
        List.of(),
        rows -> prompts.forEach(prompt -> rows.accept(JsonRecords.json(prompt))));
  }
}
