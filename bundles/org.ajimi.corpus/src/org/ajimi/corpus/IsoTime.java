package org.ajimi.corpus;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Optional;
import org.ajimi.core.PostingTime;

/**
 * Reads ISO 8601, the spelling in which times are stored. The JDK's parser takes about as long as
 * all the rest of a recipe.
 */
final class IsoTime {
  private static final int END_OF_DATE = 10;
  private static final int END_OF_MINUTES = 16;
  private static final int FRACTION_DIGITS = 9;

  private IsoTime() {}

  /** Empty for any other spelling, and for a time that does not exist. */
  static Optional<PostingTime> read(String text) {
    if (!fits(text, 0, text.length() == END_OF_DATE ? "0000-00-00" : "0000-00-00T00:00")) {
      return Optional.empty();
    }
    try {
      var date = LocalDate.of(100 * two(text, 0) + two(text, 2), two(text, 5), two(text, 8));
      return text.length() == END_OF_DATE ? Optional.of(PostingTime.on(date)) : timed(text, date);
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  private static Optional<PostingTime> timed(String text, LocalDate date) {
    boolean hasSeconds = fits(text, END_OF_MINUTES, ":00");
    var time = LocalTime.of(two(text, 11), two(text, 14), hasSeconds ? two(text, 17) : 0);
    int at = END_OF_MINUTES + (hasSeconds ? 3 : 0);
    int millis = 0;
    if (hasSeconds && fits(text, at, ".0")) {
      int last = at++ + FRACTION_DIGITS;
      for (int unit = 100; at <= last && fits(text, at, "0"); unit /= 10) {
        millis += unit * (text.charAt(at++) - '0');
      }
    }
    Optional<ZoneOffset> zone = zone(text, at);
    return zone.isEmpty()
        ? Optional.empty()
        : Optional.of(new PostingTime(1000 * date.toEpochSecond(time, zone.get()) + millis, true));
  }

  private static Optional<ZoneOffset> zone(String text, int at) {
    int left = text.length() - at;
    if (left == 0 || left == 1 && text.charAt(at) == 'Z') {
      return Optional.of(left == 0 ? PostingTime.ZONE : ZoneOffset.UTC);
    }
    int sign = text.charAt(at) == '-' ? -1 : 1;
    return left == "+00:00".length() && fits(text, at, sign < 0 ? "-00:00" : "+00:00")
        ? Optional.of(ZoneOffset.ofHoursMinutes(sign * two(text, at + 1), sign * two(text, at + 4)))
        : Optional.empty();
  }

  /** A 0 in the form stands for any digit. */
  private static boolean fits(String text, int from, String form) {
    boolean fits = from + form.length() <= text.length();
    for (int i = 0; fits && i < form.length(); i++) {
      char c = text.charAt(from + i);
      fits = form.charAt(i) == '0' ? c >= '0' && c <= '9' : c == form.charAt(i);
    }
    return fits;
  }

  private static int two(String text, int at) {
    return 10 * (text.charAt(at) - '0') + text.charAt(at + 1) - '0';
  }
}
