package org.ajimi.core;

/** Ends work that the user cancelled, so that a partial result never passes for a whole one. */
public final class Cancelled extends RuntimeException {
  private static final long serialVersionUID = 1;
}
