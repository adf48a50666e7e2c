package org.ajimi.annotation.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.ajimi.agreement.AgreementMeasure;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.ItemFacts.Role;
import org.ajimi.annotation.OnEachBackend;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.labelling.AnswerRecorder;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.NamedCount;
import org.ajimi.model.form.Question;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignDashboardTest {
  private static void answer(
      Campaign campaign,
      String who,
      String item,
      int question,
      String label,
      long at,
      int seconds) {
    var recorder =
        new AnswerRecorder(campaign, who, Clock.fixed(Instant.ofEpochSecond(at), ZoneOffset.UTC));
    Question asked = campaign.form().getQuestions().get(question);
    recorder.respond(
        recorder.itemNamed(item),
        asked,
        AnswerRecorder.labelling(asked, label, ""),
        Duration.ofSeconds(seconds));
  }

  @OnEachBackend
  void countsWhatEachAnnotatorHasDone(Backend backend, @TempDir Path folder) {
    try (var lead = new TestProject(backend, folder)) {
      List<NewItem> items = new ArrayList<>(TestProject.pairItems(5));
      items.add(TestProject.known("g1", Role.GOLD, "exact"));
      items.add(TestProject.known("g2", Role.GOLD, "exact"));
      Campaign campaign = lead.pairs(items, OptionalInt.empty(), "a", "b");
      TestProject.respond(campaign, "b", "3", it -> it.asSkipped().withFlag(true));
      answer(campaign, "a", "1", 0, "exact", 10, 2);
      answer(campaign, "a", "2", 0, "distinct", 40, 100);
      answer(campaign, "a", "g1", 0, "exact", 20, 4);
      answer(campaign, "a", "g2", 0, "partial", 30, 0);

      CampaignDashboard dashboard = CampaignDashboard.of(CampaignSnapshot.of(campaign));

      assertEquals(
          new AnnotatorProgress(
              "a",
              false,
              7,
              4,
              0,
              0,
              OptionalDouble.of(4),
              Optional.of(Instant.ofEpochSecond(40)),
              new AnnotatorProgress.Gold(1, 2)),
          dashboard.annotators().get(0));
      AnnotatorProgress b = dashboard.annotators().get(1);
      assertEquals(List.of(0, 1, 1, 6), List.of(b.labelled(), b.skipped(), b.flagged(), b.open()));
      assertTrue(b.pace().isEmpty() && b.gold().accuracy().isEmpty());
      QuestionSummary summary = dashboard.questions().get(0);
      assertEquals(
          List.of(1, 0, 1), summary.mix().get("a").stream().map(NamedCount::count).toList());
      assertEquals(Optional.empty(), summary.matrix().kappa("a", "b"));
      assertEquals(List.of(), summary.trend().points());
    }
  }

  @Test
  void aTitleIsLabelledOnceEveryQuestionIs(@TempDir Path folder) {
    try (var lead = new TestProject(Backend.H2, folder)) {
      Campaign campaign = lead.titles(2, "a");
      IntStream.range(0, 6).forEach(question -> answer(campaign, "a", "1", question, "yes", 1, 2));
      answer(campaign, "a", "2", 1, "no", 1, 2);
      CampaignDashboard dashboard = CampaignDashboard.of(CampaignSnapshot.of(campaign));
      assertEquals(1, dashboard.annotators().get(0).labelled());
      assertEquals(OptionalDouble.of(12), dashboard.annotators().get(0).pace());
      assertEquals(
          List.of(0, 1, 0, 0, 0, 0),
          dashboard.questions().stream().map(it -> it.mix().get("a").get(1).count()).toList());
    }
  }

  @ParameterizedTest(name = "{0} annotators")
  @ValueSource(ints = {2, 3, 6})
  void eachPointIsTheAgreementOfTheLabelsGivenByThen(int annotators) {
    var random = new Random(annotators);
    List<List<LabelGrid.TimedLabel>> items = new ArrayList<>();
    for (int item = 0; item < 200; item++) {
      int truth = random.nextInt(3);
      items.add(
          IntStream.range(0, annotators)
              .filter(who -> random.nextInt(5) > 0)
              .mapToObj(
                  who ->
                      new LabelGrid.TimedLabel(
                          who, random.nextBoolean() ? truth : who % 3, random.nextInt(9999)))
              .sorted(Comparator.comparingLong(LabelGrid.TimedLabel::given))
              .toList());
    }
    AgreementMeasure measure =
        annotators == 2 ? AgreementMeasure.COHEN_KAPPA : AgreementMeasure.FLEISS_KAPPA;

    List<KappaTrend.Point> points =
        KappaTrend.of(new LabelGrid(annotators, 3, items), measure).points();

    assertTrue(points.size() > 45 && points.size() <= KappaTrend.MOST_POINTS);
    assertEquals(
        items.stream().filter(it -> it.size() > 1).count(), points.get(points.size() - 1).items());
    for (KappaTrend.Point point : points) {
      var ratings = QuestionLabels.builder(List.of());
      for (int item = 0; item < items.size(); item++) {
        for (LabelGrid.TimedLabel timedLabel : items.get(item)) {
          if (timedLabel.given() <= point.time().toEpochMilli()) {
            ratings.add("" + item, "" + timedLabel.annotator(), "" + timedLabel.label());
          }
        }
      }
      AgreementReport then = AgreementReport.of(ratings.build(), List.of());
      assertEquals(then.get(measure).measured().orElseThrow().value(), point.kappa(), 1e-12);
    }
  }
}
