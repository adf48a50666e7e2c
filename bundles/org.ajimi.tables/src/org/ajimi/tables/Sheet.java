package org.ajimi.tables;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A named table for {@link TableWriter#writeWorkbook}.
 *
 * @param rows is called once, and passes each row to the consumer it is given
 */
public record Sheet(String name, List<String> columns, Consumer<Consumer<ObjectNode>> rows) {
  public Sheet {
    columns = List.copyOf(columns);
  }

  /** A row for each element, made when the rows are taken. */
  public static <T> Sheet of(
      String name, List<String> columns, Iterable<T> elements, Function<T, ObjectNode> row) {
    return new Sheet(name, columns, rows -> elements.forEach(each -> rows.accept(row.apply(each))));
  }

  public void write(Path file) {
    TableWriter.write(file, columns, rows);
  }
}
