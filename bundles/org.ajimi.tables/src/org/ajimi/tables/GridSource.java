package org.ajimi.tables;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.ajimi.core.Problem;
import org.eclipse.jdt.annotation.Nullable;

/** Names the cells of a grid after its header. */
final class GridSource implements RowSource {
  private record Named(CellRow row, List<String> names) implements Row, Row.Texts {
    @Override
    public long number() {
      return row.number();
    }

    private List<String> checked() {
      Problem fault = row.fault();
      if (fault != null) {
        throw fault;
      }
      List<String> values = row.values();
      if (values.size() > names.size() && row.extent() > names.size()) {
        throw Problem.of(
            "the row has %d cells but the header has %d. Put quotes around text that holds the separator, or name the extra column.",
            "セルが %d 個ありますが、見出しは %d 個です。区切り文字を含む文字列を引用符で囲むか、余った列に見出しを付けてください。",
            row.extent(),
            names.size());
      }
      return values;
    }

    @Override
    public Texts texts() {
      checked();
      return this;
    }

    @Override
    public String get(String header) {
      List<String> values = row.values();
      for (int i = 0; i < Math.min(values.size(), names.size()); i++) {
        if (names.get(i).equals(header)) {
          return values.get(i);
        }
      }
      return "";
    }

    @Override
    public ObjectNode cells() {
      List<String> values = checked();
      ObjectNode cells = Json.object();
      for (int i = 0; i < Math.min(values.size(), names.size()); i++) {
        if (!values.get(i).isEmpty()) {
          cells.put(names.get(i), values.get(i));
        }
      }
      return cells;
    }
  }

  /** The most columns that a table without a header may have. */
  private static final int MOST_UNNAMED = 256;

  private final CellGridReader grid;
  private final DetectedHeader detected;
  private final Iterator<CellRow> first;
  private final boolean fenced;
  private final List<String> header;
  private final List<String> names;
  private final List<String> headers = new ArrayList<>();

  /** Cells past the first {@code width} columns make a row malformed. */
  GridSource(Path file, CellGridReader grid, DetectedHeader detected, int width) {
    Problem fault = detected.header().fault();
    if (fault != null) {
      throw fault.in(file, detected.header().number());
    }
    this.grid = grid;
    this.detected = detected;
    first = detected.body().iterator();
    fenced = detected.rows().subList(0, detected.headerIndex()).stream().anyMatch(CellRow::isFence);
    header = detected.header().values();
    List<String> padded = new ArrayList<>(header);
    padded.addAll(Collections.nCopies(Math.max(0, width - header.size()), ""));
    names = Headers.distinct(padded);
    for (int column = 0; column < names.size(); column++) {
      if (!padded.get(column).isBlank() || isUsed(detected, column)) {
        headers.add(names.get(column));
      }
    }
  }

  private static boolean isUsed(DetectedHeader detected, int column) {
    for (CellRow row : detected.body()) {
      if (column < row.values().size() && !row.values().get(column).isBlank()) {
        return true;
      }
    }
    return false;
  }

  /** The same grid, of which nothing has been read, with every row as data. */
  GridSource withoutHeader(Path file) {
    List<CellRow> rows = new ArrayList<>(List.of(new CellRow(0, List.of(), null)));
    rows.addAll(detected.rows());
    return new GridSource(file, grid, new DetectedHeader(rows, 0, 0), MOST_UNNAMED);
  }

  List<String> headers() {
    return List.copyOf(headers);
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (true) {
      CellRow row = first.hasNext() ? first.next() : grid.nextFilled();
      if (row == null) {
        return null;
      }
      // Files joined end to end repeat their header.
      boolean repeated = header.size() > 1 && header.equals(row.values());
      if (!repeated && !(fenced && row.isFence())) {
        return new Named(row, names);
      }
    }
  }
}
