package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ajimi.annotation.Campaign;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.checks.TitleCheck;
import org.ajimi.evaluation.metrics.LineScores;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.study.SystemOutput;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.project.Project;
import org.ajimi.report.ReportDocument;
import org.ajimi.tables.Json;

/** Every table about some systems' texts. The warning is empty unless answers are missing. */
public record ResultTables(String name, String summary, String warning, List<ResultTable> tables) {
  public ResultTables {
    tables = tables.stream().filter(table -> !table.isEmpty()).toList();
  }

  /** The metrics, checks and diversity of tables of recipe, system and text. */
  public static ResultTables ofTitles(
      Project project, List<Path> files, TokenKind tokens, Services services, Progress progress) {
    var corpus = new Corpus(project);
    List<SystemOutput> rows = SystemOutput.read(files, progress);
    progress.begin(say("Checking titles", "タイトルを検査中"), rows.size());
    var foodNames = FoodNameFinder.of(project);
    List<TitleCheck> checks = TitleCheck.installed(services);
    Map<String, Recipe> recipes = new HashMap<>();
    List<CheckedText> titles = new ArrayList<>();
    try (var tasks = new OrderedParallelTasks<CheckedText>(titles::add)) {
      for (SystemOutput row : rows) {
        Recipe recipe = recipes.computeIfAbsent(row.recipe(), id -> row.recipeIn(corpus));
        var title =
            new CheckedText("", row.system(), row.text(), recipe.id(), recipe.title(), Map.of());
        tasks.submit(() -> title.checked(checks, foodNames, recipe));
        progress.advance(1);
      }
      tasks.finish();
    }
    List<ResultTable> tables =
        new ArrayList<>(
            AutomaticScoreTables.of(
                titles, TextKind.TITLES, tokens, TextMetric.installed(services), checks, progress));
    ProvenanceTable provenance = new ProvenanceTable().checks(foodNames, corpus);
    rows.stream()
        .collect(Collectors.groupingBy(SystemOutput::system, TreeMap::new, Collectors.toList()))
        .forEach(
            (system, own) ->
                provenance.system(
                    system, own.stream().map(SystemOutput::version), titles, TextKind.TITLES));
    tables.add(provenance.table());
    String name =
        files.stream().map(file -> "" + file.getFileName()).collect(Collectors.joining(", "));
    return new ResultTables(
        name,
        say("%,d titles for %,d recipes", "タイトル %,d 件、レシピ %,d 件", rows.size(), recipes.size()),
        "",
        tables);
  }

  /** The metrics of a file of outputs against a file of references. */
  public static ResultTables ofLines(
      Path outputs, Path references, TokenKind tokens, Services services, Progress progress) {
    var scores = LineScores.read(outputs, references, tokens, services, progress);
    return new ResultTables(
        "" + outputs.getFileName(),
        say("%,d pairs", "%,d 組", scores.pairs().size()),
        "",
        List.of(new LineScoreTable(scores).table()));
  }

  /** Refuses a study that is still open. */
  public static ResultTables ofStudy(
      Project project,
      Campaign study,
      TokenKind tokens,
      Services services,
      Clock clock,
      Progress progress) {
    return new StudyResults(project, study, clock).compute(tokens, services, progress);
  }

  public ReportDocument document() {
    return new ReportDocument(
        say("Evaluation report", "評価レポート"),
        name,
        summary,
        warning,
        tables.stream().map(ResultTable::section).toList());
  }

  /** Each table's rows under its key. */
  public ObjectNode toJson() {
    ObjectNode json = Json.object().put("name", name);
    tables.forEach(table -> json.set(table.key(), table.toJson()));
    return json;
  }

  /** The texts behind a cell that is written TABLE,ROW,COLUMN. */
  public List<CellText> textsAt(String cell) {
    String[] parts = cell.split(",", 3);
    return tables.stream()
        .filter(
            table ->
                parts.length == 3 && table.key().equals(parts[0]) && parts[1].matches("\\d{1,9}"))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.of(
                    "Name a cell as TABLE,ROW,COLUMN, with rows from 1. The tables are: %s.",
                    "セルは「表,行,列」の形で指定してください（行は 1 から）。表: %s。",
                    tables.stream().map(ResultTable::key).collect(Collectors.joining(", "))))
        .textsAt(Integer.parseInt(parts[1]), parts[2]);
  }
}
