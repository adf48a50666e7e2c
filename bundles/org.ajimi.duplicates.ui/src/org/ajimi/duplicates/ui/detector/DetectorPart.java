package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.detector.validation.ValidationResults;
import org.ajimi.tables.Sheet;
import org.ajimi.ui.CorpusPart;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.WidgetFactory;

/** The Detector view: compares classifiers on the labels, and trains one. */
public final class DetectorPart extends CorpusPart {
  private record Compared(ValidationResults results, List<Path> inputs) {}

  @Override
  protected void build(PartSite site, Corpus corpus, CorpusVersion version) {
    var dialogs = new DetectorDialogs(site.workspace(), corpus);
    String label = say("Compare classifiers…", "分類器を比較…");
    Runnable compare =
        () ->
            dialogs.crossValidate(
                compared -> {
                  site.workspace().showStatus(String.join(" ", compared.result().set().notes()));
                  site.rebuildWith(
                      Compared.class, new Compared(compared.result(), compared.inputs()));
                });
    site.button(label, compare);
    site.button(say("Train a detector…", "検出器を学習…"), dialogs::train);
    site.kept(Compared.class)
        .ifPresentOrElse(
            compared -> show(site, corpus, compared),
            () ->
                site.emptyState(
                        say("Learn from the labels", "ラベルから学習する"),
                        say(
                            "Cross-validation shows which features and classifiers tell duplicates apart, and which pairs they get wrong. It needs ten duplicates and ten distinct pairs.",
                            "交差検証で、どの特徴量と分類器が重複を見分けられるか、どのペアを間違えるかを調べます。重複と非重複が 10 組ずつ必要です。"))
                    .addButton(label, compare)
                    .addButton(
                        say("Go to Label", "ラベル付けへ"),
                        () -> site.workspace().goTo(Workspace.LABEL)));
  }

  private static void show(PartSite site, Corpus corpus, Compared compared) {
    WidgetFactory widgets = site.widgets();
    Workspace workspace = site.workspace();
    ValidationResults results = compared.results;
    var tables =
        new ScoreTables(
            widgets.underNote(site.body(), results.summary()),
            widgets,
            workspace.services(),
            corpus,
            results);
    BiFunction<String, Supplier<Sheet>, Runnable> export =
        (name, rows) ->
            () -> ExportDialogs.sheet(workspace, name, compared.inputs, progress -> rows.get());
    Map<String, Runnable> exports = new LinkedHashMap<>();
    exports.put(say("Scores…", "スコア…"), export.apply("scores", results::table));
    exports.put(
        say("Mistakes…", "誤判定…"),
        export.apply("mistakes", () -> results.mistakes(results.trials())));
    exports.put(
        say("Every prediction…", "すべての予測…"), export.apply("predictions", results::predictions));
    exports.put(say("Charts…", "グラフ…"), () -> exportCharts(workspace, tables));
    widgets.menu(site.toolbarSlot(), say("Export", "書き出す"), exports);
  }

  private static void exportCharts(Workspace workspace, ScoreTables tables) {
    ExportDialogs.ExportWriter writer = tables.charts().exportWriter();
    FileDialogs.folder(workspace.shell(), say("Folder for the charts", "グラフの保存先"))
        .ifPresent(folder -> ExportDialogs.write(workspace, folder, writer));
  }
}
