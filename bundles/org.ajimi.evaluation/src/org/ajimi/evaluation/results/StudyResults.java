package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.PurgedCampaigns;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.annotation.SystemAttributes;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.annotation.report.ReportProvenance;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.core.Digest;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.checks.TitleCheck;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.evaluation.study.SystemOutput;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.project.Project;
import org.ajimi.report.ReportCell;

/** Gathers the results of a closed study. */
final class StudyResults {
  private final Project project;
  private final CampaignSnapshot snapshot;
  private final ReportProvenance provenance;
  private final StudyJudgements judgements;

  private final TextKind textKind;

  /** Each recipe's real text by its id, from the control or the corpus; empty if unknown. */
  private final Map<String, String> realTexts = new HashMap<>();

  StudyResults(Project project, Campaign study, Clock clock) {
    if (!study.asLead().closed()) {
      throw Problem.of(
          "%s is still open, so its systems are hidden. Close it first with \"ajimi study close\"; \"ajimi campaign report\" shows progress and agreement.",
          "%s は実施中のため、システム名は伏せられています。先に ajimi study close で終了してください。進捗と一致度は ajimi campaign report で確認できます。",
          study.name());
    }
    this.project = project;
    snapshot = CampaignSnapshot.of(study);
    provenance = ReportProvenance.of(snapshot, clock);
    judgements = new StudyJudgements(snapshot, provenance.seed());
    textKind = TextKind.of(judgements.form());
    snapshot.data().forEach(this::noteControl);
    snapshot
        .data()
        .forEach(item -> realTexts.computeIfAbsent(judgements.recipe(item), this::inCorpus));
  }

  ResultTables compute(TokenKind tokens, Services services, Progress progress) {
    List<ResultTable> tables =
        new ArrayList<>(
            snapshot.campaign().compares()
                ? PreferenceTables.of(judgements)
                : RatingTables.of(judgements, progress));
    tables.add(EvaluatorTables.agreement(judgements));
    tables.add(EvaluatorTables.comments(judgements));
    ProvenanceTable provenanceTable = provenanceTable();
    List<CheckedText> titles = titles();
    boolean purged = PurgedCampaigns.is(snapshot.campaign());
    // A study that was imported has no recipes to check its texts against.
    if (!provenance.corpus().isEmpty() && !purged) {
      List<TitleCheck> checks =
          textKind == TextKind.TITLES ? TitleCheck.installed(services) : List.of();
      if (!checks.isEmpty()) {
        progress.begin(say("Checking titles", "タイトルを検査中"), 0);
        var foodNames = FoodNameFinder.of(project);
        titles = titles.stream().map(it -> it.checked(checks, foodNames, shownRecipe(it))).toList();
        tables.add(CheckAgreement.of(judgements, titles, checks));
        provenanceTable.checks(foodNames, new Corpus(project));
      }
      tables.addAll(
          AutomaticScoreTables.of(
              titles, textKind, tokens, TextMetric.installed(services), checks, progress));
    }
    for (String system : judgements.systems()) {
      provenanceTable.system(
          system,
          snapshot.data().stream()
              .map(it -> it.attributes().getOrDefault(SystemAttributes.VERSION_OF + system, "")),
          purged ? List.of() : titles,
          textKind);
    }

    String summary =
        say(
            "%,d systems · %,d recipes · %,d items · %,d evaluators",
            "システム %,d · レシピ %,d 件 · %,d 項目 · 評価者 %,d 人",
            judgements.systems().size(),
            realTexts.size(),
            provenance.items(),
            snapshot.annotators().size());
    int unfinished = Studies.unfinished(CampaignDashboard.of(snapshot));
    String warning =
        unfinished == 0
            ? provenance.warning()
            : (say("Assigned items that were not finished: %,d", "未完了の担当項目: %,d 件", unfinished)
                    + "\n"
                    + provenance.warning())
                .strip();
    if (purged) {
      warning =
          (warning
                  + "\n"
                  + say(
                      "The texts have been purged, so the automatic scores are left out.",
                      "文章は消去済みのため、自動評価は省いています。"))
              .strip();
    }
    tables.add(
        provenanceTable
            .add("unfinished", say("Assigned items not finished", "未完了の担当項目"), unfinished)
            .table());
    return new ResultTables(provenance.campaign(), summary, warning, tables);
  }

  /** Each system's titles once, however many pairs they were in. */
  private List<CheckedText> titles() {
    Map<List<String>, CheckedText> titles = new LinkedHashMap<>();
    for (ItemFacts facts : snapshot.data()) {
      Item item = snapshot.shown(facts);
      BiConsumer<String, String> add =
          (system, text) ->
              titles.putIfAbsent(
                  List.of(item.recipe(), system, text),
                  new CheckedText(
                      item.id(),
                      system,
                      text,
                      item.recipe(),
                      realTexts.get(item.recipe()),
                      Map.of()));
      StudyJudgements.authors(facts).forEach(system -> add.accept(system, item.text()));
      StudyJudgements.rivals(facts).forEach(system -> add.accept(system, item.rival()));
    }
    return List.copyOf(titles.values());
  }

  /** The recipe as the evaluators saw it, with its real title. */
  private Recipe shownRecipe(CheckedText it) {
    Campaign study = snapshot.campaign();
    return study
        .read(sql -> RecipeSnapshot.read(sql, study.id(), it.recipe()))
        .recipe()
        .withTitle(it.real());
  }

  private void noteControl(ItemFacts item) {
    if (StudyJudgements.authors(item).contains(SystemOutput.ORIGINAL)) {
      realTexts.putIfAbsent(judgements.recipe(item), snapshot.shown(item).text());
    } else if (StudyJudgements.rivals(item).contains(SystemOutput.ORIGINAL)) {
      realTexts.putIfAbsent(judgements.recipe(item), snapshot.shown(item).rival());
    }
  }

  private String inCorpus(String id) {
    try {
      return textKind.real(new Corpus(project).get(id).recipe());
    } catch (Problem notInThisCorpus) {
      return "";
    }
  }

  private ProvenanceTable provenanceTable() {
    Guideline guideline = Campaigns.guideline(snapshot.campaign(), provenance.guideline());
    return new ProvenanceTable()
        .add("source", say("Tables", "元の表"), provenance.source())
        .add("corpus", say("Corpus version", "コーパスの版"), provenance.corpus())
        .add("form", say("Form", "フォーム"), provenance.form() + " v" + provenance.formVersion())
        .add(
            "guideline",
            say("Guideline", "ガイドライン"),
            guideline.equals(Guideline.NONE)
                ? ""
                : "v"
                    + provenance.guideline()
                    + ", "
                    + Digest.hex(guideline.english() + guideline.japanese(), 6))
        .add("seed", say("Seed", "シード"), provenance.seed())
        .add("made", say("Report made", "作成日時"), ReportCell.time(provenance.made()).text());
  }
}
