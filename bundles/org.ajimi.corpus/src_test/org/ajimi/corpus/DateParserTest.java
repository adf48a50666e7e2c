package org.ajimi.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DateParserTest {
  @ParameterizedTest
  @CsvSource({
    "2014-09-30, 2014-09-30",
    "2014/9/30, 2014-09-30",
    "２０１４年９月３０日（火）, 2014-09-30",
    "20140930, 2014-09-30",
    "30.09.2014, 2014-09-30",
    "9/30/2014 1:05 PM, 2014-09-30T13:05:00+09:00",
    "'March 4, 2017', 2017-03-04",
    "4-Mar-2017, 2017-03-04",
    "'Saturday, March 4th, 2017', 2017-03-04",
    "'June 25, 2023, 4:18 p.m.', 2023-06-25T16:18:00+09:00",
    "'June 16, 2020 at 4:41pm', 2020-06-16T16:41:00+09:00",
    "'Mon, 03/22/2021 - 12:11', 2021-03-22T12:11:00+09:00",
    "2017-11-16T15:15:00ZZ, 2017-11-17T00:15:00+09:00",
    "平成 26 年 9 月 30 日, 2014-09-30",
    "平成26年9月30日, 2014-09-30",
    "令和元年5月1日, 2019-05-01",
    "2011/02/27 14:40:56, 2011-02-27T14:40:56+09:00",
    "2011年2月27日 午後2時40分, 2011-02-27T14:40:00+09:00",
    "2011-02-27 12:05 AM, 2011-02-27T00:05:00+09:00",
    "2011-02-27 05:40:56.5 UTC, 2011-02-27T14:40:56.5+09:00",
    "2011-02-27T05:40:56Z, 2011-02-27T05:40:56Z"
  })
  void readsADateAsPeopleWriteIt(String written, String iso) {
    assertEquals(iso, DateParser.iso(written));
    assertEquals(
        iso.contains("T")
            ? PostingTime.at(OffsetDateTime.parse(iso))
            : PostingTime.on(LocalDate.parse(iso)),
        DateParser.posted(written));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "01/02/2024",
        "14/9/30",
        "2014-02-30",
        "2014-09-30 25:00",
        "2014-09-30T10:00:61Z",
        "2014-09-30T10:00+19:00",
        "41912",
        "昨日",
        "4 Foo 2017"
      })
  void refusesWhatIsAmbiguousOrImpossible(String written) {
    assertTrue(
        assertThrows(Problem.class, () -> DateParser.posted(written))
            .getMessage()
            .contains(written));
  }

  @ParameterizedTest
  @CsvSource({
    "2016, 2016-01-01, 2016-12-31",
    "2016/2, 2016-02-01, 2016-02-29",
    "2016-2-3, 2016-02-03, 2016-02-03"
  })
  void aYearOrAMonthIsARangeOfDays(String written, LocalDate first, LocalDate last) {
    assertEquals(
        List.of(first, last),
        List.of(DateParser.firstDay(written).get(), DateParser.lastDay(written).get()));
  }

  @Test
  void isoIsReadAsTheJdkReadsIt() {
    List<String> zones = List.of("", "Z", "+09:00", "-03:30", "-00:45", "+18:00");
    var random = new Random(2);
    for (int round = 0; round < 5000; round++) {
      String local = LocalDateTime.ofEpochSecond(random.nextInt(), 0, ZoneOffset.UTC).toString();
      String fraction = ("." + random.nextLong(1L << 40, 1L << 50)).substring(0, 2 + round % 9);
      String time = local.length() > 16 && round % 2 == 0 ? local + fraction : local;
      String zone = zones.get(random.nextInt(zones.size()));
      var expected = OffsetDateTime.parse(time + (zone.isEmpty() ? "+09:00" : zone));
      assertEquals(PostingTime.at(expected), DateParser.posted(time + zone), time + zone);
      assertEquals(time + zone, DateParser.iso(time + zone));
    }
  }

  @Test
  void anyTextGivesADateThatSurvivesItsOwnSpellingOrAProblem() {
    List<String> dates =
        List.of(
            "2014-09-30T10:44:55.5+09:00",
            "平成26年9月30日(火) 午後2時4分",
            "Mon, Sep 3rd, 2014 at 1:05 p.m.",
            "30.09.2014 23:59 JST");
    String spare = "0123456789９٣ -/.:+,TZ年月日元Mar()\n";
    var random = new Random(1);
    int read = 0;
    for (int round = 0; round < 20_000; round++) {
      var text = new StringBuilder(dates.get(round % dates.size()));
      for (int edit = random.nextInt(3); edit >= 0; edit--) {
        int at = random.nextInt(text.length());
        char other = spare.charAt(random.nextInt(spare.length()));
        text.replace(at, at + random.nextInt(3), random.nextBoolean() ? "" : "" + other);
      }
      PostingTime posted;
      try {
        posted = DateParser.posted(text.toString());
      } catch (Problem refused) {
        continue;
      }
      assertEquals(posted, DateParser.posted(DateParser.iso(text.toString())), text.toString());
      read++;
    }
    assertTrue(read > 1000);
  }
}
