package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionaryLayout;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.ClusterDecisions;
import org.ajimi.dictionary.ingredients.ClusteringScore;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.dictionary.ingredients.ReferenceSynonyms;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.LinkReason;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.ListDialog;
import org.ajimi.ui.widgets.FileDialogs;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** What can be done with many clusters at once: approving, exporting and scoring. */
record BulkClusterActions(DictionaryEditor editor, Corpus corpus, ClusteringResult clustered) {
  void addMenus(Composite bar, Supplier<List<Cluster>> shown, Runnable closed) {
    Map<String, Runnable> bulk = new LinkedHashMap<>();
    bulk.put(
        say("Same spelling only", "文字種などの違いだけ"), () -> approve(shown.get(), LinkReason.SPELLING));
    bulk.put(
        say("Same spelling or reading", "読みが同じものまで"),
        () -> approve(shown.get(), LinkReason.READING));
    bulk.put(
        say("Nearly the same sound too", "音がほぼ同じものまで"),
        () -> approve(shown.get(), LinkReason.SOUND));
    bulk.put(say("Every member", "すべて"), () -> approve(shown.get(), LinkReason.SIMILAR));
    menu(bar, say("Approve all shown", "表示中を一括承認"), bulk, closed);
    Map<String, Runnable> more = new LinkedHashMap<>();
    more.put(
        say("Export the clusters shown…", "表示中のクラスタを書き出す…"), () -> exportClusters(shown.get()));
    more.put(say("Export names and counts…", "名前と件数を書き出す…"), this::exportNames);
    more.put(say("Export each recipe's names…", "レシピごとの材料名を書き出す…"), this::exportLists);
    more.put(say("Export the vectors…", "ベクトルを書き出す…"), this::exportVectors);
    more.put(say("Score against a list of synonyms…", "同義語リストで評価する…"), this::score);
    menu(bar, say("More", "その他"), more, closed);
  }

  private void menu(Composite bar, String text, Map<String, Runnable> items, Runnable closed) {
    workspace()
        .widgets()
        .menu(bar, text, items)
        .getMenu()
        .addListener(SWT.Hide, event -> closed.run());
  }

  private Workspace workspace() {
    return editor.workspace();
  }

  private void approve(List<Cluster> clusters, LinkReason weakest) {
    workspace()
        .jobs()
        .run(
            workspace().shell(),
            say("Approving", "承認中"),
            progress -> ClusterDecisions.mergeAll(clusters, weakest),
            editor::apply);
  }

  private void exportClusters(List<Cluster> clusters) {
    ExportDialogs.sheet(workspace(), "clusters", progress -> IngredientTables.clusters(clusters));
  }

  private void exportNames() {
    DictionarySnapshot dictionary = editor.snapshot();
    ExportDialogs.sheet(
        workspace(),
        "names",
        p -> IngredientTables.names(clustered.statistics().names(), dictionary));
  }

  private void exportLists() {
    DictionarySnapshot dictionary = editor.snapshot();
    ExportDialogs.sheet(workspace(), "lists", p -> IngredientTables.lists(corpus, dictionary, p));
  }

  private void exportVectors() {
    ExportDialogs.sheet(
        workspace(), "vectors", p -> IngredientTables.vectors(clustered.statistics()));
  }

  private void score() {
    for (Path file :
        FileDialogs.files(workspace().shell(), FileDialogs.TABLES + ";*.dictionary", false)) {
      workspace()
          .jobs()
          .run(
              workspace().shell(),
              say("Scoring", "評価中"),
              p -> scored(file, p),
              scored -> showScores(file, scored.scores, scored.problems));
    }
  }

  private record Scored(List<ClusteringScore> scores, List<String> problems) {}

  private Scored scored(Path file, Progress progress) {
    var reference = ReferenceSynonyms.read(file, DictionaryLayout.HEADED);
    return new Scored(
        ClusteringScore.of(corpus, clustered.request(), reference, progress), reference.problems());
  }

  private void showScores(Path file, List<ClusteringScore> scores, List<String> problems) {
    ListDialog.open(
        workspace(),
        say("Scores against %s", "%s による評価", file.getFileName()),
        say(
            "Counted are the pairs of names that both the corpus and the file have. The two methods do not see the dictionary.",
            "コーパスとファイルの両方にある名前のペアを数えます。2 つの手法は辞書を使いません。"),
        Stream.concat(scores.stream().map(ClusteringScore::text), problems.stream()).toList(),
        Optional.of(
            () ->
                ExportDialogs.sheet(
                    workspace(), "scores", List.of(file), p -> ClusteringScore.sheet(scores))));
  }
}
