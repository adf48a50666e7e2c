package org.ajimi.evaluation;

import static org.ajimi.fixtures.AddedServices.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.evaluation.checks.AnalysedTitle;
import org.ajimi.evaluation.checks.CheckResult;
import org.ajimi.evaluation.checks.TitleCheck;
import org.ajimi.evaluation.metrics.LineScores;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TextPair;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.study.RecipeDraw;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A metric and a check of another bundle's, beside Ajimi's own. */
class AddedMetricsTest {
  /** The share of outputs that end as their reference does. */
  private record SameEnd(String key, double factor) implements TextMetric {
    @Override
    public String title() {
      return "Same end";
    }

    @Override
    public double score(List<TextPair> pairs) {
      return TextPair.mean(
          pairs,
          it ->
              it.reference().endsWith(it.output().substring(it.output().length() - 1))
                  ? factor
                  : 0);
    }
  }

  private record NoEasy(String key, String title) implements TitleCheck {
    @Override
    public CheckResult check(AnalysedTitle title) {
      return CheckResult.of(!title.text().contains("簡単"), "");
    }
  }

  @TempDir Path folder;

  private LineScores lines(TextMetric metric) throws IOException {
    return LineScores.read(
        Files.writeString(folder.resolve("outputs.txt"), "卵焼き\n肉じゃが\n鍋\n丼\n"),
        Files.writeString(folder.resolve("references.txt"), "照り焼き\nカレー\n汁\n麺\n"),
        TokenKind.CHARS,
        with(metric),
        Progress.NONE);
  }

  @Test
  void aMetricFollowsAjimisOwnInTheScoresOfLines() throws IOException {
    LineScores scores = lines(new SameEnd("an_end", 1));
    assertEquals(
        List.of(
            "pairs",
            "rouge1",
            "rouge2",
            "rougeL",
            "bleu1",
            "bleu2",
            "bleu4",
            "chrf",
            "an_end",
            "signature"),
        scores.toJson().properties().stream().map(Map.Entry::getKey).toList());
    assertEquals(0.25, scores.toJson().get("an_end").asDouble());
    assertTrue(scores.toText().contains("\nSame end 0.2500\n"), scores.toText());
  }

  @Test
  void aKeyThatIsTakenAndAResultThatIsNoNumberAreRefusedByName() {
    for (SameEnd metric :
        List.of(
            new SameEnd("chrf", 1),
            new SameEnd("pairs", 1),
            new SameEnd("signature", 1),
            new SameEnd("odd", Double.NaN))) {
      String message = assertThrows(Problem.class, () -> lines(metric)).getMessage();
      assertTrue(message.contains('"' + metric.key() + '"'), message);
    }
  }

  @Test
  void aMetricAndACheckAreInTheTablesOfTitlesAndOfAStudy() {
    Services services = with(new SameEnd("end", 1), new NoEasy("no_easy", "No 簡単"));
    try (var fixture = new StudyFixture(folder)) {
      Campaign study = fixture.study("pilot", "titles", new RecipeDraw(5, List.of(), 0, 1), "a");
      StudyFixture.answer(study, "a", item -> "yes");
      Campaign closed = CloseStudy.close(study);
      for (ResultTables results :
          List.of(
              ResultTables.ofTitles(
                  fixture.project(),
                  List.of(fixture.titles()),
                  TokenKind.CHARS,
                  services,
                  Progress.NONE),
              ResultTables.ofStudy(
                  fixture.project(),
                  closed,
                  TokenKind.CHARS,
                  services,
                  Clock.systemUTC(),
                  Progress.NONE))) {
        // Only "poor", the second system, ends with the recipe's number, and only it says 簡単.
        JsonNode json = results.toJson();
        assertEquals(List.of("0.0", "1.0", "0.0"), json.get("metrics").findValuesAsText("end"));
        assertEquals(1, json.at("/checks/0/no_easy/value").asDouble());
        assertEquals(0, json.at("/checks/1/no_easy/value").asDouble(1));
        assertTrue(results.textsAt("metrics,2,end").get(0).detail().startsWith("100.0"));
      }
    }
  }

  @Test
  void theKeyOfAnotherColumnOfATableIsRefusedByName() {
    try (var fixture = new StudyFixture(folder)) {
      for (KeyedService added :
          List.of(new SameEnd("rougeL_f", 1), new SameEnd("system", 1), new NoEasy("titles", ""))) {
        String message =
            assertThrows(
                    Problem.class,
                    () ->
                        ResultTables.ofTitles(
                            fixture.project(),
                            List.of(fixture.titles()),
                            TokenKind.CHARS,
                            with(added),
                            Progress.NONE))
                .getMessage();
        assertTrue(message.contains('"' + added.key() + '"'), message);
      }
    }
  }
}
