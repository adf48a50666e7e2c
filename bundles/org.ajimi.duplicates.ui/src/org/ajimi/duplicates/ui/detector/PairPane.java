package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Supplier;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** Shows two recipes side by side. */
final class PairPane {
  private final Corpus corpus;
  private final PageView view;
  private final LatestOnlyJob comparing;

  PairPane(Composite parent, WidgetFactory widgets, Corpus corpus) {
    this.corpus = corpus;
    view = WidgetFactory.full(new PageView(widgets.card(parent, ""), widgets.theme()));
    comparing = new LatestOnlyJob(widgets.jobs(), view);
  }

  /**
   * The two are read in the background. The first is on the left unless it is certainly the later.
   */
  void show(Supplier<List<StoredRecipe>> both) {
    RecipeSelection.set(view, any -> both.get());
    comparing.run(
        say("Comparing", "比較中"), progress -> RecipePage.of(corpus, both.get()), view::show);
  }

  void clear() {
    comparing.cancel();
    view.show(RecipePage.BLANK);
  }
}
