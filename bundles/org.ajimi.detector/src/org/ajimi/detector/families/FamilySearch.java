package org.ajimi.detector.families;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.Detector;
import org.ajimi.detector.decisions.CopyDecision;
import org.ajimi.detector.decisions.DecisionFile;
import org.ajimi.detector.decisions.RecipeMark;
import org.ajimi.detector.decisions.StandingDecisions;
import org.ajimi.detector.judging.Detection;
import org.ajimi.detector.judging.DetectionResult;
import org.ajimi.detector.labels.LabelChoice;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.features.RecipePair;

/**
 * Finds a corpus's families of copies. The long work is done once, and does not depend on people's
 * decisions, which {@link #families} then applies. Any thread may call.
 */
public final class FamilySearch {
  /** Each round joins the families that a link crosses, so this many span chains of hundreds. */
  private static final int MOST_ROUNDS = 8;

  private final Corpus corpus;
  private final JudgedGraph graph;
  private final List<String> notes;
  private final Map<Integer, RecipeMark> marks = new HashMap<>();

  /** With the campaigns' labels, and the scan that {@code duplicates detect} makes by default. */
  public static FamilySearch run(
      Corpus corpus, Detector detector, Services services, Progress progress) {
    Detection detection = detection(corpus, detector, services, progress);
    String version = corpus.version().name();
    var search =
        new FamilySearch(detection, detection.ofScan(ScanRequest.DEFAULT, progress), progress);
    new LikelyCopies(corpus).save(version, search.graph.duplicates());
    return search;
  }

  /** Only the recipes of the same content, for which nothing has to be scanned or judged. */
  public static FamilySearch ofIdentical(
      Corpus corpus, Detector detector, Services services, Progress progress) {
    Detection detection = detection(corpus, detector, services, progress);
    var ids = new RecipeIds(corpus, progress);
    return new FamilySearch(detection, detection.ofPairs(List.of(), ids, progress), progress);
  }

  private static Detection detection(
      Corpus corpus, Detector detector, Services services, Progress progress) {
    return new Detection(
        corpus,
        services,
        detector,
        new LabelChoice(Optional.empty(), List.of()).readWithCampaigns(corpus, services, progress),
        FittedModel.THRESHOLD);
  }

  private FamilySearch(Detection detection, DetectionResult scanned, Progress progress) {
    corpus = detection.corpus();
    notes = scanned.notes();
    graph = new JudgedGraph(detection, scanned, progress);
    int round = 0;
    while (round < MOST_ROUNDS
        && graph.judge(
            new FamilyGrouping(graph, StandingDecisions.NONE).crossings(), true, progress)) {
      round++;
    }
  }

  /** As the project's decisions now stand. */
  public CopyFamilies families(Progress progress) {
    return families(new DecisionFile(corpus.project()).read(), progress);
  }

  /** As they would be after these decisions, the oldest first. */
  public synchronized CopyFamilies families(List<CopyDecision> made, Progress progress) {
    var decisions = new StandingDecisions(made, this::current);
    List<RecipePair> placed = new ArrayList<>();
    decisions.placements().forEach((copy, to) -> placed.add(new RecipePair(copy, to.keeper())));
    graph.judge(placed, false, progress);
    var grouping = new FamilyGrouping(graph, decisions);
    graph.judge(grouping.memberships(), false, progress);
    return new CopyFamilies(corpus, graph.ids(), grouping.families(), decisions.lapsed(), notes);
  }

  private OptionalInt current(RecipeMark mark) {
    if (!graph.ids().has(mark.id())) {
      return OptionalInt.empty();
    }
    int number = graph.ids().number(mark.id());
    RecipeMark now =
        marks.computeIfAbsent(number, any -> RecipeMark.of(corpus.get(number).get(0).recipe()));
    return now.equals(mark) ? OptionalInt.of(number) : OptionalInt.empty();
  }
}
