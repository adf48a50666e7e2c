package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.ProjectPart;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.Topics;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.ui.di.UIEventTopic;
import org.eclipse.e4.ui.services.IServiceConstants;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Shows the recipe, or the pair, that was last chosen in any view. */
public final class RecipePart extends ProjectPart {
  private RecipeSelection selection = RecipeSelection.NONE;
  private Runnable show = () -> {};

  @Inject
  void follow(
      @org.eclipse.e4.core.di.annotations.Optional
          @Named(IServiceConstants.ACTIVE_SELECTION)
          @Nullable
          RecipeSelection chosen) {
    if (chosen != null && chosen != selection) {
      selection = chosen;
      show.run();
    }
  }

  @Inject
  @org.eclipse.e4.core.di.annotations.Optional
  void forget(@UIEventTopic(Topics.PROJECT) @Nullable Object event) {
    selection = RecipeSelection.NONE;
  }

  @Override
  protected void build(PartSite site) {
    WidgetFactory widgets = site.widgets();
    var corpus = new Corpus(site.project());
    Composite card = widgets.card(site.body(), "");
    PageView view = WidgetFactory.full(new PageView(card, widgets.theme()));
    view.scrollWith(new Shortcuts(card));
    var reading = new LatestOnlyJob(widgets.jobs(), view);
    show =
        () -> {
          RecipeSelection chosen = selection;
          reading.run(
              say("Loading", "読み込み中"),
              progress -> RecipePage.of(corpus, chosen.read(corpus)),
              page ->
                  view.show(
                      page == RecipePage.BLANK
                          ? RecipePage.note(
                              say(
                                  "Choose a recipe in any list to read it here.",
                                  "一覧でレシピを選ぶと、ここに表示します。"))
                          : page),
              failure -> view.show(RecipePage.note(Problem.describe(failure))));
        };
    view.addListener(SWT.Dispose, event -> show = () -> {});
    show.run();
  }
}
