package org.ajimi.duplicates;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableReader;

/** A user's table of pairs, with columns {@code recipe} and {@code original} and any others. */
public final class PairTable {
  private static final List<ColumnHeading> IDS =
      List.of(ColumnHeading.RECIPE, ColumnHeading.ORIGINAL);

  private final Set<String> columns = new LinkedHashSet<>();
  private final List<ObjectNode> rows = new ArrayList<>();
  private final List<RecipePair> pairs = new ArrayList<>();

  private PairTable() {}

  public static PairTable read(Path file, Corpus corpus, Progress progress) {
    var ids = new RecipeIds(corpus, progress);
    var read = new PairTable();
    try (var table = TableReader.open(file, ColumnHeading.anyOf(IDS), progress)) {
      List<String> headers = table.headers();
      read.columns.addAll(headers);
      List<String> columns = IDS.stream().map(id -> id.among(headers).orElse(id.name())).toList();
      table.forEachOrStop(row -> read.add(row.cells(), columns, ids));
    }
    return read;
  }

  private void add(ObjectNode cells, List<String> idColumns, RecipeIds ids) {
    int[] numbers = idColumns.stream().mapToInt(column -> ids.number(id(cells, column))).toArray();
    pairs.add(new RecipePair(numbers[0], numbers[1]));
    rows.add(cells);
    cells.fieldNames().forEachRemaining(columns::add);
  }

  private static String id(ObjectNode cells, String column) {
    String id = cells.path(column).asText("").strip();
    if (id.isEmpty()) {
      throw Problem.of(
          "\"%s\" is missing. A pair needs the ids \"recipe\" and \"original\".",
          "「%s」がありません。ペアには id の列「recipe」と「original」が必要です。", column);
    }
    return id;
  }

  public List<RecipePair> pairs() {
    return pairs;
  }

  /** The rows as read, with their features, which replace any columns of the same names. */
  public Sheet with(FeatureTable features) {
    return features.after(Sheet.of("pairs", List.copyOf(columns), rows, ObjectNode::deepCopy));
  }
}
