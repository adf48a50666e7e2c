package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.TermOutline;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A dictionary's terms under their kinds, with their readings, to browse and to edit by key. */
public final class TermTree {
  private record Shown(TermOutline.Row row, String reading) {}

  private final DictionaryEditor editor;
  private final Text filter;
  private final KeyedList<Shown> list;
  private final LatestOnlyJob listing;
  private final Set<String> open = new HashSet<>();
  private Map<String, Integer> uses = Map.of();

  /** The term to select when the rows are next renewed. */
  private Optional<String> wanted = Optional.empty();

  /** Fills a composite that has a grid layout. */
  public TermTree(Composite box, DictionaryEditor editor) {
    this.editor = editor;
    WidgetFactory widgets = editor.workspace().widgets();
    filter = KeyedList.filter(box, widgets, say("Find a name in the tree", "名前で探す"));
    list =
        new KeyedList<>(
            box,
            widgets,
            List.of(
                TableColumnSpec.text(say("Name", "名前"), 50, shown -> label(shown.row)),
                TableColumnSpec.text(say("Reading", "読み"), 36, Shown::reading),
                TableColumnSpec.number(say("Uses", "件数"), 14, this::uses)),
            shown -> shown.row.term());
    listing = new LatestOnlyJob(widgets.jobs(), filter);
    list.onKey(ShortcutKey.UNFOLD, say("Open or close", "開く・閉じる"), this::toggle)
        .onKey(ShortcutKey.KIND, say("Kind and reading…", "種類と読み…"), this::edit)
        .onKey(ShortcutKey.DISSOLVE, say("Dissolve", "種類を解消"), this::dissolve);
    list.keys()
        .onEach(
            ShortcutKey.BRANCH, stroke -> list.selection().ifPresent(shown -> walk(shown, stroke)));
    list.onDoubleClick(
        shown -> {
          if (shown.row.narrower() > 0) {
            toggle(shown);
          } else {
            edit(shown);
          }
        });
    list.filterWith(filter, this::find);
  }

  private static String label(TermOutline.Row row) {
    String mark = row.narrower() == 0 ? "\u3000" : row.open() ? "▼" : "▶";
    String term =
        row.term().isEmpty()
            ? say("Without a kind (%,d)", "種類なし（%,d）", row.narrower())
            : row.term();
    return "\u3000".repeat(row.depth()) + mark + " " + term;
  }

  private String uses(Shown shown) {
    int count = uses.getOrDefault(shown.row.term(), 0);
    return count == 0 ? "" : String.format(Locale.ROOT, "%,d", count);
  }

  public Shortcuts keys() {
    return list.keys();
  }

  /** Binds a key to an action on the selected term. */
  public void onKey(ShortcutKey key, String text, Consumer<String> action) {
    list.onKey(key, text, shown -> term(shown).ifPresent(action));
  }

  private static Optional<String> term(Shown shown) {
    return Optional.of(shown.row.term()).filter(term -> !term.isEmpty());
  }

  /** Shows the dictionary as it now is, with how often each term or one under it occurs. */
  public void show(Map<String, Integer> counts) {
    uses = counts;
    refresh();
  }

  private void find() {
    open.clear();
    String typed = filter.getText().strip();
    wanted =
        typed.isEmpty()
            ? list.selection().flatMap(TermTree::term)
            : Optional.of(editor.snapshot().canonical(typed));
    refresh();
  }

  private void toggle(Shown shown) {
    if (!open.remove(shown.row.term())) {
      open.add(shown.row.term());
    }
    refresh();
  }

  /** Right opens a term. Left closes it, or goes to the one above. */
  private void walk(Shown shown, int stroke) {
    String term = shown.row.term();
    if (ShortcutKey.direction(stroke) > 0) {
      open.add(term);
    } else if (!open.remove(term) || !shown.row.open()) {
      wanted =
          shown.row.depth() == 0
              ? Optional.empty()
              : editor.snapshot().hierarchy().broader(term).or(() -> Optional.of(""));
    }
    refresh();
  }

  /**
   * The cursor follows the term to its new place, unless it had none: then the next such is due.
   */
  private void edit(Shown shown) {
    boolean placed =
        editor.snapshot().hierarchy().broader(shown.row.term()).isPresent()
            || shown.row.narrower() > 0;
    term(shown)
        .ifPresent(
            term ->
                TermDialog.open(
                    editor,
                    term,
                    shown.reading,
                    edit ->
                        editor.apply(
                            edit,
                            () -> {
                              wanted = Optional.of(term).filter(any -> placed);
                              refresh();
                            })));
  }

  private void dissolve(Shown shown) {
    term(shown).map(DictionaryEdit::dissolve).ifPresent(editor::apply);
  }

  private void refresh() {
    DictionarySnapshot snapshot = editor.snapshot();
    String typed = filter.getText();
    if (typed.isBlank()) {
      wanted.map(snapshot.hierarchy()::ancestors).ifPresent(open::addAll);
    }
    Set<String> opened = Set.copyOf(open);
    Map<String, Integer> counts = uses;
    listing.run(
        say("Listing names", "名前を一覧中"),
        progress ->
            TermOutline.of(snapshot, opened, counts, typed).stream()
                .map(row -> new Shown(row, snapshot.reading(row.term()).orElse("")))
                .toList(),
        this::renew);
  }

  private void renew(List<Shown> rows) {
    String whenEmpty = say("No such name.", "該当する名前がありません。");
    int index =
        wanted
            .map(term -> rows.stream().map(shown -> shown.row.term()).toList().indexOf(term))
            .orElse(-1);
    wanted = Optional.empty();
    if (index < 0) {
      list.renew(rows, whenEmpty);
    } else {
      list.renew(TableRows.of(rows), index, whenEmpty);
    }
  }
}
