package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.core.NamedCount;
import org.ajimi.corpus.DateParser;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.RecipeQuery.Order;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.TypedInput;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/** The search box and the filters. It calls its listener at every keystroke. */
final class FilterBar {
  private static final int MAX_CATEGORIES = 300;

  private final Text text;
  private final Button exact;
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
      WidgetFactory widgets,
      Function<Composite, DictionaryFilter> dishField,
      Runnable changed) {
    Composite bar = WidgetFactory.wide(widgets.row(parent, 4));
    text = WidgetFactory.wide(new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL));
    text.setFont(widgets.theme().font(Theme.Face.BODY));
    text.setMessage(say("Search titles, ingredients and steps", "タイトル・材料・作り方を検索"));
    exact = widgets.button(bar, SWT.CHECK, say("As typed", "入力どおり"), changed);
    exact.setToolTipText(say("No synonym, other kana, dash or accent", "同義語も、仮名や記号の違いも認めません"));
    order =
        widgets.choice(
            bar, Stream.of(Order.values()).map(FilterBar::name).toList(), i -> changed.run());
    widgets.button(bar, say("Clear", "クリア"), () -> clear(changed));
    Composite second = WidgetFactory.wide(widgets.row(parent, 6));
    dish = dishField.apply(second);
    author = WidgetFactory.wide(widgets.field(second, RecipeField.AUTHOR.label(), 0));
    category =
        widgets.choice(second, List.of(say("Any category", "すべてのカテゴリ")), index -> changed.run());
    category.setLayoutData(new GridData(widgets.theme().scaled(170), SWT.DEFAULT));
    from = WidgetFactory.wide(widgets.field(second, say("From (date)", "開始日"), 0));
    to = WidgetFactory.wide(widgets.field(second, say("To (date)", "終了日"), 0));
    reports = WidgetFactory.wide(widgets.field(second, say("Min. reports", "つくれぽ下限"), 0));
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
    var query =
        new RecipeQuery(
            text.getText(),
            author.getText().strip(),
            category.getSelectionIndex() > 0 ? category.getText() : "",
            DateParser.firstDay(from.getText()),
            DateParser.lastDay(to.getText()),
            TypedInput.count(RecipeField.REPORTS.label(), reports.getText()),
            Order.values()[order.getSelectionIndex()]);
    return exact.getSelection() ? query.asTyped() : query;
  }

  DictionaryFilter dish() {
    return dish;
  }

  /** Clears every filter but the dish. */
  void showOnly(String wanted) {
    clear(() -> {});
    dish.field().setText(wanted);
  }

  /** The commonest first. */
  void offerCategories(List<NamedCount> categories) {
    categories.stream().limit(MAX_CATEGORIES).map(NamedCount::name).forEach(category::add);
  }

  /** Chooses the first order, or the second if the first is chosen already. */
  void sort(Order first, Order second) {
    order.select((order.getSelectionIndex() == first.ordinal() ? second : first).ordinal());
    order.notifyListeners(SWT.Selection, new Event());
  }

  /** The down arrow leads on from the search box. */
  void onDown(Runnable down) {
    text.addListener(
        SWT.KeyDown,
        event -> {
          if (ShortcutKey.TO_LIST.in(event).isPresent()) {
            event.doit = false;
            down.run();
          }
        });
  }

  private void clear(Runnable changed) {
    quiet = true;
    fields().forEach(field -> field.setText(""));
    quiet = false;
    exact.setSelection(false);
    category.select(0);
    order.select(0);
    changed.run();
  }
}
