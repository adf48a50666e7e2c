package org.ajimi.corpus;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.chrono.JapaneseDate;
import java.time.chrono.JapaneseEra;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.eclipse.jdt.annotation.Nullable;

/** Reads dates as people write them, so long as they can be read in only one way. */
public final class DateParser {
  private static final int MAX_LENGTH = 1000;
  private static final String TIME =
      "(?:\\s*\\(\\p{L}+\\))?(?:[T\\s]*(?<before>午前|午後)?(?<hour>\\d{1,2})[:時](?<minute>\\d{1,2})分?"
          + "(?::?(?<second>\\d{1,2})(?:[.,](?<fraction>\\d{1,9}))?秒?)?\\s*(?<after>[AP]M)?"
          + "\\s*(?<zone>Z|UTC|GMT|JST|[+-]\\d\\d(?::?\\d\\d)?)?)?";
  private static final List<Pattern> LAYOUTS =
      List.of(
          layout(
              "(?<era>)(?<year>\\d{4})[-/.年] ?(?<month>\\d\\d?)[-/.月] ?(?<day>\\d\\d?)(?!\\d)日?"),
          layout("(?<era>)(?<year>(?:19|20)\\d\\d)(?<month>\\d\\d)(?<day>\\d\\d)(?!\\d)"),
          layout(
              "(?<era>平成|令和|H|R)(?<year>\\d\\d?|元)[/.年](?<month>\\d\\d?)[/.月](?<day>\\d\\d?)(?!\\d)日?"));
  private static final List<String> MONTHS =
      List.of("jan feb mar apr may jun jul aug sep oct nov dec".split(" "));
  private static final Pattern YEAR_LAST =
      Pattern.compile(
          "(\\d\\d?|\\p{Alpha}{3,9})[-/. ]+(\\d\\d?|\\p{Alpha}{3,9})[-/., ]+(\\d{4})(\\D.*)?");
  private static final Pattern PERIOD =
      Pattern.compile("(?<year>\\d{4})(?:[-/.年](?:(?<month>1[0-2]|0?[1-9])[-/.月]?)?)?");

  /** A weekday, "th", "at", the stops of "a.m.", a doubled "Z", and spaces around 年 and 月. */
  private static final Pattern PADDING =
      Pattern.compile(
          "(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\\.?,? |(?<=\\d)(?:st|nd|rd|th)\\b"
              + "|(?<=\\d{4})(?:,? at|,| -)(?= \\d\\d?:)|(?<=[\\d ][ap])\\.(?=m)|(?<=[ap]\\.m)\\.|(?<=\\dZ)Z$"
              + "| (?=[年月日])|(?<=[成和年月]) ");

  private static final Pattern SERIAL = Pattern.compile("[34]\\d{4}(?:\\.\\d+)?");

  private DateParser() {}

  private static Pattern layout(String date) {
    return Pattern.compile(date + TIME, Pattern.CASE_INSENSITIVE);
  }

  public static PostingTime posted(String text) {
    return IsoTime.read(text).orElseGet(() -> typed(text));
  }

  private static PostingTime typed(String text) {
    if (text.length() > MAX_LENGTH) {
      throw Problem.of("the text is too long to be a date.", "日付にしては長すぎます。");
    }
    String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
    if (SERIAL.matcher(folded).matches()) {
      throw Problem.of(
          "\"%s\" may be Excel's number for a day. Format the column as dates there, and save it again.",
          "「%s」は Excel の日付のシリアル値のようです。列の表示形式を日付にして保存し直してください。", text);
    }
    return read(text, folded)
        .or(() -> read(text, yearFirst(PADDING.matcher(folded).replaceAll(""))))
        .orElseThrow(
            () ->
                Problem.of(
                    "cannot tell which date \"%s\" is. Write the year first, as in 2014-09-30 or 2014/9/30 10:44.",
                    "「%s」を日付として特定できません。2014-09-30 や 2014/9/30 10:44 のように年から書いてください。", text));
  }

  private static Optional<PostingTime> read(String text, String plain) {
    for (Pattern layout : LAYOUTS) {
      Matcher parts = layout.matcher(plain);
      if (parts.matches()) {
        try {
          return Optional.of(
              parts.group("hour") == null
                  ? PostingTime.on(date(parts))
                  : PostingTime.at(
                      date(parts).atTime(time(parts)).atOffset(zone(parts.group("zone")))));
        } catch (DateTimeException e) {
          throw Problem.of("\"%s\" is not a real date or time.", "「%s」は存在しない日時です。", text);
        }
      }
    }
    return Optional.empty();
  }

  /** Turns 25/3/2017 or Mar 4, 2017 round. 4/3/2017 has two readings, and is left to be refused. */
  private static String yearFirst(String text) {
    Matcher parts = YEAR_LAST.matcher(text);
    if (!parts.matches()) {
      return text;
    }
    Set<String> readings = new HashSet<>();
    for (int monthGroup = 1; monthGroup <= 2; monthGroup++) {
      String month = parts.group(monthGroup).toLowerCase(Locale.ROOT);
      String day = parts.group(3 - monthGroup);
      int number =
          month.length() > 2 ? MONTHS.indexOf(month.substring(0, 3)) + 1 : Integer.parseInt(month);
      if (number <= MONTHS.size() && day.length() <= 2) {
        readings.add(parts.group(3) + "-" + number + "-" + Integer.parseInt(day));
      }
    }
    return readings.size() == 1 ? readings.iterator().next() + text.substring(parts.end(3)) : text;
  }

  /** The first day of a year, month or date; empty for a blank text. */
  public static Optional<LocalDate> firstDay(String text) {
    return day(text, false);
  }

  /** The last day of a year, month or date; empty for a blank text. */
  public static Optional<LocalDate> lastDay(String text) {
    return day(text, true);
  }

  private static Optional<LocalDate> day(String text, boolean last) {
    if (text.isBlank()) {
      return Optional.empty();
    }
    Matcher period = PERIOD.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
    if (!period.matches()) {
      return Optional.of(posted(text).time().toLocalDate());
    }
    int month = period.group("month") == null ? (last ? 12 : 1) : number(period, "month");
    var whole = YearMonth.of(number(period, "year"), month);
    return Optional.of(last ? whole.atEndOfMonth() : whole.atDay(1));
  }

  /** The text itself if it is ISO 8601, else its ISO 8601 spelling. */
  public static String iso(String text) {
    if (IsoTime.read(text).isPresent()) {
      return text;
    }
    PostingTime posted = typed(text);
    return posted.timed()
        ? DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(posted.time())
        : posted.time().toLocalDate().toString();
  }

  private static LocalDate date(Matcher parts) {
    int year = parts.group("year").equals("元") ? 1 : number(parts, "year");
    String era = parts.group("era");
    if (era.isEmpty()) {
      return LocalDate.of(year, number(parts, "month"), number(parts, "day"));
    }
    var name = era.matches("平成|[Hh]") ? JapaneseEra.HEISEI : JapaneseEra.REIWA;
    return LocalDate.from(
        JapaneseDate.of(name, year, number(parts, "month"), number(parts, "day")));
  }

  private static LocalTime time(Matcher parts) {
    int hour = number(parts, "hour");
    String half = parts.group("before") == null ? parts.group("after") : parts.group("before");
    if (half != null && hour <= 12) {
      hour = hour % 12 + (half.equals("午後") || half.equalsIgnoreCase("PM") ? 12 : 0);
    }
    String fraction = parts.group("fraction");
    int nanos = fraction == null ? 0 : Integer.parseInt((fraction + "00000000").substring(0, 9));
    return LocalTime.of(hour, number(parts, "minute"), number(parts, "second"), nanos);
  }

  private static ZoneOffset zone(@Nullable String name) {
    if (name == null || name.equalsIgnoreCase("JST")) {
      return PostingTime.ZONE;
    }
    return Character.isLetter(name.charAt(0)) ? ZoneOffset.UTC : ZoneOffset.of(name);
  }

  private static int number(Matcher parts, String group) {
    String digits = parts.group(group);
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
