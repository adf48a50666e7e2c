package org.ajimi.ui.widgets;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.ajimi.text.diff.MarkedText;

/**
 * A column of a {@link RowTable}.
 *
 * @param weight its share of the table's width
 * @param share if present, draws a bar of that share of the cell behind the text
 * @param marked if present, what is drawn in place of the text, with its spans tinted
 * @param sort if present, what a click on its header does
 */
public record TableColumnSpec<T>(
    String title,
    int weight,
    Function<T, String> text,
    boolean numeric,
    Optional<ToDoubleFunction<T>> share,
    Optional<Function<T, MarkedText>> marked,
    Optional<Runnable> sort) {

  public static <T> TableColumnSpec<T> text(String title, int weight, Function<T, String> text) {
    return new TableColumnSpec<>(
        title, weight, text, false, Optional.empty(), Optional.empty(), Optional.empty());
  }

  public static <T> TableColumnSpec<T> number(String title, int weight, Function<T, String> text) {
    return new TableColumnSpec<>(
        title, weight, text, true, Optional.empty(), Optional.empty(), Optional.empty());
  }

  public static <T> TableColumnSpec<T> count(String title, int weight, ToIntFunction<T> count) {
    return number(title, weight, row -> String.format(Locale.ROOT, "%,d", count.applyAsInt(row)));
  }

  public TableColumnSpec<T> withBar(ToDoubleFunction<T> bar) {
    return new TableColumnSpec<>(title, weight, text, numeric, Optional.of(bar), marked, sort);
  }

  public TableColumnSpec<T> markedBy(Function<T, MarkedText> marks) {
    return new TableColumnSpec<>(title, weight, text, numeric, share, Optional.of(marks), sort);
  }

  public TableColumnSpec<T> sortedBy(Runnable action) {
    return new TableColumnSpec<>(title, weight, text, numeric, share, marked, Optional.of(action));
  }
}
