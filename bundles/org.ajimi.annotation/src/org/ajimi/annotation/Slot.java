package org.ajimi.annotation;

/** What an answer belongs to: an item (by its {@link Item#id}), an annotator and a question. */
public record Slot(String item, String annotator, String question) {}
