package org.ajimi.corpus.search;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.PostingTime;

/**
 * How a set of recipes is distributed. A list is empty where no recipe has the field.
 *
 * @param periods by year, or by month where they span under three years
 * @param categories the commonest first
 * @param authors the most prolific first
 */
public record CorpusOverview(
    List<NamedCount> periods,
    List<NamedCount> categories,
    List<NamedCount> authors,
    List<NamedCount> reports,
    List<NamedCount> steps,
    List<NamedCount> ingredients) {
  private static final int MOST_MONTHS = 36;

  static CorpusOverview of(IndexColumns columns) {
    return new CorpusOverview(
        periods(columns.values(IndexDocuments.POSTED)),
        NamedCount.ranked(columns.names(IndexDocuments.CATEGORY)),
        NamedCount.ranked(columns.names(IndexDocuments.AUTHOR)),
        bins(columns.values(IndexDocuments.REPORTS), 0, 1, 10, 100, 1000),
        bins(columns.values(IndexDocuments.STEPS), IntStream.rangeClosed(0, 12).toArray()),
        bins(columns.values(IndexDocuments.INGREDIENTS), 0, 1, 4, 7, 10, 13, 16, 20));
  }

  private static List<NamedCount> bins(long[] values, int... starts) {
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
    List<NamedCount> bins = new ArrayList<>();
    for (int bin = 0; bin < starts.length; bin++) {
      String end = bin + 1 == starts.length ? "+" : "–" + (starts[bin + 1] - 1);
      bins.add(
          new NamedCount(starts[bin] + (end.equals("–" + starts[bin]) ? "" : end), counts[bin]));
    }
    return IntStream.of(counts).sum() == 0 ? List.of() : bins;
  }

  private static List<NamedCount> periods(long[] millis) {
    long offset = TimeUnit.SECONDS.toMillis(PostingTime.ZONE.getTotalSeconds());
    var months = new TreeMap<YearMonth, Integer>();
    LongStream.of(millis)
        .filter(time -> time != IndexColumns.UNKNOWN)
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
    return counts.entrySet().stream().map(e -> new NamedCount(e.getKey(), e.getValue())).toList();
  }
}
