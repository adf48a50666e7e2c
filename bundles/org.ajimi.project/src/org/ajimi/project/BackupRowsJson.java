package org.ajimi.project;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A table as JSON Lines: an array of column names, then an array for each row. Bytes are written as
 * an array that holds one Base64 text. Failures of the stream are unchecked.
 */
final class BackupRowsJson {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private BackupRowsJson() {}

  static void write(DatabaseTable table, DatabaseTable.Rows rows, OutputStream out)
      throws SQLException {
    try (JsonGenerator json = JSON.createGenerator(out).setRootValueSeparator(null)) {
      writeRow(json, table.columns().toArray());
      rows.sendTo(row -> writeRow(json, row));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void writeRow(JsonGenerator json, @Nullable Object[] row) {
    try {
      json.writeStartArray();
      for (Object value : row) {
        if (value instanceof byte[] bytes) {
          json.writeStartArray();
          json.writeBinary(bytes);
          json.writeEndArray();
        } else {
          json.writeObject(value);
        }
      }
      json.writeEndArray();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> columnsIn(InputStream in) throws IOException {
    List<String> columns = new ArrayList<>();
    try (JsonParser json = JSON.createParser(in)) {
      json.nextToken();
      while (json.nextToken() == JsonToken.VALUE_STRING) {
        columns.add(json.getText());
      }
    }
    return columns;
  }

  /** The rows, which must have the table's columns in the table's order. */
  static DatabaseTable.Rows read(DatabaseTable table, InputStream in) {
    return sink -> {
      try (JsonParser json = JSON.createParser(in)) {
        json.nextToken();
        if (!table.columns().equals(Arrays.asList(readRow(json, table)))) {
          throw new JsonParseException(json, "Other columns than " + table);
        }
        while (json.nextToken() != null) {
          sink.accept(readRow(json, table));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private static @Nullable Object[] readRow(JsonParser json, DatabaseTable table)
      throws IOException {
    @Nullable Object[] row = new @Nullable Object[table.columns().size()];
    for (int i = 0; i < row.length; i++) {
      row[i] = readValue(json);
    }
    if (json.nextToken() != JsonToken.END_ARRAY) {
      throw new JsonParseException(json, "A row is too long");
    }
    return row;
  }

  private static @Nullable Object readValue(JsonParser json) throws IOException {
    return switch (Objects.requireNonNullElse(json.nextToken(), JsonToken.NOT_AVAILABLE)) {
      case VALUE_STRING -> json.getText();
      case VALUE_NUMBER_INT -> Long.valueOf(json.getLongValue());
      case VALUE_NUMBER_FLOAT -> Double.valueOf(json.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> Boolean.valueOf(json.getBooleanValue());
      case VALUE_NULL -> null;
      case START_ARRAY -> {
        json.nextToken();
        byte[] bytes = json.getBinaryValue();
        json.nextToken();
        yield bytes;
      }
      default -> throw new JsonParseException(json, "A row is too short");
    };
  }
}
