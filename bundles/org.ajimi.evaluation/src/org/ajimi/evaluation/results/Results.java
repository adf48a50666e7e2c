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
import org.ajimi.annotation.report.ReportDocument;
import org.ajimi.core.Parallel;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.checks.Checker;
import org.ajimi.evaluation.metrics.LinePairs;
import org.ajimi.evaluation.metrics.Tokens;
import org.ajimi.evaluation.study.Writing;
import org.ajimi.evaluation.study.Written;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;

/** Every table about some systems' texts. The warning is empty unless answers are missing. */
public record Results(String name, String summary, String warning, List<Board> boards) {
  public Results {
    boards = boards.stream().filter(board -> !board.isEmpty()).toList();
  }

  /** The metrics, checks and diversity of tables of recipe, system and text. */
  public static Results ofTitles(
      Project project, List<Path> files, Tokens tokens, Progress progress) {
    var corpus = new Corpus(project);
    List<Written> rows = Written.read(files, progress);
    progress.begin(say("Checking titles", "タイトルを検査中"), rows.size());
    var checker = Checker.of(project);
    Map<String, Recipe> recipes = new HashMap<>();
    List<Checked> titles = new ArrayList<>();
    try (var checks = new Parallel<Checked>(titles::add)) {
      for (Written row : rows) {
        Recipe recipe = recipes.computeIfAbsent(row.recipe(), id -> row.recipeIn(corpus));
        checks.submit(
            () ->
                new Checked(
                    "",
                    row.system(),
                    row.text(),
                    recipe.id(),
                    recipe.title(),
                    checker.check(row.text(), recipe)));
        progress.advance(1);
      }
      checks.finish();
    }
    List<Board> boards =
        new ArrayList<>(MachineBoards.of(titles, Writing.TITLES, tokens, progress));
    Versions versions = new Versions().checks(checker, corpus);
    rows.stream()
        .collect(Collectors.groupingBy(Written::system, TreeMap::new, Collectors.toList()))
        .forEach(
            (system, own) ->
                versions.system(
                    system, own.stream().map(Written::version), titles, Writing.TITLES));
    boards.add(versions.board());
    String name =
        files.stream().map(file -> "" + file.getFileName()).collect(Collectors.joining(", "));
    return new Results(
        name,
        say("%,d titles for %,d recipes", "タイトル %,d 件、レシピ %,d 件", rows.size(), recipes.size()),
        "",
        boards);
  }

  /** The metrics of a file of outputs against a file of references. */
  public static Results ofLines(Path outputs, Path references, Tokens tokens, Progress progress) {
    var pairs = LinePairs.read(outputs, references);
    Board board = new LineBoard(pairs, pairs.score(tokens, progress)).board();
    return new Results(
        "" + outputs.getFileName(),
        say("%,d pairs", "%,d 組", pairs.outputs().size()),
        "",
        List.of(board));
  }

  /** Refuses a study that is still open. */
  public static Results ofStudy(
      Project project, Campaign study, Tokens tokens, Clock clock, Progress progress) {
    return new StudyResults(project, study, clock).compute(tokens, progress);
  }

  public ReportDocument document() {
    return new ReportDocument(
        say("Evaluation report", "評価レポート"),
        name,
        summary,
        warning,
        boards.stream().map(Board::section).toList());
  }

  /** Each table's rows under its key. */
  public ObjectNode toJson() {
    ObjectNode json = Json.object().put("name", name);
    boards.forEach(board -> json.set(board.key(), board.toJson()));
    return json;
  }

  /** The titles behind a cell that is written TABLE,ROW,COLUMN. */
  public List<Evidence> behind(String cell) {
    String[] parts = cell.split(",", 3);
    return boards.stream()
        .filter(
            board ->
                parts.length == 3 && board.key().equals(parts[0]) && parts[1].matches("\\d{1,9}"))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.of(
                    "Name a cell as TABLE,ROW,COLUMN, with rows from 1. The tables are: %s.",
                    "セルは「表,行,列」の形で指定してください（行は 1 から）。表: %s。",
                    boards.stream().map(Board::key).collect(Collectors.joining(", "))))
        .titlesAt(Integer.parseInt(parts[1]), parts[2]);
  }
}
