package org.ajimi.evaluation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.PreferenceSides;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.study.ImportStudy;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.evaluation.study.SystemOutput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyTest {
  private static final RecipeDraw TEN = new RecipeDraw(10, List.of(), 100, 1);
  private static final Set<RecipeDraw.Include> AGAIN = Set.of(RecipeDraw.Include.USED);

  @TempDir Path folder;

  private static List<String> texts(Campaign study) {
    CampaignSnapshot snapshot = CampaignSnapshot.of(study);
    return snapshot.items().stream()
        .map(item -> snapshot.shown(item).recipe() + " " + snapshot.shown(item).text())
        .toList();
  }

  @Test
  void theSeedDrawsRecipesOutsideTheTrainingSet() {
    try (var fixture = new StudyFixture(folder)) {
      Path trained =
          fixture.file(
              "trained.csv",
              "id\n"
                  + IntStream.range(10, 50)
                      .mapToObj(i -> "r" + i + "\n")
                      .collect(Collectors.joining()));
      List<String> first =
          texts(fixture.study("one", "titles", new RecipeDraw(5, List.of(trained), 100, 1), "a"));
      assertEquals(15, first.size());
      assertTrue(first.stream().allMatch(text -> text.matches("r5\\d .*")), first::toString);
      assertEquals(
          first,
          texts(
              fixture.study(
                  "two", "titles", new RecipeDraw(5, List.of(trained), 100, 1, AGAIN), "a")));
      assertNotEquals(
          first,
          texts(
              fixture.study(
                  "three", "titles", new RecipeDraw(5, List.of(trained), 100, 2, AGAIN), "a")));
    }
  }

  @Test
  void singleAnswersGetWilsonsIntervalAndMcNemarsTest() throws Exception {
    try (var fixture = new StudyFixture(folder)) {
      Campaign study = fixture.study("pilot", "titles", TEN, "a");
      StudyFixture.answer(study, "a", item -> item.text().contains("カレー") ? "no" : "yes");
      assertThrows(Problem.class, () -> fixture.results(study));
      ResultTables results = fixture.results(CloseStudy.close(study));
      JsonNode json = results.toJson();
      assertEquals("good", json.at("/systems/0/system").asText());
      assertEquals(1, json.at("/systems/0/dish/value").asDouble());
      assertEquals(
          10 / (10 + 1.959964 * 1.959964), json.at("/systems/0/dish/interval/0").asDouble(), 1e-6);
      assertEquals("poor", json.at("/tests/0/second").asText());
      assertEquals(2 / 1024.0, json.at("/tests/0/p").asDouble(), 1e-12);
      assertEquals(6 * 2 / 1024.0, json.at("/tests/0/holm").asDouble(), 1e-12);
      assertEquals(1, json.at("/check_agreement/0/kappa/value").asDouble(), 1e-12);
      assertEquals(10, results.textsAt("check_agreement,1,both_no").size());
      assertTrue(
          results.textsAt("systems,2,dish").stream()
              .allMatch(title -> title.text().contains("カレー")));

      results.document().writeAll(folder.resolve("report"), Progress.NONE);
      String markdown = Files.readString(folder.resolve("report/report.md"));
      assertTrue(
          markdown.contains("| good | 10 | 100.0 \\[72.2, 100.0\\]")
              && markdown.contains("v7, titles "),
          markdown);
      Path svg = folder.resolve("report/charts/systems-dish.svg");
      assertTrue(Files.readString(svg).contains(">twin<"));
      assertEquals(920, ImageIO.read(svg.resolveSibling("systems-dish.png").toFile()).getWidth());
    }
  }

  @Test
  void ratingsAreMeansUnlessTheLeadDecides() {
    try (var fixture = new StudyFixture(folder)) {
      Campaign study =
          fixture.study("pilot", "ratings", new RecipeDraw(2, List.of(), 100, 1), "a", "b");
      StudyFixture.answer(study, "a", item -> "2");
      StudyFixture.answer(study, "b", item -> "5");
      CampaignSnapshot snapshot = CampaignSnapshot.of(study);
      ItemFacts poor =
          snapshot.items().stream()
              .filter(item -> snapshot.shown(item).text().contains("カレー"))
              .findFirst()
              .orElseThrow();
      new Adjudication(study, "lead", Clock.systemUTC())
          .decide(poor, study.form().getQuestions().get(0), "1", "");
      JsonNode json = fixture.results(CloseStudy.close(study)).toJson();
      assertEquals(3.5, json.at("/systems/0/accuracy/value").asDouble());
      assertEquals((3.5 + 1) / 2, json.at("/systems/1/accuracy/value").asDouble());
    }
  }

  @Test
  void preferencesRankTheSystemsAndEqualTitlesTie() {
    try (var fixture = new StudyFixture(folder)) {
      Campaign study = fixture.study("pilot", "preference", TEN, "a", "b");
      ToIntFunction<String> liking = text -> text.contains("カレー") ? 0 : text.contains("♪") ? 1 : 2;
      for (String evaluator : List.of("a", "b")) {
        StudyFixture.answer(
            study,
            evaluator,
            it ->
                liking.applyAsInt(it.text()) > liking.applyAsInt(it.rival())
                    ? PreferenceSides.FIRST
                    : PreferenceSides.SECOND);
      }
      JsonNode json = fixture.results(CloseStudy.close(study)).toJson();
      assertEquals("original", json.at("/ranking/0/system").asText());
      assertEquals("poor", json.at("/ranking/3/system").asText());
      assertEquals(0.5, json.at("/ranking/1/win_rate/value").asDouble(), 1e-12);
      assertEquals(0, json.at("/ranking/1/strength/value").asDouble(), 1e-6);
      assertEquals(0.5, json.at("/wins/0/twin/value").asDouble());
      assertEquals(1, json.at("/agreement/0/alpha/value").asDouble(), 1e-12);
    }
  }

  /** The worked example of Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability". */
  @Test
  void importedRatingsGiveThePublishedAlpha() {
    List<String> observers =
        List.of("123321412---", "1233224125-3", "-3332342251-", "12332441251-");
    var table = new StringBuilder("item,annotator,label,system,criterion\n");
    for (int observer = 0; observer < observers.size(); observer++) {
      for (int unit = 0; unit < 12; unit++) {
        table.append(
            "u%d,o%d,%s,s%d,overall\n"
                .formatted(unit / 2, observer, observers.get(observer).charAt(unit), unit % 2));
      }
    }
    try (var fixture = new StudyFixture(folder)) {
      var request =
          new ImportStudy(
              "past",
              fixture.file("ratings.csv", table.toString()),
              Optional.empty(),
              Optional.empty());
      JsonNode json =
          fixture
              .results(
                  request.run(
                      fixture.project(), Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE))
              .toJson();
      assertEquals(0.815, json.at("/agreement/0/alpha/value").asDouble(), 5e-4);
    }
  }

  @Test
  void aStrayCellInAScaleIsRefusedAtItsRow() {
    try (var fixture = new StudyFixture(folder)) {
      Path table =
          fixture.file(
              "stray.csv", "item,system,annotator,label\nr1,s,a,1\nr1,s,b,#DIV/0!\nr1,s,c,3.0\n");
      var request = new ImportStudy("past", table, Optional.empty(), Optional.empty());
      Problem problem =
          assertThrows(
              Problem.class,
              () ->
                  request.run(
                      fixture.project(), Services.ON_CLASS_PATH, Clock.systemUTC(), Progress.NONE));
      assertTrue(problem.getMessage().contains("row 3"), problem.getMessage());
    }
  }

  @Test
  void aSecondTitleFromOneSystemIsRefusedAtItsRow() {
    try (var fixture = new StudyFixture(folder)) {
      Path table = fixture.file("twice.csv", "recipe,system,text\nr1,s,一\nr1,s,一\nr1,s,二\n");
      Problem problem =
          assertThrows(Problem.class, () -> SystemOutput.read(List.of(table), Progress.NONE));
      assertTrue(problem.getMessage().contains("row 4"), problem.getMessage());
    }
  }
}
