package org.ajimi.duplicates.features;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The times that steps give in figures. A rewording seldom changes them. */
final class CookingTimes {
  /** 3分の1 is a fraction, and 1/2時間 is not two hours. */
  private static final Pattern TIME =
      Pattern.compile(
          "(?<![\\d./⁄])(\\d{1,4}(?:\\.\\d)?) ?(?:(?:[~〜–-]|to) ?(\\d{1,4}) ?)?(?:(分(?!の\\d)|min)|時間|hour|hr|h\\b)");

  private CookingTimes() {}

  /** In minutes, with both ends of a range. The text must be normalised. */
  static Set<String> of(String text) {
    Set<String> times = new HashSet<>();
    Matcher time = TIME.matcher(text).useTransparentBounds(true);
    for (int at = 0; at < text.length(); at++) {
      // Trying only at digits is several times quicker than find().
      char c = text.charAt(at);
      if (c >= '0' && c <= '9' && time.region(at, text.length()).lookingAt()) {
        int unit = time.start(3) >= 0 ? 1 : 60;
        for (int end = 1; end <= 2 && time.start(end) >= 0; end++) {
          times.add(Long.toString(Math.round(unit * Double.parseDouble(time.group(end)))));
        }
        at = time.end() - 1;
      }
    }
    return times;
  }
}
