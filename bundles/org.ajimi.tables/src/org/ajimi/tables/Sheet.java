package org.ajimi.tables;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * A named table for {@link TableWriter#writeWorkbook}.
 *
 * @param rows is called once, and passes each row to the consumer it is given
 */
public record Sheet(String name, List<String> columns, Consumer<Consumer<ObjectNode>> rows) {
  public Sheet {
    columns = List.copyOf(columns);
  }

  public void write(Path file) {
    TableWriter.write(file, columns, rows);
  }
}
