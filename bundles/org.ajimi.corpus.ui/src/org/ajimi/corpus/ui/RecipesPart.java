package org.ajimi.corpus.ui;

import jakarta.inject.Inject;
import java.util.Optional;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.ui.CorpusPart;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Topics;
import org.eclipse.e4.ui.di.UIEventTopic;
import org.eclipse.swt.SWT;

/** The Recipes view: the corpus as a list that can be searched. */
public final class RecipesPart extends CorpusPart {
  private Optional<CorpusBrowser> browser = Optional.empty();

  /** What another view has asked for before the list was built. */
  private Optional<String> wantedDish = Optional.empty();

  @Override
  protected void build(PartSite site, Corpus corpus, CorpusVersion version) {
    var made = new CorpusBrowser(site, corpus, version);
    browser = Optional.of(made);
    site.body().addListener(SWT.Dispose, event -> browser = Optional.empty());
    made.start();
    wantedDish.ifPresent(made::showDish);
    wantedDish = Optional.empty();
  }

  @Inject
  @org.eclipse.e4.core.di.annotations.Optional
  void showDish(@UIEventTopic(Topics.DISH) String dish) {
    browser.ifPresentOrElse(shown -> shown.showDish(dish), () -> wantedDish = Optional.of(dish));
  }
}
