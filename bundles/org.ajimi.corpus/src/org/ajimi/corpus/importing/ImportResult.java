package org.ajimi.corpus.importing;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * What an import did with the rows that it read.
 *
 * @param problems why rows were rejected, each with its file and row; at most {@link #LISTED}
 */
public record ImportResult(
    int added, int updated, int unchanged, int rejected, List<String> problems) {
  public static final int LISTED = 100_000;

  public int read() {
    return added + updated + unchanged + rejected;
  }

  public void writeProblems(Path out) {
    Sheet.of("problems", List.of("problem"), problems, it -> Json.object().put("problem", it))
        .write(out);
  }

  public String summary() {
    return say(
        "Read %,d rows: %,d added, %,d updated, %,d unchanged, %,d rejected.",
        "%,d 行を読み込みました: 追加 %,d、更新 %,d、変更なし %,d、却下 %,d。",
        read(),
        added,
        updated,
        unchanged,
        rejected);
  }
}
