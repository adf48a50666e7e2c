package org.ajimi.project;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** One table of a work database, as the database itself describes it. Names are in lower case. */
record DatabaseTable(String name, List<String> columns) {
  /** Tables about the database rather than its content. */
  private static final Set<String> BOOKKEEPING =
      Set.of("schema_version", "commit_count", "receipt", "member", "member_group");

  private static final int BATCH = 500;

  /** Rows of texts, longs, doubles, booleans, byte arrays and nulls. */
  interface Rows {
    void sendTo(Sink sink) throws SQLException;
  }

  interface Sink {
    void accept(@Nullable Object[] row) throws SQLException;
  }

  static List<String> names(Sql sql) throws SQLException {
    String query =
        "SELECT LOWER(table_name) FROM information_schema.tables"
            + " WHERE table_schema = CURRENT_SCHEMA AND table_type = 'BASE TABLE'";
    return sql.texts(query).stream().filter(name -> !BOOKKEEPING.contains(name)).sorted().toList();
  }

  /** Each comes after those that it refers to. */
  static List<DatabaseTable> all(Sql sql) throws SQLException {
    Map<String, DatabaseTable> ordered = new LinkedHashMap<>();
    Set<String> met = new HashSet<>();
    for (String name : names(sql)) {
      add(sql, name, met, ordered);
    }
    return List.copyOf(ordered.values());
  }

  private static void add(Sql sql, String name, Set<String> met, Map<String, DatabaseTable> ordered)
      throws SQLException {
    if (met.add(name)) {
      for (String referred : sql.tablesReferredToBy(name)) {
        add(sql, referred, met, ordered);
      }
      ordered.put(name, new DatabaseTable(name, sql.columnsOf(name)));
    }
  }

  Rows rows(Sql sql) {
    return sink ->
        sql.stream(
            "SELECT " + String.join(", ", columns) + " FROM " + name,
            BATCH,
            row -> {
              @Nullable Object[] values = new @Nullable Object[columns.size()];
              for (int i = 0; i < values.length; i++) {
                Object value = row.getObject(i + 1);
                values[i] = value instanceof Integer n ? Long.valueOf(n.longValue()) : value;
              }
              sink.accept(values);
            });
  }

  void insert(Sql sql, Rows rows) throws SQLException {
    String statement =
        "INSERT INTO %s (%s) VALUES (?%s)"
            .formatted(name, String.join(", ", columns), ", ?".repeat(columns.size() - 1));
    inBatches(sql, statement, rows);
  }

  /** Puts these rows in the place of those with the same keys, on a server. */
  void update(Sql sql, Rows rows) throws SQLException {
    List<String> key = sql.keyOf(name);
    List<String> rest = columns.stream().filter(column -> !key.contains(column)).toList();
    String statement =
        "UPDATE %s SET %s = ? WHERE %s = ?"
            .formatted(name, String.join(" = ?, ", rest), String.join(" = ? AND ", key));
    int[] order = Stream.concat(rest.stream(), key.stream()).mapToInt(columns::indexOf).toArray();
    inBatches(sql, statement, sink -> rows.sendTo(row -> sink.accept(picked(row, order))));
  }

  private static @Nullable Object[] picked(@Nullable Object[] row, int[] places) {
    @Nullable Object[] values = new @Nullable Object[places.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = row[places[i]];
    }
    return values;
  }

  private static void inBatches(Sql sql, String statement, Rows rows) throws SQLException {
    List<@Nullable Object[]> batch = new ArrayList<>();
    rows.sendTo(
        row -> {
          batch.add(row);
          if (batch.size() == BATCH) {
            sql.updateEach(statement, batch, values -> values);
            batch.clear();
          }
        });
    sql.updateEach(statement, batch, values -> values);
  }
}
