package org.ajimi.annotation.ui;

public final class PackageActions {
  public static void offerReturn(Place place) {}
}
