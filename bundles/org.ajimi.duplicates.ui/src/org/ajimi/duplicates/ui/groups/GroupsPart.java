package org.ajimi.duplicates.ui.groups;

import static org.ajimi.core.Language.say;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.detector.Detector;
import org.ajimi.detector.cleaning.CleanCorpus;
import org.ajimi.detector.families.DropLevel;
import org.ajimi.detector.families.FamilySearch;
import org.ajimi.ui.CorpusPart;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;

/** The Groups view: finds the families of copies, and exports the corpus without them. */
public final class GroupsPart extends CorpusPart {
  @Override
  protected void build(PartSite site, Corpus corpus, CorpusVersion version) {
    site.kept(FamilyReview.class)
        .ifPresentOrElse(
            review -> show(site, corpus, review),
            () ->
                site.emptyState(
                        say("Clean the corpus of its copies", "コーパスから重複を除く"),
                        say(
                            "Ajimi gathers the copies of each recipe into a family, reworded ones included, and proposes one to keep. You review them and export the rest. It needs no labels and deletes nothing, and your earlier decisions still apply.",
                            "言い換えたものも含めて重複をグループにまとめ、残すレシピを提案します。確認したら、重複を除いたコーパスを書き出せます。ラベルは不要で、レシピは削除しません。以前の決定も引き継がれます。"))
                    .addButton(say("Find the families", "グループを探す"), () -> find(site, corpus)));
  }

  private static void find(PartSite site, Corpus corpus) {
    Services services = site.workspace().services();
    String title = say("Finding the families", "グループを検索中");
    WidgetFactory.refill(site.body(), () -> site.emptyState(title, ""));
    site.load(
        title,
        progress ->
            new FamilyReview(
                FamilySearch.run(corpus, Detector.usual(corpus.project()), services, progress),
                progress),
        review -> {
          site.workspace().showStatus(String.join(" ", review.families.notes()));
          site.workspace().announce(Topics.COPIES);
          site.rebuildWith(FamilyReview.class, review);
        });
  }

  private static void show(PartSite site, Corpus corpus, FamilyReview review) {
    var panel = new FamilyPanel(site, review);
    Button partial =
        site.widgets()
            .button(
                site.toolbarSlot(),
                SWT.CHECK,
                say("Drop partial copies unreviewed", "未確認の部分重複も除く"),
                () -> {});
    partial.setSelection(review.level == DropLevel.PARTIAL);
    partial.addListener(
        SWT.Selection,
        event -> panel.dropAt(partial.getSelection() ? DropLevel.PARTIAL : DropLevel.EXACT));
    site.button(say("Find again", "再検索"), () -> find(site, corpus));

    // Read afresh, since another process may have decided meanwhile.
    Function<Progress, CleanCorpus> clean =
        progress -> new CleanCorpus(review.search.families(progress), review.level);
    Workspace workspace = site.workspace();
    Map<String, Runnable> exports = new LinkedHashMap<>();
    exports.put(
        say("The clean corpus…", "整理後のコーパス…"),
        () ->
            ExportDialogs.table(
                workspace,
                "clean",
                (file, progress) -> clean.apply(progress).write(file, progress)));
    exports.put(
        say("The removed recipes…", "除いたレシピの一覧…"),
        () -> ExportDialogs.sheet(workspace, "removed", clean.andThen(CleanCorpus::removed)));
    site.widgets().menu(site.toolbarSlot(), say("Export", "書き出す"), exports);
  }
}
