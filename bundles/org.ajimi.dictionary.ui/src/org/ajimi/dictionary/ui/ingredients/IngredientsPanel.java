package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.dictionary.ingredients.ClusterRequest;
import org.ajimi.dictionary.ingredients.IngredientStatistics;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** Finds the clusters, unasked if that is quick, and then shows them for review. */
final class IngredientsPanel {
  /** A corpus of up to this many recipes takes seconds. */
  private static final int SMALL_CORPUS = 20_000;

  private final Composite parent;
  private final DictionaryEditor editor;
  private final Corpus corpus;
  private final WidgetFactory widgets;
  private final LatestOnlyJob finding;

  private IngredientsPanel(Composite host, DictionaryEditor editor, Corpus corpus) {
    this.editor = editor;
    this.corpus = corpus;
    widgets = editor.workspace().widgets();
    parent = widgets.container(host);
    finding = new LatestOnlyJob(widgets.jobs(), parent);
  }

  static void fill(
      Composite parent, DictionaryEditor editor, Corpus corpus, CorpusVersion version) {
    new IngredientsPanel(parent, editor, corpus).load(version.size() <= SMALL_CORPUS);
  }

  private void load(boolean train) {
    ClusterRequest request = RequestDialog.remembered(editor.workspace());
    WidgetFactory.refill(parent, () -> explain(say("Finding clusters…", "クラスタを探しています…")));
    finding.run(
        say("Finding clusters", "クラスタを探しています"),
        progress ->
            (train
                    ? Optional.of(IngredientStatistics.of(corpus, request, progress))
                    : IngredientStatistics.saved(corpus, request))
                .map(statistics -> ClusteringResult.of(request, statistics, progress)),
        found -> found.ifPresentOrElse(this::show, this::showEmptyState),
        failure -> {
          showEmptyState();
          BackgroundJobs.report(parent, failure);
        });
  }

  private EmptyState explain(String heading) {
    return new EmptyState(
        WidgetFactory.full(widgets.container(widgets.card(parent, ""))),
        widgets,
        heading,
        say(
            "Ajimi proposes names that may mean one ingredient, such as 玉ねぎ, たまねぎ and 玉葱."
                + " Nothing is merged until you approve it, and search then finds every spelling.",
            "玉ねぎ・たまねぎ・玉葱のように同じ材料を指す名前の候補を示します。承認するまで統合されず、承認後は検索でどの表記も見つかります。"));
  }

  private void showEmptyState() {
    WidgetFactory.refill(
        parent,
        () ->
            explain(say("Gather the ingredient names", "材料名をまとめる"))
                .addButton(say("Find clusters", "クラスタを探す"), () -> load(true))
                .addButton(say("Method…", "手法…"), this::configure));
  }

  private void configure() {
    RequestDialog.open(editor.workspace(), corpus, this::show);
  }

  private void show(ClusteringResult clustered) {
    if (!parent.isDisposed()) {
      WidgetFactory.refill(
          parent,
          () -> new ClusterReviewPanel(parent, editor, corpus, clustered, this::configure).start());
      if (PartSite.isActive(parent)) {
        Shortcuts.focus(parent);
      }
    }
  }
}
