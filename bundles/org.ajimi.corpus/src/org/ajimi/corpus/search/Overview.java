package org.ajimi.corpus.search;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.ajimi.core.Posted;
import org.ajimi.core.Tally;

/**
 * How a set of recipes is distributed. A list is empty where no recipe has the field.
 *
 * @param periods by year, or by month where they span under three years
 * @param categories the commonest first
 * @param authors the most prolific first
 */
public record Overview(
    List<Tally> periods,
    List<Tally> categories,
    List<Tally> authors,
    List<Tally> reports,
    List<Tally> steps,
    List<Tally> ingredients) {
  private static final int MOST_MONTHS = 36;

  static Overview of(Columns columns) {
    return new Overview(
        periods(columns.values(Documents.POSTED)),
        ranked(columns.names(Documents.CATEGORY)),
        ranked(columns.names(Documents.AUTHOR)),
        bins(columns.values(Documents.REPORTS), 0, 1, 10, 100, 1000),
        bins(columns.values(Documents.STEPS), IntStream.rangeClosed(0, 12).toArray()),
        bins(columns.values(Documents.INGREDIENTS), 0, 1, 4, 7, 10, 13, 16, 20));
  }

  static List<Tally> ranked(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .map(entry -> new Tally(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparingInt(Tally::count).reversed().thenComparing(Tally::name))
        .toList();
  }

  private static List<Tally> bins(long[] values, int... starts) {
    int[] counts = new int[starts.length];
    for (long value : values) {
      int bin = starts.length - 1;
      while (bin >= 0 && value < starts[bin]) {
        bin--;
      }
      if (bin >= 0) {
        counts[bin]++;
      }
    }
    List<Tally> bins = new ArrayList<>();
    for (int bin = 0; bin < starts.length; bin++) {
      String end = bin + 1 == starts.length ? "+" : "–" + (starts[bin + 1] - 1);
      bins.add(new Tally(starts[bin] + (end.equals("–" + starts[bin]) ? "" : end), counts[bin]));
    }
    return IntStream.of(counts).sum() == 0 ? List.of() : bins;
  }

  private static List<Tally> periods(long[] millis) {
    long offset = TimeUnit.SECONDS.toMillis(Posted.ZONE.getTotalSeconds());
    var months = new TreeMap<YearMonth, Integer>();
    LongStream.of(millis)
        .filter(time -> time != Columns.UNKNOWN)
        .map(time -> Math.floorDiv(time + offset, TimeUnit.DAYS.toMillis(1)))
        .forEach(day -> months.merge(YearMonth.from(LocalDate.ofEpochDay(day)), 1, Integer::sum));
    if (months.isEmpty()) {
      return List.of();
    }
    boolean monthly = months.firstKey().plusMonths(MOST_MONTHS).isAfter(months.lastKey());
    Map<String, Integer> counts = new TreeMap<>();
    for (var month = months.firstKey();
        !month.isAfter(months.lastKey());
        month = month.plusMonths(1)) {
      String name = monthly ? month.toString() : String.valueOf(month.getYear());
      counts.merge(name, months.getOrDefault(month, 0), Integer::sum);
    }
    return counts.entrySet().stream().map(e -> new Tally(e.getKey(), e.getValue())).toList();
  }
}
