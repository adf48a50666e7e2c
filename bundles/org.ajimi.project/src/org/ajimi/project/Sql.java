package org.ajimi.project;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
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

  /** The values of one row, for {@link #updateEach}. */
  public static @Nullable Object[] row(@Nullable Object... values) {
    return values;
  }

  public void visit(String query, Visitor visitor, @Nullable Object... values) throws SQLException {
    try (var prepared = connection.prepareStatement(query)) {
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

  /** The single number that a query such as {@code COUNT} gives; 0 for no row or NULL. */
  public long number(String query, @Nullable Object... values) throws SQLException {
    return first(query, row -> row.getLong(1), values).orElse(0L);
  }

  /** Runs statements that Ajimi ships, separated by semicolons. */
  void script(String statements) throws SQLException {
    try (var statement = connection.createStatement()) {
      statement.execute(statements);
    }
  }

  private static void bind(PreparedStatement prepared, @Nullable Object[] values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      prepared.setObject(i + 1, values[i]);
    }
  }
}
