package org.ajimi.text.diff;

import java.util.List;

/** A text with the parts that its counterpart lacks. */
public record Marked(String text, List<Span> changes) {
  /** Characters from {@code start} up to but not including {@code end}. */
  public record Span(int start, int end) {}

  public static Marked plain(String text) {
    return new Marked(text, List.of());
  }

  public static Marked whole(String text) {
    return new Marked(text, text.isEmpty() ? List.of() : List.of(new Span(0, text.length())));
  }
}
