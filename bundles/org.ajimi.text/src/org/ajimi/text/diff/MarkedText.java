package org.ajimi.text.diff;

import java.util.List;

/** A text with the parts that its counterpart lacks, or that a search has found. */
public record MarkedText(String text, List<Span> changes) {
  /** Characters from {@code start} up to but not including {@code end}. */
  public record Span(int start, int end) {}

  public static MarkedText plain(String text) {
    return new MarkedText(text, List.of());
  }

  /** The same marks, with plain text before them. */
  public MarkedText after(String start) {
    int shift = start.length();
    return new MarkedText(
        start + text,
        changes.stream().map(span -> new Span(span.start + shift, span.end + shift)).toList());
  }

  public static MarkedText whole(String text) {
    return new MarkedText(text, text.isEmpty() ? List.of() : List.of(new Span(0, text.length())));
  }

  /** The text from this place on, which no span may precede. */
  public MarkedText from(int start) {
    return new MarkedText(
        text.substring(start),
        changes.stream().map(span -> new Span(span.start - start, span.end - start)).toList());
  }
}
