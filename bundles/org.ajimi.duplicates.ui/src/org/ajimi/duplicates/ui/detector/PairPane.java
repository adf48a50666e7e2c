package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ajimi.core.Posted;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.ui.Latest;
import org.ajimi.ui.recipes.Page;
import org.ajimi.ui.recipes.PageView;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.widgets.Composite;

/** Shows two recipes side by side. */
final class PairPane {
  private final Corpus corpus;
  private final PageView view;
  private final Latest comparing;

  PairPane(Composite parent, Kit kit, Corpus corpus) {
    this.corpus = corpus;
    view = Kit.full(new PageView(kit.card(parent, ""), kit.theme()));
    comparing = new Latest(kit.jobs(), view);
  }

  /**
   * The two are read in the background. The first is on the left unless it is certainly the later.
   */
  void show(Supplier<List<StoredRecipe>> both) {
    comparing.run(say("Comparing", "比較中"), progress -> page(both.get()), view::show);
  }

  void clear() {
    comparing.cancel();
    view.show(Page.BLANK);
  }

  private Page page(List<StoredRecipe> both) {
    Optional<Posted> first = both.get(0).recipe().posted();
    Optional<Posted> second = both.get(1).recipe().posted();
    return Posted.inCertainOrder(second, first)
        ? Page.of(corpus, both.get(1), both.get(0), true)
        : Page.of(corpus, both.get(0), both.get(1), Posted.inCertainOrder(first, second));
  }
}
