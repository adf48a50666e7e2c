package org.ajimi.annotation.ui.lead;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;

/** Words a moment for the person at this machine. */
final class Times {
  private Times() {}

  static String local(Instant time) {
    return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm")
        .format(time.atZone(ZoneId.systemDefault()));
  }
}
