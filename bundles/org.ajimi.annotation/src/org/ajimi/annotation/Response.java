package org.ajimi.annotation;

/**
 * What an annotator says to one question about one item. Texts are empty where nothing is said.
 *
 * @param flagged whether they ask the lead to look at it
 */
public record Response(String label, String reason, String note, boolean skipped, boolean flagged) {
  public static final Response NONE = new Response("", "", "", false, false);

  public boolean isLabelled() {
    return !label.isEmpty();
  }

  /** Neither labelled nor skipped. */
  public boolean isOpen() {
    return label.isEmpty() && !skipped;
  }

  public Response withLabel(String newLabel, String newReason) {
    return new Response(newLabel, newReason, note, false, flagged);
  }

  public Response withoutLabel() {
    return withLabel("", "");
  }

  public Response asSkipped() {
    return new Response("", "", note, true, flagged);
  }

  public Response withNote(String newNote) {
    return new Response(label, reason, newNote, skipped, flagged);
  }

  public Response withFlag(boolean raised) {
    return new Response(label, reason, note, skipped, raised);
  }
}
