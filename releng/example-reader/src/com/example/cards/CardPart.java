package com.example.cards;

import static org.ajimi.core.Language.say;

import java.util.stream.Collectors;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.ProjectPart;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The Card view: the recipes that are chosen in any other view, as lines of a .cards file. */
public final class CardPart extends ProjectPart {
  @Override
  protected void build(PartSite site) {
    Composite card = site.widgets().card(site.body(), say("As a card", "カードの形式"));
    Text lines = WidgetFactory.full(new Text(card, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY));
    var corpus = new Corpus(site.project());
    var reading = new LatestOnlyJob(site.workspace().jobs(), lines);
    site.onSelection(
        chosen ->
            reading.run(
                say("Loading", "読み込み中"),
                progress ->
                    chosen.read(corpus).stream()
                        .map(stored -> line(stored.recipe()))
                        .collect(Collectors.joining("\n")),
                lines::setText));
  }

  private static String line(Recipe recipe) {
    String names =
        recipe.ingredients().stream().map(Ingredient::name).collect(Collectors.joining(", "));
    return recipe.title() + " | " + names + " | " + String.join(" | ", recipe.steps());
  }
}
