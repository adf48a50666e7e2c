package org.ajimi.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import org.ajimi.core.Posted;
import org.ajimi.core.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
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
    "平成26年9月30日, 2014-09-30",
    "令和元年5月1日, 2019-05-01",
    "2011/02/27 14:40:56, 2011-02-27T14:40:56+09:00",
    "2011年2月27日 午後2時40分, 2011-02-27T14:40:00+09:00",
    "2011-02-27 12:05 AM, 2011-02-27T00:05:00+09:00",
    "2011-02-27 05:40:56.5 UTC, 2011-02-27T14:40:56.5+09:00",
    "2011-02-27T05:40:56Z, 2011-02-27T05:40:56Z"
  })
  void readsADateAsPeopleWriteIt(String written, String iso) {
    assertEquals(iso, Dates.iso(written));
    assertEquals(
        iso.contains("T") ? Posted.at(OffsetDateTime.parse(iso)) : Posted.on(LocalDate.parse(iso)),
        Dates.posted(written));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "01/02/2024",
        "14/9/30",
        "2014-02-30",
        "2014-09-30 25:00",
        "41912",
        "昨日",
        "4 Foo 2017"
      })
  void refusesWhatIsAmbiguousOrImpossible(String written) {
    assertTrue(
        assertThrows(Problem.class, () -> Dates.posted(written)).getMessage().contains(written));
  }

  @ParameterizedTest
  @CsvSource({
    "2016, 2016-01-01, 2016-12-31",
    "2016/2, 2016-02-01, 2016-02-29",
    "2016-2-3, 2016-02-03, 2016-02-03"
  })
  void aYearOrAMonthIsARangeOfDays(String written, LocalDate first, LocalDate last) {
    assertEquals(
        List.of(first, last), List.of(Dates.firstDay(written).get(), Dates.lastDay(written).get()));
  }
}
