package org.ajimi.duplicates;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.setup.CreateCampaign;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.project.Project;
import org.ajimi.purge.ProjectPurge;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuplicatesTest {
  private static final OffsetDateTime START = OffsetDateTime.parse("2020-01-01T10:00:00+09:00");

  private record Post(String id, String author, String posted, String steps) {}

  @TempDir Path folder;
  private Corpus corpus;

  @BeforeEach
  void openProject() {
    corpus = new Corpus(Project.openOrCreate(folder));
  }

  @AfterEach
  void closeProject() {
    corpus.project().close();
  }

  private void take(List<Post> posts) {
    Path file = folder.resolve("in.jsonl");
    TableWriter.writeStored(
        file,
        List.of(),
        out ->
            posts.forEach(
                post -> {
                  ObjectNode row = Json.object().put("id", post.id).put("title", "t");
                  row.put("author", post.author)
                      .put("posted", post.posted)
                      .putArray("steps")
                      .add(post.steps);
                  out.accept(row);
                }));
    ImportRecipes.run(corpus, new ImportRequest(List.of(file), Map.of(), true, ""), Progress.NONE);
  }

  private static String at(long minutes) {
    return START.plusMinutes(minutes).toString();
  }

  private static String steps(Random random) {
    return random
        .ints(random.nextInt(14), 0, 5)
        .mapToObj(i -> "あいＡa ".substring(i, i + 1))
        .collect(Collectors.joining());
  }

  private static List<ObjectNode> rows(Sheet sheet) {
    List<ObjectNode> rows = new ArrayList<>();
    sheet.rows().accept(rows::add);
    return rows;
  }

  private static Set<String> grams(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT).replace(" ", "");
    return IntStream.range(0, plain.length() - 2)
        .mapToObj(i -> plain.substring(i, i + 3))
        .collect(Collectors.toSet());
  }

  private static double jaccard(Post a, Post b) {
    Set<String> either = new HashSet<>(grams(a.steps));
    either.addAll(grams(b.steps));
    return either.isEmpty()
        ? 0
        : (double) (grams(a.steps).size() + grams(b.steps).size() - either.size()) / either.size();
  }

  @ParameterizedTest(name = "seed {0}, threshold {1}")
  @CsvSource({"1, 0", "2, 0.3", "3, 0.5", "4, 1"})
  void aScanEqualsBruteForce(long seed, double threshold) {
    var random = new Random(seed);
    List<Post> posts = new ArrayList<>();
    for (int i = 0; i < 250; i++) {
      posts.add(
          new Post(
              "r" + i, "u", random.nextInt(6) == 0 ? "" : at(random.nextInt(40)), steps(random)));
    }
    take(posts);
    posts.sort(
        Comparator.comparing((Post post) -> post.posted.isEmpty())
            .thenComparing(Post::posted)
            .thenComparing(Post::id));
    Set<List<Object>> expected = new HashSet<>();
    for (int i = 0; i < posts.size(); i++) {
      Post later = posts.get(i);
      posts.subList(0, i).stream()
          .reduce((best, next) -> jaccard(later, next) > jaccard(later, best) ? next : best)
          .filter(best -> jaccard(later, best) > 0 && jaccard(later, best) >= threshold)
          .ifPresent(
              best ->
                  expected.add(
                      List.of(
                          later.id,
                          best.id,
                          jaccard(later, best),
                          !later.posted.isEmpty() && !later.posted.equals(best.posted))));
    }
    var result =
        ScanCorpus.run(corpus, new ScanRequest(threshold, Optional.empty()), Progress.NONE);
    assertFalse(expected.isEmpty());
    assertEquals(
        expected,
        rows(CandidatePairRows.of(result).table()).stream()
            .map(
                row ->
                    List.<Object>of(
                        row.get("recipe").asText(),
                        row.get("original").asText(),
                        row.get("text_similarity").asDouble(),
                        row.get("order_known").asBoolean()))
            .collect(Collectors.toSet()));
    assertEquals(Optional.of(result.scan()), SavedScan.read(corpus));
  }

  @ParameterizedTest(name = "seed {0}, threshold {1}, {2}")
  @CsvSource({"1, 0, text", "2, 0.4, text", "3, 0.3, readings", "4, 0.2, words"})
  void scansAfterImportsEqualScansFromNothing(long seed, double threshold, String source)
      throws IOException {
    var random = new Random(seed);
    var request = new ScanRequest(threshold, Optional.empty(), List.of(source));
    List<String> words = List.of("卵", "玉子", "米", "ライス", "を焼く", "を煮る", "と", "塩", "水");
    int size = 0;
    for (int count : new int[] {120, 1, 30, 25, 200}) {
      List<Post> posts = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        String steps =
            random
                .ints(random.nextInt(9), 0, words.size())
                .mapToObj(words::get)
                .collect(Collectors.joining());
        posts.add(new Post("r" + size++, "u", i % 6 == 5 ? "" : at(random.nextInt(40)), steps));
      }
      take(posts);
      ScanResult grown = ScanCorpus.run(corpus, request, Progress.NONE).scan();
      assertFalse(grown.candidates().isEmpty());
      assertEquals(count < 100, Files.exists(folder.resolve("cache/grams-added-v2.bin")));
      assertEquals(fromNothing(request), grown);
    }
  }

  /** Scans with the cache put aside. */
  private ScanResult fromNothing(ScanRequest request) throws IOException {
    Path cache = folder.resolve("cache");
    Path aside = Files.move(cache, folder.resolve("aside"));
    ScanResult scan = ScanCorpus.run(corpus, request, Progress.NONE).scan();
    Files.move(cache, Files.createTempDirectory(folder, "used").resolve("cache"));
    Files.move(aside, cache);
    return scan;
  }

  @Test
  void aScanAfterAnImportReadsOnlyTheNewRecipesUnlessAnOldOneChanged() {
    take(IntStream.range(0, 50).mapToObj(i -> new Post("r" + i, "", at(i), "" + i)).toList());
    take(List.of(new Post("late", "", at(99), "卵を焼く")));
    ScanCorpus.run(corpus, ScanRequest.PUBLISHED, Progress.NONE);
    take(List.of(new Post("early", "", at(-1), "卵を焼く")));
    List<Long> totals = new ArrayList<>();
    Progress stages =
        new Progress() {
          @Override
          public void begin(String stage, long total) {
            totals.add(total);
          }

          @Override
          public void advance(long amount) {}
        };
    assertEquals(
        List.of(byText(50, 51, 1, true)),
        ScanCorpus.run(corpus, ScanRequest.PUBLISHED, stages).scan().candidates());
    assertEquals(List.of(1L, 1L), totals.subList(0, 2));

    take(List.of(new Post("late", "", at(99), "米を研ぐ"), new Post("next", "", at(100), "米を研ぐ")));
    assertEquals(
        List.of(byText(52, 50, 1, true)),
        ScanCorpus.run(corpus, ScanRequest.PUBLISHED, Progress.NONE).scan().candidates());
  }

  @Test
  void eachPairNamesTheSourcesThatFoundIt() {
    take(
        List.of(
            new Post("a", "", at(0), "炊飯器でお米を炊く"),
            new Post("b", "", at(1), "炊飯器でライスをたく"),
            new Post("c", "", at(2), "炊飯器でお米を炊く")));
    var request = new ScanRequest(0.5, Optional.empty(), List.of("readings", "text"));
    var result = ScanCorpus.run(corpus, request, Progress.NONE);
    assertEquals(
        List.of(
            new CandidatePair(2, 0, 1, true, List.of("text", "readings")),
            new CandidatePair(1, 0, 2.0 / 13, true, List.of("readings"))),
        result.scan().candidates());
    assertEquals(Optional.of(result.scan()), SavedScan.read(corpus));
    assertEquals(
        "text+readings", rows(CandidatePairRows.of(result).table()).get(0).get("source").asText());
    var unknown = new ScanRequest(0.5, Optional.empty(), List.of("smell"));
    Problem refusal =
        assertThrows(Problem.class, () -> ScanCorpus.run(corpus, unknown, Progress.NONE));
    assertTrue(refusal.getMessage().contains("text, cooking, readings, words"));
  }

  @Test
  void aDamagedCacheIsMadeAgainAndIdsCompareByCodePoint() throws IOException {
    take(Stream.of("🍳", "～", "～b").map(id -> new Post(id, "", "", "卵を焼く")).toList());
    List<CandidatePair> expected = List.of(byText(2, 1, 1, false), byText(0, 1, 1, false));
    assertEquals(
        expected, ScanCorpus.run(corpus, ScanRequest.PUBLISHED, Progress.NONE).scan().candidates());
    for (Path file : Folders.list(folder.resolve("cache"))) {
      byte[] whole = Files.readAllBytes(file);
      for (int at = 0; at < whole.length; at += 7) {
        byte[] damaged = at % 2 == 0 ? whole.clone() : Arrays.copyOf(whole, at + 1);
        damaged[at] ^= 0x41;
        Files.write(file, damaged);
        assertEquals(
            expected,
            SavedScan.readOrRun(corpus, ScanRequest.PUBLISHED, Services.NONE, Progress.NONE)
                .candidates());
        assertEquals(
            expected,
            ScanCorpus.run(corpus, ScanRequest.PUBLISHED, Progress.NONE).scan().candidates());
      }
    }
  }

  @Test
  void thePapersRewordingScoresTwoThirteenthsAndABareDateLeavesItsDayUnordered() {
    take(
        List.of(
            new Post("a", "u", "2020-01-01", "炊飯器でお米を炊く"),
            new Post("b", "u", at(0), "炊飯器でライスをたく")));
    ScanResult scan =
        ScanCorpus.run(corpus, new ScanRequest(0, Optional.empty()), Progress.NONE).scan();
    assertEquals(List.of(byText(1, 0, 2.0 / 13, false)), scan.candidates());
    take(List.of(new Post("c", "u", "", "")));
    assertEquals(Optional.empty(), SavedScan.read(corpus));
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3})
  void burstsEqualCountingFromEveryPost(long seed) {
    var random = new Random(seed);
    Map<String, List<Integer>> minutes = new HashMap<>();
    List<Post> posts = new ArrayList<>();
    for (int i = 0; i < 900; i++) {
      String author = "u" + (int) (20 * Math.pow(random.nextDouble(), 2));
      int minute = random.nextInt(300);
      minutes.computeIfAbsent(author, name -> new ArrayList<>()).add(minute);
      posts.add(new Post("r" + i, author, at(minute), ""));
    }
    take(posts);
    Map<String, String> expected = new HashMap<>();
    minutes.forEach(
        (author, times) -> {
          long most =
              times.stream()
                  .mapToLong(s -> times.stream().filter(t -> t >= s && t < s + 60).count())
                  .max()
                  .orElse(0);
          if (most >= 10) {
            expected.put(author, most + "" + "ABC".charAt((int) Math.min(2, most / 10 - 1)));
          }
        });
    assertEquals(
        expected,
        Bursts.find(corpus, BurstWindow.HOUR, Progress.NONE).posters().stream()
            .collect(
                Collectors.toMap(
                    Bursts.Poster::author, poster -> poster.posts() + poster.group().name())));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2020-01-01", "2020-01-01 00:00:00", "2020-01-01T00:00:00Z"})
  void hourlyBurstsAreRefusedWithoutATimeOfDay(String date) {
    take(
        IntStream.range(0, 12)
            .mapToObj(i -> new Post("r" + i, "u", i < 10 ? date : "2020-01-03", ""))
            .toList());
    Problem refusal =
        assertThrows(Problem.class, () -> Bursts.find(corpus, BurstWindow.HOUR, Progress.NONE));
    assertTrue(refusal.getMessage().contains("--window 1d"));
    assertEquals(
        10, Bursts.find(corpus, BurstWindow.parse("1d"), Progress.NONE).posters().get(0).posts());
  }

  @Test
  void thePapersPlanKeepsFortyOfGroupAAndTakesTenTwentyOrThirtyEach() {
    List<Post> posts = new ArrayList<>(List.of(new Post("first", "x", at(-1), "卵を焼く")));
    Map<String, Integer> sizes = new HashMap<>(Map.of("b", 25, "c", 35, "busy", 19, "calm", 9));
    IntStream.range(0, 40).forEach(i -> sizes.put("a" + i, 12));
    sizes.forEach(
        (author, size) ->
            IntStream.range(0, size)
                .forEach(i -> posts.add(new Post(author + "-" + i, author, at(i), "卵を焼く" + i))));
    take(posts);
    var plan =
        new PairSampling(
            PairSampling.Plan.PAPER, ScanRequest.PUBLISHED, 1, BurstWindow.HOUR, 1, false);
    List<ObjectNode> rows = rows(plan.run(corpus, Progress.NONE).pairs().table());
    assertEquals(
        Map.of("A", 400L, "B", 20L, "C", 30L),
        rows.stream()
            .collect(
                Collectors.groupingBy(row -> row.get("group").asText(), Collectors.counting())));
    assertTrue(rows.stream().noneMatch(row -> row.get("recipe").asText().startsWith("busy")));

    List<NewItem> all = plan.run(corpus, Progress.NONE).pairs().items();
    campaign("pilot", all.subList(0, 100));
    DrawnPairs rest = plan.run(corpus, Progress.NONE);
    assertEquals(ids(all.subList(100, 450)), ids(rest.pairs().items()));
    assertTrue(rest.note().contains("Only 350 of the 450"), rest.note());
  }

  private void campaign(String name, List<NewItem> items) {
    var form = FormSource.named(FormSource.DUPLICATES);
    var request = new NewCampaign(name, form, items, List.of("a"), OptionalInt.empty(), 1, "");
    CreateCampaign.run(corpus, request, Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE);
  }

  private static List<Set<String>> ids(List<NewItem> items) {
    return items.stream().map(item -> Set.of(item.recipe(), item.original())).toList();
  }

  private DrawnPairs draw(PairSampling.Plan plan, int size, boolean includeUsed) {
    return new PairSampling(plan, ScanRequest.PUBLISHED, size, BurstWindow.HOUR, 1, includeUsed)
        .run(corpus, Progress.NONE);
  }

  @ParameterizedTest
  @EnumSource(names = {"TOP", "BANDS"})
  void aDrawLeavesOutThePairsOfEveryCampaign(PairSampling.Plan plan) {
    List<Post> posts =
        IntStream.range(0, 31)
            .mapToObj(i -> new Post("r" + i, "", at(i), "卵を溶いて弱火で焼く" + i))
            .toList();
    take(posts);
    Set<Set<String>> unused = new HashSet<>(ids(draw(plan, 100, false).pairs().items()));
    assertEquals(30, unused.size());
    List<NewItem> pilot = draw(plan, 12, false).pairs().items();
    assertFalse(Files.exists(folder.resolve("database/work.mv.db")));

    // Reversed, and with one gold and one practice item.
    campaign(
        "pilot",
        IntStream.range(0, 12)
            .mapToObj(
                i ->
                    new NewItem(
                        "" + i,
                        pilot.get(i).original(),
                        pilot.get(i).recipe(),
                        "",
                        i == 0,
                        i < 2 ? Map.of("duplicate", "exact") : Map.of(),
                        "",
                        Map.of(),
                        it -> it))
            .toList());
    ids(pilot).forEach(unused::remove);
    DrawnPairs next = draw(plan, 10, false);
    assertEquals(List.of(10, 12), List.of(next.pairs().size(), next.used()));
    assertTrue(unused.containsAll(ids(next.pairs().items())));
    assertEquals(ids(pilot), ids(draw(plan, 12, true).pairs().items()));

    ProjectPurge.run(
        corpus.project(),
        ProjectPurge.plan(corpus.project(), Services.NONE, Progress.NONE),
        Services.NONE,
        Clock.systemUTC(),
        Progress.NONE);
    take(posts);
    DrawnPairs rest = draw(plan, 100, false);
    assertEquals(unused, Set.copyOf(ids(rest.pairs().items())));
    assertTrue(rest.note().contains("Only 18 of the 100"), rest.note());
    campaign("rest", rest.pairs().items());
    Problem refusal = assertThrows(Problem.class, () -> draw(plan, 1, false));
    assertTrue(refusal.getMessage().contains("--include-used"));
  }

  @Test
  void bandsAreSampledEvenlyAndByTheSeed() {
    var random = new Random(5);
    take(
        IntStream.range(0, 400)
            .mapToObj(i -> new Post("r" + i, "", "", steps(random) + steps(random)))
            .toList());
    var request = new ScanRequest(0.3, Optional.empty());
    LongFunction<List<ObjectNode>> sample =
        seed ->
            rows(
                new PairSampling(
                        PairSampling.Plan.BANDS, request, 21, BurstWindow.HOUR, seed, false)
                    .run(corpus, Progress.NONE)
                    .pairs()
                    .table());
    int[] drawn = new int[10];
    sample
        .apply(1)
        .forEach(row -> drawn[ScanResult.band(row.get("text_similarity").asDouble(), 10)]++);
    int[] available = SavedScan.read(corpus).orElseThrow().histogram(10);
    int most = IntStream.of(drawn).max().orElseThrow();
    assertEquals(21, IntStream.of(drawn).sum());
    assertTrue(
        IntStream.range(0, 10)
            .allMatch(band -> drawn[band] >= Math.min(available[band], most - 1)));
    assertEquals(sample.apply(1), sample.apply(1));
    assertNotEquals(sample.apply(1), sample.apply(2));
  }

  private static CandidatePair byText(
      int recipe, int original, double similarity, boolean orderKnown) {
    return new CandidatePair(recipe, original, similarity, orderKnown, ScanRequest.TEXT_ONLY);
  }
}
