package org.ajimi.evaluation.ui.study;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ajimi.annotation.Campaign;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.ui.EvaluationPart;
import org.ajimi.evaluation.ui.results.ResultsPanel;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.ResultWithInputs;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.TypedInput;
import org.eclipse.swt.widgets.Text;

/** The Metrics view, which scores a table of several systems' titles, or two files of lines. */
public final class MetricsPart extends EvaluationPart {
  /** What was last scored in the open project. */
  static final class LastScores {
    private Optional<ResultWithInputs<ResultTables>> scored = Optional.empty();
  }

  @Override
  protected void build(PartSite site, List<Campaign> studies) {
    Optional<ResultWithInputs<ResultTables>> scored =
        site.workspace().shared(LastScores.class).scored;
    String table = say("Score a table of titles…", "タイトルの表を採点…");
    String lines = say("Score two text files…", "2 つのテキストを採点…");
    if (scored.isEmpty()) {
      site.emptyState(
              say("Score titles by machine", "タイトルを自動で評価"),
              say(
                  "A table of recipe, system and text gets ROUGE, BLEU, chrF, the automatic checks and diversity. Two files of one text a line get the metrics alone.",
                  "recipe・system・text の表には、ROUGE・BLEU・chrF、自動チェック、多様性を計算します。1 行 1 文のテキスト 2 つには、指標だけを計算します。"))
          .addButton(table, () -> scoreTable(site))
          .addButton(lines, () -> scoreLines(site));
      return;
    }
    site.button(table, () -> scoreTable(site));
    site.button(lines, () -> scoreLines(site));
    var corpus = new Corpus(site.project());
    ResultsPanel.open(
        site,
        scored.orElseThrow().result(),
        scored.orElseThrow().inputs(),
        title ->
            title.recipe().isEmpty()
                ? RecipePage.BLANK
                : RecipePage.of(corpus, corpus.get(title.recipe())));
  }

  private static void scoreTable(PartSite site) {
    ask(
        site,
        fields -> {
          Text files =
              fields.paths(say("Tables, one to a line", "表（1 行に 1 つ）"), FileDialogs.TABLES);
          Supplier<TokenKind> tokens = tokens(fields);
          return () -> {
            List<Path> chosen = TypedInput.paths(files.getText());
            TokenKind kind = tokens.get();
            return progress ->
                new ResultWithInputs<>(
                    ResultTables.ofTitles(
                        site.project(), chosen, kind, site.workspace().services(), progress),
                    chosen);
          };
        });
  }

  private static void scoreLines(PartSite site) {
    ask(
        site,
        fields -> {
          Supplier<Path> references =
              fields.requiredFile(
                  say("References", "参照"), say("one text a line", "1 行に 1 文"), "*.txt");
          Supplier<Path> outputs =
              fields.requiredFile(
                  say("Outputs", "出力"), say("in the same order", "参照と同じ順"), "*.txt");
          Supplier<TokenKind> tokens = tokens(fields);
          return () -> {
            Path expected = references.get();
            Path written = outputs.get();
            TokenKind kind = tokens.get();
            return progress ->
                new ResultWithInputs<>(
                    ResultTables.ofLines(
                        written, expected, kind, site.workspace().services(), progress),
                    List.of(written, expected));
          };
        });
  }

  private static Supplier<TokenKind> tokens(FormFields fields) {
    return fields.choice(say("Count", "数える単位"), List.of(TokenKind.values()), TokenKind::title);
  }

  private static void ask(
      PartSite site, Function<FormFields, TaskDialog.Task<ResultWithInputs<ResultTables>>> form) {
    TaskDialog.open(
        site.workspace(),
        say("Score by machine", "自動で評価"),
        say("Score", "採点"),
        form,
        scored -> {
          ResultTables results = scored.result();
          site.workspace().shared(LastScores.class).scored = Optional.of(scored);
          site.workspace().showStatus(results.name() + ": " + results.summary());
          site.reload();
        });
  }
}
