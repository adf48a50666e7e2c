package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.detector.judging.CopyProposal;
import org.ajimi.detector.judging.DetectionResult;
import org.ajimi.ui.CorpusPart;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.widgets.WidgetFactory;

/** The Verdicts view: applies a saved detector, and exports what follows. */
public final class VerdictsPart extends CorpusPart {
  private record Judged(DetectionResult result, List<Path> inputs) {}

  @Override
  protected void build(PartSite site, Corpus corpus, CorpusVersion version) {
    var dialogs = new DetectorDialogs(site.workspace(), corpus);
    String judge = say("Judge the candidates…", "候補を判定…");
    Runnable detect =
        () ->
            dialogs.detect(
                judged -> {
                  site.workspace().showStatus(String.join(" ", judged.result().notes()));
                  site.rebuildWith(Judged.class, new Judged(judged.result(), judged.inputs()));
                });
    site.button(judge, detect);
    site.button(say("Order a campaign…", "キャンペーンを並べ替え…"), dialogs::order);
    site.kept(Judged.class)
        .ifPresentOrElse(
            judged -> show(site, corpus, judged),
            () ->
                site.emptyState(
                        say("Judge the whole corpus", "コーパス全体を判定する"),
                        say(
                            "A detector gives each candidate a probability, groups the copies under their originals, and proposes what to remove or rank lower. It deletes nothing. Until you train one, the built-in one judges, which was trained on model-labelled pairs.",
                            "検出器が各候補に確率を付け、重複をオリジナルごとにまとめて、削除や順位を下げる対象を提案します。レシピは削除しません。学習するまでは、モデルがラベル付けしたペアで学習した内蔵の検出器が判定します。"))
                    .addButton(judge, detect)
                    .addButton(say("Train a detector…", "検出器を学習…"), dialogs::train));
  }

  private static void show(PartSite site, Corpus corpus, Judged judged) {
    Map<String, Runnable> exports = new LinkedHashMap<>();
    exports.put(
        say("Recipes to remove…", "削除するレシピ…"),
        () -> export(site, judged, CopyProposal.Action.REMOVE));
    exports.put(
        say("Recipes to rank lower…", "順位を下げるレシピ…"),
        () -> export(site, judged, CopyProposal.Action.LOWER));
    exports.put(
        say("Every verdict…", "すべての判定…"),
        () ->
            ExportDialogs.sheet(site.workspace(), "verdicts", judged.inputs, judged.result::table));
    WidgetFactory widgets = site.widgets();
    widgets.menu(site.toolbarSlot(), say("Export", "書き出す"), exports);
    new VerdictTables(
        widgets.underNote(site.body(), judged.result.summary()), widgets, corpus, judged.result);
  }

  private static void export(PartSite site, Judged judged, CopyProposal.Action action) {
    ExportDialogs.sheet(
        site.workspace(), action.key(), judged.inputs, progress -> judged.result.recipesTo(action));
  }
}
