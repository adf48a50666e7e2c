package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.core.Tally;
import org.ajimi.corpus.Dates;
import org.ajimi.corpus.Field;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.RecipeQuery.Order;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.Typed;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/** The search box and the filters. It tells of every keystroke. */
final class FilterBar {
  private static final int MAX_CATEGORIES = 300;

  private final Text text;
  private final DictionaryFilter dish;
  private final Text author;
  private final Combo category;
  private final Text from;
  private final Text to;
  private final Text reports;
  private final Combo order;
  private boolean quiet;

  FilterBar(
      Composite parent,
      Kit kit,
      Function<Composite, DictionaryFilter> dishField,
      Runnable changed) {
    Composite bar = Kit.wide(kit.row(parent, 9));
    text = Kit.wide(new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL));
    text.setFont(kit.theme().font(Theme.Face.BODY));
    text.setMessage(say("Search titles, ingredients and steps", "タイトル・材料・作り方を検索"));
    dish = dishField.apply(bar);
    author = kit.field(bar, Field.AUTHOR.label(), 90);
    category = kit.choice(bar, List.of(say("Any category", "すべてのカテゴリ")), index -> changed.run());
    category.setLayoutData(new GridData(170, SWT.DEFAULT));
    from = kit.field(bar, say("From (date)", "開始日"), 90);
    to = kit.field(bar, say("To (date)", "終了日"), 90);
    reports = kit.field(bar, say("Min. reports", "つくれぽ下限"), 90);
    order =
        kit.choice(
            bar, Stream.of(Order.values()).map(FilterBar::name).toList(), i -> changed.run());
    kit.button(bar, say("Clear", "クリア"), () -> clear(changed));
    for (Text field : fields()) {
      field.addListener(
          SWT.Modify,
          event -> {
            if (!quiet) {
              changed.run();
            }
          });
    }
  }

  private static String name(Order order) {
    return switch (order) {
      case MATCH -> say("Best match", "一致順");
      case NEWEST -> say("Newest", "新しい順");
      case OLDEST -> say("Oldest", "古い順");
      case REPORTS -> say("Most reports", "つくれぽ順");
    };
  }

  private List<Text> fields() {
    return List.of(text, dish.field(), author, from, to, reports);
  }

  /** Throws a Problem while a date or a number is still half typed. */
  RecipeQuery query() {
    return new RecipeQuery(
        text.getText(),
        author.getText().strip(),
        category.getSelectionIndex() > 0 ? category.getText() : "",
        Dates.firstDay(from.getText()),
        Dates.lastDay(to.getText()),
        Typed.count(Field.REPORTS.label(), reports.getText()),
        Order.values()[order.getSelectionIndex()]);
  }

  DictionaryFilter dish() {
    return dish;
  }

  /** Shows only the dish that another perspective has asked for, if one has. */
  void showWantedDish() {
    dish.takeWanted()
        .ifPresent(
            wanted -> {
              clear(() -> {});
              quiet = true;
              dish.field().setText(wanted);
              quiet = false;
            });
  }

  /** The commonest first. */
  void offerCategories(List<Tally> categories) {
    categories.stream().limit(MAX_CATEGORIES).map(Tally::name).forEach(category::add);
  }

  /** Chooses the first order, or the second if the first is chosen already. */
  void sort(Order first, Order second) {
    order.select((order.getSelectionIndex() == first.ordinal() ? second : first).ordinal());
    order.notifyListeners(SWT.Selection, new Event());
  }

  /** Puts the cursor in the search box, from which the down arrow leads on. */
  void focus(Runnable down) {
    text.addListener(
        SWT.KeyDown,
        event -> {
          if (Key.TO_LIST.in(event).isPresent()) {
            event.doit = false;
            down.run();
          }
        });
    if (text.isVisible()) {
      text.setFocus();
    }
  }

  private void clear(Runnable changed) {
    quiet = true;
    fields().forEach(field -> field.setText(""));
    quiet = false;
    category.select(0);
    order.select(0);
    changed.run();
  }
}
