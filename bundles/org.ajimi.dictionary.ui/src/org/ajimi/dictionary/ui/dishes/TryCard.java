package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import java.util.stream.Collectors;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A box that shows the dish of any title as it is typed. */
final class TryCard {
  private final WidgetFactory widgets;
  private final Text title;
  private final Label answer;
  private Optional<DishExtractor> extractor = Optional.empty();
  private Runnable leave = () -> {};

  TryCard(Composite column, WidgetFactory widgets) {
    this.widgets = widgets;
    Composite card = WidgetFactory.wide(widgets.card(column, say("Try a title (T)", "タイトルを試す（T）")));
    title = WidgetFactory.wide(widgets.field(card, "新玉ねぎのサラダ♪ツナ缶で", 0));
    Accessibility.name(title, () -> say("Title to try", "試すタイトル"));
    answer = WidgetFactory.wide(widgets.note(card, " "));
    title.addListener(SWT.Modify, event -> answer());
    title.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            leave.run();
          }
        });
  }

  void use(DishExtractor next) {
    extractor = Optional.of(next);
    answer();
  }

  void put(String text) {
    title.setText(text);
  }

  /** Escape leads back. */
  void focus(Runnable back) {
    leave = back;
    title.setFocus();
    title.selectAll();
  }

  private void answer() {
    String text = title.getText().isEmpty() ? title.getMessage() : title.getText();
    Optional<DishExtractor.Match> match = extractor.flatMap(known -> known.match(text));
    answer.setForeground(
        match.isEmpty() || title.getText().isEmpty()
            ? widgets.theme().muted()
            : widgets.theme().accent());
    WidgetFactory.setText(
        answer,
        match
            .map(found -> describe(found, extractor.orElseThrow()))
            .orElse(say("No dish.", "料理名なし。")));
  }

  private static String describe(DishExtractor.Match match, DishExtractor known) {
    String dish =
        match.name().equals(match.dish())
            ? say("Dish: %s", "料理名: %s", match.dish())
            : say("Dish: %s, written %s", "料理名: %s（表記は「%s」）", match.dish(), match.name());
    return dish
        + known.snapshot().hierarchy().ancestors(match.dish()).stream()
            .map(" → "::concat)
            .collect(Collectors.joining());
  }
}
