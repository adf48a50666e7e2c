package org.ajimi.corpus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Folders;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.RecipeQuery.Order;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest extends CorpusFixture {
  private static final int[] LETTERS = "卵焼きのカｶ☆🍳abAＢc1 .".codePoints().toArray();

  private static String text(Random random, int most) {
    return new String(
        random.ints(most, 0, LETTERS.length).map(i -> LETTERS[i]).toArray(),
        0,
        1 + random.nextInt(most));
  }

  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll(" +", " ");
  }

  private void importRandom(Random random, int count) {
    var lines = new StringBuilder();
    for (int i = 0; i < count; i++) {
      ObjectNode recipe = Json.object().put("id", "id" + i).put("title", "丼" + text(random, 6));
      recipe.putArray("steps").add(text(random, 30)).add(text(random, 30));
      recipe.put("author", "u" + random.nextInt(3)).put("category", "c" + random.nextInt(2));
      if (random.nextInt(5) > 0) {
        recipe.put(
            "posted",
            "2020-01-0%dT%02d:30:00Z".formatted(1 + random.nextInt(5), random.nextInt(24)));
        recipe.put("reports", random.nextInt(6));
      }
      lines.append(Json.text(recipe)).append('\n');
    }
    take(file("in.jsonl", lines.toString()));
  }

  private int[] find(RecipeQuery query) {
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      return index.find(query, Progress.NONE);
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3})
  void findsWhatASubstringScanFindsWithTitlesFirst(long seed) {
    var random = new Random(seed);
    importRandom(random, 300);
    List<Recipe> all = recipes();
    int found = 0;
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      for (int round = 0; round < 400; round++) {
        int[] source = all.get(random.nextInt(all.size())).steps().get(0).codePoints().toArray();
        int start = random.nextInt(source.length);
        String typed =
            round % 4 == 0
                ? text(random, 4)
                : new String(source, start, Math.min(source.length - start, 1 + random.nextInt(9)));
        String word = typed.isBlank() ? "" : plain(typed);
        int[] expected =
            IntStream.concat(
                    IntStream.range(0, all.size())
                        .filter(i -> plain(all.get(i).title()).contains(word)),
                    IntStream.range(0, all.size())
                        .filter(
                            i ->
                                all.get(i).steps().stream().anyMatch(s -> plain(s).contains(word))))
                .distinct()
                .toArray();
        var query = RecipeQuery.of('"' + typed + '"').asTyped();
        assertArrayEquals(expected, index.find(query, Progress.NONE), typed);
        assertArrayEquals(
            IntStream.of(expected).limit(7).toArray(), index.first(query, 7, Progress.NONE), typed);
        found += expected.length > 0 ? 1 : 0;
      }
    }
    assertTrue(found > 300);
  }

  @Test
  void filtersAndOrdersAgreeWithAScan() {
    importRandom(new Random(4), 400);
    List<Recipe> all = recipes();
    LocalDate from = LocalDate.of(2020, 1, 2);
    LocalDate to = LocalDate.of(2020, 1, 4);
    int[] expected =
        IntStream.range(0, all.size())
            .filter(i -> all.get(i).author().equals("u1") && all.get(i).category().equals("c0"))
            .filter(i -> all.get(i).reports().orElse(0) >= 2)
            .filter(
                i ->
                    from.datesUntil(to.plusDays(1))
                        .toList()
                        .contains(all.get(i).posted().get().time().toLocalDate()))
            .boxed()
            .sorted(Comparator.comparing(i -> -all.get(i).posted().get().millis()))
            .mapToInt(i -> i)
            .toArray();
    assertTrue(expected.length > 10);
    assertArrayEquals(
        expected,
        find(new RecipeQuery("", "Ｕ１", "c0", Optional.of(from), Optional.of(to), 2, Order.NEWEST)));
  }

  @Test
  void theIndexFollowsUpdatesAndMendsItself() throws IOException {
    take(file("a.csv", "id,title\n1,卵焼き\n2,OR (卵*)\n"));
    assertArrayEquals(new int[] {1}, find(RecipeQuery.of("(卵* or")));
    take(new ImportRequest(List.of(file("a.csv", "id,title\n1,粥\n")), Map.of(), true, ""));
    assertArrayEquals(new int[] {1}, find(RecipeQuery.of("卵")));
    List<Path> shards = Folders.list(corpus.project().cache("search"));
    assertEquals(1, shards.size());
    for (Path part : Folders.list(shards.get(0))) {
      Files.writeString(part, "damaged");
    }
    assertArrayEquals(new int[] {0}, find(RecipeQuery.of("粥")));
  }

  @Test
  void anOpenIndexOutlastsDamageAndACancelledRepair() throws IOException {
    take(file("a.csv", "title\n" + "卵焼き\n粥\n".repeat(CorpusBlock.CAPACITY / 2 + 5)));
    int[] expected = IntStream.range(0, CorpusBlock.CAPACITY / 2 + 5).map(i -> 2 * i).toArray();
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      for (Path shard : Folders.list(corpus.project().cache("search"))) {
        Path file = shard.resolve("_0.cfs");
        Files.write(file, new byte[(int) Files.size(file)]);
      }
      var cancelsIndexing =
          new Progress() {
            @Override
            public void begin(String stage, long total) {
              throw new Cancelled();
            }

            @Override
            public void advance(long amount) {}
          };
      assertThrows(Cancelled.class, () -> index.find(RecipeQuery.of("卵"), cancelsIndexing));
      assertArrayEquals(expected, index.find(RecipeQuery.of("卵"), Progress.NONE));
    }
  }

  @Test
  void numbersRunOnAcrossBlocks() {
    int size = CorpusBlock.CAPACITY + 10;
    take(
        file(
            "a.csv",
            "title,reports\n"
                + IntStream.range(0, size)
                    .mapToObj(i -> "第" + i + "番," + i % 11 + "\n")
                    .collect(Collectors.joining())));
    assertArrayEquals(new int[] {size - 3}, find(RecipeQuery.of("第" + (size - 3) + "番")));
    try (var index = SearchIndex.open(corpus, corpus.version(), Progress.NONE)) {
      List<NamedCount> reports = index.overview(IntStream.range(0, size).toArray()).reports();
      assertEquals(new NamedCount("10–99", size / 11), reports.get(2));
    }
  }
}
