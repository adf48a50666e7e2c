package org.ajimi.annotation.exchange.packages;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javax.imageio.ImageIO;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.OnEachBackend;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.exchange.packages.UnpackResult.State;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.annotation.setup.Guidelines;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritePackagesTest {
  @OnEachBackend
  void aPackageHoldsNothingThatOnlyTheLeadKnows(Backend backend, @TempDir Path folder)
      throws IOException {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      List<NewItem> items = new ArrayList<>();
      for (int i = 0; i < 40; i++) {
        var hidden = Map.of("system", "secret-system", "text_similarity", "0.987654");
        items.add(NewItem.pair("secret-name-" + i, "r" + (i + 1), "r" + i, hidden));
      }
      items.add(TestProject.known("secret-check", Role.GOLD, "partial"));
      var form = FormSource.named(FormSource.DUPLICATES);
      Campaign campaign =
          lead.create(
              new NewCampaign(
                  "pilot",
                  form,
                  items,
                  List.of("a", "secret-b"),
                  OptionalInt.of(10),
                  918273645546L,
                  "secret.csv"));
      TestProject.respond(
          campaign, "secret-b", "secret-check", it -> it.withLabel("exact", "").withNote("secret"));

      Map<String, String> entries =
          PackageExchange.entries(new PackageExchange(folder).send(campaign, "a"));

      String token = PackageHeader.of(PackageHeader.Kind.ITEMS, campaign, "secret-b").token();
      for (String secret :
          List.of("secret", "0.987654", "918273645546", token, "author-", "\"r59\"", "2020-")) {
        assertFalse(entries.toString().contains(secret), secret);
      }
      assertEquals("", entries.get(PackageReader.ANSWERS));
      List<Item> packed =
          entries
              .get(PackageReader.ITEMS)
              .lines()
              .map(it -> PackageRows.item(PackageFields.parse(it)))
              .toList();
      List<String> ids = packed.stream().map(Item::id).toList();
      assertEquals(PackageExchange.queue(campaign, "a"), ids);
      assertEquals(26, ids.size());
      assertTrue(
          packed.stream().allMatch(it -> it.solution().isEmpty() && it.feedback().isEmpty()));
      assertFalse(entries.get(PackageReader.ITEMS).matches("(?s).*(gold|partial|shared|single).*"));
      assertNotEquals(
          CampaignSnapshot.of(campaign).items().stream()
              .map(ItemFacts::item)
              .filter(ids::contains)
              .toList(),
          ids);
      assertEquals(
          BlindItems.recipesOf(packed).distinct().sorted().toList(),
          entries
              .get(PackageReader.RECIPES)
              .lines()
              .map(it -> PackageFields.parse(it).text("id"))
              .toList());
    }
  }

  @OnEachBackend
  void titlesTravelWithTheirPhotosAndComeBackAnswered(Backend backend, @TempDir Path folder)
      throws IOException {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      ImageIO.write(
          new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
          "png",
          lead.file("p.png", "").toFile());
      Path recipe =
          lead.file(
              "p.jsonl",
              "{\"id\": \"p\", \"title\": \"secret\", \"steps\": [\"焼く\"], \"image\": \"p.png\"}");
      ImportRecipes.run(lead.corpus(), ImportRequest.of(recipe), Progress.NONE);
      var item =
          new NewItem(
              "1", "p", "", "焼き菓子", false, Map.of(), "", Map.of("system", "secret"), it -> it);
      Campaign campaign =
          lead.create(
              new NewCampaign(
                  "t",
                  FormSource.named("titles"),
                  List.of(item),
                  List.of("a"),
                  OptionalInt.empty(),
                  1,
                  ""));
      byte[] photo =
          DisplayedItem.read(campaign, PackageExchange.queue(campaign, "a").get(0))
              .recipe()
              .photo()
              .orElseThrow();
      var exchange = new PackageExchange(folder);
      Path sent = exchange.send(campaign, "a");
      assertFalse(PackageExchange.entries(sent).toString().contains("secret"));

      Path back =
          exchange.work(
              sent,
              "a",
              own -> {
                assertEquals(Optional.of("a"), own.viewer());
                var session = new LabellingSession(own, "a", Clock.systemUTC());
                DisplayedItem shown = session.view().displayed().orElseThrow();
                assertEquals("焼き菓子", shown.item().text());
                assertEquals(List.of("焼く"), shown.recipe().recipe().steps());
                assertArrayEquals(photo, shown.recipe().photo().orElseThrow());
                own.form()
                    .getQuestions()
                    .forEach(it -> session.label("yes", "", Duration.ofSeconds(1)));
              });

      assertEquals(
          Set.of("package.json", "answers.jsonl", "SHA256SUMS"),
          PackageExchange.entries(back).keySet());
      assertEquals(6, MergePackages.run(campaign, List.of(back), Progress.NONE).added());
      exchange.work(
          exchange.send(campaign, "a"),
          "new-laptop",
          own -> assertEquals(PackageExchange.answers(campaign), PackageExchange.answers(own)));
    }
  }

  @OnEachBackend
  void aNewerPackageUpdatesTheProjectAndAnOlderOneDoesNot(Backend backend, @TempDir Path folder) {
    try (var lead = new TestProject(backend, folder.resolve("lead"))) {
      Campaign campaign = lead.pairs(TestProject.pairItems(12), OptionalInt.of(0), "a", "b");
      var exchange = new PackageExchange(folder);
      Path first = exchange.send(campaign, "a");
      List<String> before = PackageExchange.queue(campaign, "a");
      exchange.work(
          first, "a", own -> before.forEach(item -> TestProject.label(own, "a", item, "exact")));
      CampaignTeam.add(campaign, "c", true);
      Guidelines.requeueBefore(Guidelines.revise(campaign, new Guideline("Second.", "")), 2);
      Path second = exchange.send(campaign, "a");

      Path home = folder.resolve("a");
      assertEquals(
          State.UPDATED,
          UnpackPackage.into(home, second, Services.ON_CLASS_PATH, Progress.NONE).state());
      assertEquals(
          State.UNCHANGED,
          UnpackPackage.into(home, second, Services.ON_CLASS_PATH, Progress.NONE).state());
      assertEquals(
          State.OLDER,
          UnpackPackage.into(home, first, Services.ON_CLASS_PATH, Progress.NONE).state());
      exchange.work(
          first,
          "a",
          own -> {
            assertEquals("Second.", Campaigns.guideline(own, own.guideline()).english());
            assertEquals(PackageExchange.queue(campaign, "a"), PackageExchange.queue(own, "a"));
            assertEquals(0, new LabellingSession(own, "a", Clock.systemUTC()).view().labelled());
          });

      CampaignTeam.retire(TestProject.reopened(campaign), "a");
      Path back =
          exchange.work(
              exchange.send(campaign, "a"),
              "a",
              own ->
                  assertThrows(
                      Problem.class, () -> TestProject.label(own, "a", before.get(0), "exact")));
      MergeResult merged =
          MergePackages.run(TestProject.reopened(campaign), List.of(back), Progress.NONE);
      assertEquals(
          List.of(new MergeResult.MergedFile(back, "a", 6, 6, 6, false)), merged.mergedFiles());
    }
  }

  @Test
  void aPackageFindsItsOwnFolderAndNoOneElses(@TempDir Path folder) throws IOException {
    try (var lead = new TestProject(Backend.H2, folder.resolve("lead"))) {
      Campaign campaign = lead.pairs(2, "a", "b");
      var exchange = new PackageExchange(folder);
      Path file = Files.move(exchange.send(campaign, "a"), folder.resolve("download (1).ajimi"));
      Files.writeString(
          Files.createDirectories(folder.resolve("own/pilot-a")).resolve("mine.txt"), "");

      Path home =
          UnpackPackage.intoOneOf(
                  folder.resolve("own"), file, Services.ON_CLASS_PATH, Progress.NONE)
              .project();
      assertEquals(folder.resolve("own/pilot-a.2"), home);
      try (Project open = Project.open(home)) {
        assertEquals(List.of("pilot"), Campaigns.names(open.work()));
        assertEquals(
            home,
            UnpackPackage.intoOneOf(
                    folder.resolve("own"), file, Services.ON_CLASS_PATH, Progress.NONE)
                .project());
      }
      Path other = exchange.send(campaign, "b");
      Path beside =
          UnpackPackage.into(
                  other.resolveSibling("pilot-b"), other, Services.ON_CLASS_PATH, Progress.NONE)
              .project();
      assertEquals(
          beside,
          UnpackPackage.intoOneOf(
                  folder.resolve("own"), other, Services.ON_CLASS_PATH, Progress.NONE)
              .project());
      assertThrows(
          Problem.class,
          () -> UnpackPackage.into(home, other, Services.ON_CLASS_PATH, Progress.NONE));
      assertThrows(
          Problem.class,
          () ->
              UnpackPackage.into(
                  lead.project().folder(), other, Services.ON_CLASS_PATH, Progress.NONE));
      assertEquals(Optional.empty(), TestProject.reopened(campaign).viewer());
    }
  }

  @Test
  void oddNamesMakeSafeAndDistinctFileNames() {
    List<String> names =
        List.of(
            "a",
            "A",
            "../a",
            "..\\a",
            "___a",
            "a.answers",
            "a:b",
            "a*b",
            "a.",
            "ß",
            "ss",
            "甲",
            "a;b");
    Set<String> files = new HashSet<>();
    for (String name : names) {
      for (PackageHeader.Kind kind : PackageHeader.Kind.values()) {
        String file = new PackageHeader(kind, "", "pilot", name, "").fileName();
        assertTrue(file.matches("pilot-[\\p{L}\\p{N}_+]+(\\.answers)?\\.ajimi"), file);
        assertTrue(files.add(file.toUpperCase(Locale.ROOT)), file);
      }
    }
    assertTrue(files.containsAll(List.of("PILOT-A.AJIMI", "PILOT-甲.ANSWERS.AJIMI")));
  }
}
