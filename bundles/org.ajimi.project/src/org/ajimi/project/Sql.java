package org.ajimi.project;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;

/** The statements of one transaction. Values always travel as parameters. */
public final class Sql {
  /** Makes a value from the current row. */
  public interface Mapper<T> {
    T map(ResultSet row) throws SQLException;
  }

  /** Takes in the current row. */
  public interface Visitor {
    void visit(ResultSet row) throws SQLException;
  }

  /** Work that has no result. */
  interface Action {
    void run(Sql sql) throws SQLException;
  }

  private final Connection connection;

  Sql(Connection connection) {
    this.connection = connection;
  }

  /** Returns the number of rows changed. */
  public int update(String statement, @Nullable Object... values) throws SQLException {
    try (var prepared = connection.prepareStatement(statement)) {
      bind(prepared, values);
      return prepared.executeUpdate();
    }
  }

  /** Runs the statement once for each element. */
  public <T> void updateEach(
      String statement, Collection<T> elements, Function<T, @Nullable Object[]> values)
      throws SQLException {
    try (var prepared = connection.prepareStatement(statement)) {
      for (T element : elements) {
        bind(prepared, values.apply(element));
        prepared.addBatch();
      }
      prepared.executeBatch();
    }
  }

  /**
   * Inserts in the order of the table's key. H2 would otherwise write the whole index again and
   * again in a large transaction. The order of the rows then also tells nothing but their keys.
   */
  public <T> void insertInOrder(
      String statement,
      Collection<T> elements,
      Comparator<T> key,
      Function<T, @Nullable Object[]> values)
      throws SQLException {
    updateEach(statement, elements.stream().sorted(key).toList(), values);
  }

  /** The values of one row, for {@link #updateEach}. */
  public static @Nullable Object[] row(@Nullable Object... values) {
    return values;
  }

  public void visit(String query, Visitor visitor, @Nullable Object... values) throws SQLException {
    stream(query, 0, visitor, values);
  }

  /** A server sends so many rows at a time or, for 0, all at once. */
  void stream(String query, int rowsAtATime, Visitor visitor, @Nullable Object... values)
      throws SQLException {
    try (var prepared = connection.prepareStatement(query)) {
      prepared.setFetchSize(rowsAtATime);
      bind(prepared, values);
      try (var rows = prepared.executeQuery()) {
        while (rows.next()) {
          visitor.visit(rows);
        }
      }
    }
  }

  public <T> List<T> list(String query, Mapper<T> mapper, @Nullable Object... values)
      throws SQLException {
    List<T> results = new ArrayList<>();
    visit(query, row -> results.add(mapper.map(row)), values);
    return results;
  }

  public <T> Optional<T> first(String query, Mapper<T> mapper, @Nullable Object... values)
      throws SQLException {
    return list(query, mapper, values).stream().findFirst();
  }

  /** The first column of each row. */
  public List<String> texts(String query, @Nullable Object... values) throws SQLException {
    return list(query, row -> row.getString(1), values);
  }

  /** The first column of the first row. */
  public Optional<String> text(String query, @Nullable Object... values) throws SQLException {
    return first(query, row -> row.getString(1), values);
  }

  /** The single number that a query such as {@code COUNT} gives; 0 for no row or NULL. */
  public long number(String query, @Nullable Object... values) throws SQLException {
    return first(query, row -> row.getLong(1), values).orElse(0L);
  }

  /** Like {@link #script}, for statements that recur, whose plans a server may keep. */
  void recurringScript(String statements) throws SQLException {
    try (var prepared = connection.prepareStatement(statements)) {
      prepared.execute();
    }
  }

  /** Runs statements that Ajimi ships, separated by semicolons. */
  void script(String statements) throws SQLException {
    try (var statement = connection.createStatement()) {
      statement.execute(statements);
    }
  }

  /**
   * Sends two statements and then a query for one boolean together, which saves round trips to the
   * server.
   */
  boolean holdsAfterSetting(String statements, @Nullable Object... values) throws SQLException {
    try (var prepared = connection.prepareStatement(statements)) {
      bind(prepared, values);
      prepared.execute();
      prepared.getMoreResults();
      prepared.getMoreResults();
      try (var rows = prepared.getResultSet()) {
        return rows.next() && rows.getBoolean(1);
      }
    }
  }

  List<String> columnsOf(String table) throws SQLException {
    List<String> names = new ArrayList<>();
    try (var statement = connection.createStatement();
        var none = statement.executeQuery("SELECT * FROM " + table + " WHERE FALSE")) {
      for (int i = 1; i <= none.getMetaData().getColumnCount(); i++) {
        names.add(none.getMetaData().getColumnLabel(i).toLowerCase(Locale.ROOT));
      }
    }
    return names;
  }

  List<String> tablesReferredToBy(String table) throws SQLException {
    var about = connection.getMetaData();
    String stored = about.storesUpperCaseIdentifiers() ? table.toUpperCase(Locale.ROOT) : table;
    List<String> names = new ArrayList<>();
    try (var keys = about.getImportedKeys(null, connection.getSchema(), stored)) {
      while (keys.next()) {
        names.add(keys.getString("PKTABLE_NAME").toLowerCase(Locale.ROOT));
      }
    }
    return names;
  }

  /** The columns of a server's table that make its primary key. */
  List<String> keyOf(String table) throws SQLException {
    List<String> names = new ArrayList<>();
    try (var keys = connection.getMetaData().getPrimaryKeys(null, connection.getSchema(), table)) {
      while (keys.next()) {
        names.add(keys.getString("COLUMN_NAME"));
      }
    }
    return names;
  }

  private static void bind(PreparedStatement prepared, @Nullable Object[] values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      prepared.setObject(i + 1, values[i]);
    }
  }
}
