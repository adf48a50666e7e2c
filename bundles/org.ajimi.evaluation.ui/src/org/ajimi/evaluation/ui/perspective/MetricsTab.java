package org.ajimi.evaluation.ui.perspective;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.metrics.TokenKind;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.ui.EvaluationTabContext;
import org.ajimi.evaluation.ui.results.ResultsView;
import org.ajimi.ui.ResultWithInputs;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.TypedInput;
import org.eclipse.swt.widgets.Text;

/** Scores titles without evaluators: a table of several systems, or two files of lines. */
final class MetricsTab {
  private MetricsTab() {}

  static void open(EvaluationTabContext context) {
    String table = say("Score a table of titles…", "タイトルの表を採点…");
    String lines = say("Score two text files…", "2 つのテキストを採点…");
    if (context.state().scored.isEmpty()) {
      new EmptyState(
              context.body(),
              context.widgets(),
              say("Score titles by machine", "タイトルを自動で評価"),
              say(
                  "A table of recipe, system and text gets ROUGE, BLEU, chrF, the automatic checks and diversity. Two files of one text a line get the metrics alone.",
                  "recipe・system・text の表には、ROUGE・BLEU・chrF、自動チェック、多様性を計算します。1 行 1 文のテキスト 2 つには、指標だけを計算します。"))
          .addButton(table, () -> scoreTable(context))
          .addButton(lines, () -> scoreLines(context));
      return;
    }
    context.widgets().button(context.toolbarSlot(), table, () -> scoreTable(context));
    context.widgets().button(context.toolbarSlot(), lines, () -> scoreLines(context));
    var corpus = new Corpus(context.project());
    ResultsView.open(
        context,
        context.state().scored.orElseThrow().result(),
        context.state().scored.orElseThrow().inputs(),
        title ->
            title.recipe().isEmpty()
                ? RecipePage.BLANK
                : RecipePage.of(corpus, corpus.get(title.recipe())));
  }

  private static void scoreTable(EvaluationTabContext context) {
    ask(
        context,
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
                        context.project(), chosen, kind, context.workspace().services(), progress),
                    chosen);
          };
        });
  }

  private static void scoreLines(EvaluationTabContext context) {
    ask(
        context,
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
                        written, expected, kind, context.workspace().services(), progress),
                    List.of(written, expected));
          };
        });
  }

  private static Supplier<TokenKind> tokens(FormFields fields) {
    return fields.choice(say("Count", "数える単位"), List.of(TokenKind.values()), TokenKind::title);
  }

  private static void ask(
      EvaluationTabContext context,
      Function<FormFields, TaskDialog.Task<ResultWithInputs<ResultTables>>> form) {
    TaskDialog.open(
        context.workspace(),
        say("Score by machine", "自動で評価"),
        say("Score", "採点"),
        form,
        scored -> {
          ResultTables results = scored.result();
          context.state().scored = Optional.of(scored);
          context.workspace().showStatus(results.name() + ": " + results.summary());
          context.reload().run();
        });
  }
}
