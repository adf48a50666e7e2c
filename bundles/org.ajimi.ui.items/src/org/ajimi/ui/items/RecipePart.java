package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.ProjectPart;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** The Recipe view, which shows the recipe or the pair that was last chosen in any other. */
public final class RecipePart extends ProjectPart {
  @Override
  protected void build(PartSite site) {
    var corpus = new Corpus(site.project());
    Composite column = site.widgets().column(site.body());
    Composite card = WidgetFactory.full(site.widgets().card(column, ""));
    PageView view = WidgetFactory.full(new PageView(card, site.widgets().theme()));
    view.scrollWith(new Shortcuts(card));
    for (RecipeFooter footer : site.workspace().services().all(RecipeFooter.class)) {
      footer.addTo(column, site, view::show);
    }
    var reading = new LatestOnlyJob(site.workspace().jobs(), view);
    RecipePage hint =
        RecipePage.note(
            say("Choose a recipe in any list to read it here.", "一覧でレシピを選ぶと、ここに表示します。"));
    site.onSelection(
        chosen ->
            reading.run(
                say("Loading", "読み込み中"),
                progress -> RecipePage.of(corpus, chosen.read(corpus), chosen.hits()),
                page -> view.show(page == RecipePage.BLANK ? hint : page),
                failure -> view.show(RecipePage.note(Problem.describe(failure)))));
  }
}
