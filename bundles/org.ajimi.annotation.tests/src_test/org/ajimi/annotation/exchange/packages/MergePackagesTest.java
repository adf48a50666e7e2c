package org.ajimi.annotation.exchange.packages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.OnEachBackend;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.core.Shuffle;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergePackagesTest {
  private static final List<String> LABELS = List.of("exact", "partial", "distinct");
  private static final String NOTE = "改行\n\"引用\" \\ 🍙 \u2028 \uD83C";

  @OnEachBackend
  void anyOrderAndAnyRepetitionGiveTheSameAnswersAndConflicts(
      Backend backend, @TempDir Path folder) {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      var exchange = new PackageExchange(folder);
      for (int seed = 0; seed < 3; seed++) {
        var form = FormSource.named(FormSource.DUPLICATES);
        Campaign campaign =
            lead.create(
                new NewCampaign(
                    "c" + seed,
                    form,
                    TestProject.pairItems(5),
                    List.of("a", "b"),
                    OptionalInt.empty(),
                    seed,
                    ""));
        var random = new Random(seed);
        List<Path> files = new ArrayList<>();
        Set<Answer> given = new HashSet<>();
        Map<List<String>, Map<String, String>> lastByCopy = new HashMap<>();
        for (String copy : List.of("a-home", "a-office", "b", "a-home")) {
          String who = copy.substring(0, 1);
          files.add(
              exchange.work(
                  exchange.send(campaign, who),
                  copy,
                  own -> {
                    for (int i = 0; i < 6; i++) {
                      String item = "" + (1 + random.nextInt(5));
                      String label = LABELS.get(random.nextInt(3));
                      TestProject.label(
                          own, who, CampaignSnapshot.of(campaign).itemNamed(item).item(), label);
                      lastByCopy
                          .computeIfAbsent(List.of(item, who), key -> new HashMap<>())
                          .put(copy, label);
                    }
                    given.addAll(PackageExchange.answers(own));
                  }));
        }
        files.addAll(List.copyOf(files));
        int added = 0;
        for (Path file : Shuffle.of(files, seed, "merge")) {
          added += MergePackages.run(campaign, List.of(file), Progress.NONE).added();
        }
        MergeResult again = MergePackages.run(campaign, files, Progress.NONE);

        assertEquals(given, PackageExchange.answers(campaign), "seed " + seed);
        assertEquals(List.of(given.size(), 0), List.of(added, again.added()), "seed " + seed);
        lastByCopy.values().removeIf(labels -> Set.copyOf(labels.values()).size() < 2);
        assertFalse(lastByCopy.isEmpty(), "seed " + seed);
        assertEquals(
            lastByCopy.keySet(),
            again.conflicts().stream()
                .map(it -> List.of(it.item(), it.annotator()))
                .collect(Collectors.toSet()),
            "seed " + seed);
      }
    }
  }

  private static Path returned(PackageExchange exchange, Campaign campaign, String who) {
    return exchange.work(
        exchange.send(campaign, who),
        who,
        own ->
            PackageExchange.queue(own, who)
                .forEach(
                    item ->
                        TestProject.respond(
                            own, who, item, it -> it.withLabel("exact", "").withNote(NOTE))));
  }

  @OnEachBackend
  void badFilesAreRefusedByNameWhileGoodOnesMerge(Backend backend, @TempDir Path folder)
      throws IOException {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      Campaign campaign = lead.pairs(3, "a", "b");
      var exchange = new PackageExchange(folder);
      Path good = returned(exchange, campaign, "a");
      String item = PackageExchange.queue(campaign, "a").get(0);
      Map<Path, String> bad = new LinkedHashMap<>();
      bad.put(exchange.send(campaign, "a"), "went out");
      bad.put(
          exchange.work(exchange.send(lead.titles(1, "a"), "a"), "a", own -> {}),
          "another campaign");
      bad.put(folder.resolve("absent.ajimi"), "no such file");
      bad.put(lead.file("text.ajimi", "hello"), "damaged");
      bad.put(
          exchange.forged(good, "package.json", it -> it.replace("\"format\": 1", "\"format\": 3")),
          "newer Ajimi");
      bad.put(exchange.forged(good, "package.json", it -> it.replace("\"a\"", "\"b\"")), "token");
      bad.put(
          exchange.forged(good, "answers.jsonl", it -> it.replace("exact", "partial")),
          "match its id");
      bad.put(
          exchange.forged(good, "answers.jsonl", it -> it + line("nowhere", "exact", 1)),
          "no item");
      bad.put(exchange.forged(good, "answers.jsonl", it -> it + line(item, "maybe", 1)), "maybe");
      bad.put(
          exchange.forged(good, "answers.jsonl", it -> it + line(item, "exact", 2)), "version 2");
      bad.put(exchange.forged(good, "../outside", it -> "x"), "../outside");
      Map<String, String> cut = PackageExchange.entries(good);
      cut.put("answers.jsonl", cut.get("answers.jsonl").lines().findFirst().orElseThrow());
      bad.put(exchange.zip("cut.ajimi", cut, Instant.now()), "checksum");
      List<Path> files = new ArrayList<>(bad.keySet());
      files.add(5, returned(exchange, campaign, "b"));

      MergeResult merged = MergePackages.run(campaign, files, Progress.NONE);

      assertEquals(
          List.copyOf(bad.keySet()),
          merged.refused().stream().map(MergeResult.Refused::file).toList());
      for (MergeResult.Refused it : merged.refused()) {
        assertTrue(
            it.reason().startsWith(it.file() + ": ") && it.reason().contains(bad.get(it.file())),
            it.reason());
      }
      assertEquals(
          List.of("b", "b", "b"),
          PackageExchange.answers(campaign).stream()
              .map(it -> it.answerKey().annotator())
              .toList());
    }
  }

  private static String line(String item, String label, int guideline) {
    var answerKey = new AnswerKey(item, "a", "duplicate");
    return Json.text(
        PackageRows.json(
            new Answer(answerKey, Response.NONE.withLabel(label, ""), guideline, 1, 0, List.of())));
  }

  @Test
  void aCorruptedPackageIsRefusedOrStillSaysTheSame(@TempDir Path folder) throws IOException {
    try (var lead = new TestProject(Backend.H2, folder.resolve("lead"))) {
      Path good = returned(new PackageExchange(folder), lead.pairs(3, "a"), "a");
      Function<Path, List<Object>> read =
          file ->
              PackageReader.use(
                  file,
                  PackageHeader.Kind.ANSWERS,
                  Progress.NONE,
                  it -> List.of(it.packageHeader(), it.answers()));
      List<Object> expected = read.apply(good);
      byte[] whole = Files.readAllBytes(good);
      var random = new Random(1);
      int refused = 0;
      for (int at = 0; at < 2 * whole.length; at++) {
        byte[] bytes = Arrays.copyOf(whole, at < whole.length ? whole.length : at - whole.length);
        if (at < whole.length) {
          bytes[at] ^= (byte) (1 + random.nextInt(255));
        }
        Path file = Files.write(folder.resolve(at + WritePackages.ENDING), bytes);
        try {
          assertEquals(expected, read.apply(file), "case " + at);
        } catch (Problem e) {
          assertTrue(Problem.describe(e).startsWith(file.toString()), "case " + at);
          refused++;
        }
      }
      assertTrue(refused > 1.5 * whole.length, refused + " refused");
    }
  }

  @Test
  void aRefusedPackageMakesNoProjectAndWritesNothing(@TempDir Path folder) throws IOException {
    try (var lead = new TestProject(Backend.H2, folder.resolve("lead"))) {
      var exchange = new PackageExchange(folder);
      Path good = exchange.send(lead.pairs(1, "a"), "a");
      Path climbing = exchange.forged(good, "photos/../../outside.jpg", it -> "x");
      Path swollen =
          exchange.forged(good, "items.jsonl", it -> " ".repeat(2 * CheckedZip.PIECE_BYTES));
      List<Path> before = Folders.list(folder);

      assertThrows(
          Problem.class,
          () ->
              UnpackPackage.intoOneOf(
                  folder.resolve("own"), climbing, Services.ON_CLASS_PATH, Progress.NONE));
      Problem problem =
          assertThrows(
              Problem.class,
              () ->
                  UnpackPackage.intoOneOf(
                      folder.resolve("own"), swollen, Services.ON_CLASS_PATH, Progress.NONE));

      assertTrue(Problem.describe(problem).contains("would unpack to more than"));
      assertEquals(before, Folders.list(folder));
    }
  }
}
