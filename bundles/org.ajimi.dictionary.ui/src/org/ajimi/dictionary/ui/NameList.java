package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionaryLine.Verb;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Every line of a dictionary, to filter and to edit by key. */
public final class NameList {
  private final DictionaryEditor editor;
  private final Text filter;
  private final KeyedList<DictionaryLine> list;
  private final LatestOnlyJob sorting;
  private Map<String, Integer> uses = Map.of();
  private BiConsumer<DictionaryEdit, Label> watcher = (edit, label) -> {};

  /** Fills a composite that has a grid layout. */
  public NameList(Composite box, DictionaryEditor editor) {
    this.editor = editor;
    WidgetFactory widgets = editor.workspace().widgets();
    filter =
        KeyedList.filter(box, widgets, say("Filter names and canonical forms", "名前・代表表記で絞り込む"));
    list =
        new KeyedList<>(
            box,
            widgets,
            List.of(
                TableColumnSpec.text(say("Name", "名前"), 42, DictionaryLine::name),
                TableColumnSpec.text(say("Ruling", "扱い"), 44, NameList::decisionText),
                TableColumnSpec.number(say("Uses", "件数"), 14, this::uses)),
            line -> line.verb() == Verb.APART ? line : line.name());
    sorting = new LatestOnlyJob(widgets.jobs(), filter);
    bind();
  }

  private void bind() {
    list.onKeyAlone(
            ShortcutKey.NEW_NAME, say("New…", "追加…"), () -> NameDialog.open(editor, "", watcher))
        .onKey(
            ShortcutKey.VARIANT,
            say("Variant of…", "別表記に…"),
            line -> NameDialog.open(editor, line.name(), watcher))
        .onKey(
            ShortcutKey.CANONICAL,
            say("Canonical", "代表表記に"),
            line -> editor.apply(DictionaryEdit.makeCanonical(line.name())))
        .onKey(
            ShortcutKey.DETACH,
            say("Detach", "独立"),
            line -> editor.apply(DictionaryEdit.detach(List.of(line.name()))))
        .onKey(
            ShortcutKey.REJECT,
            say("Reject", "却下"),
            line -> editor.apply(DictionaryEdit.reject(List.of(line.name()))))
        .onKey(ShortcutKey.REMOVE, say("Remove", "削除"), line -> editor.apply(removal(line)));
    list.filterWith(filter, () -> refresh(true));
    editor.onChange(filter, now -> refresh(false));
  }

  /** The edit that takes this line out. */
  public static DictionaryEdit removal(DictionaryLine line) {
    return line.verb() == Verb.APART
        ? DictionaryEdit.allowMerging(line.name(), line.other())
        : DictionaryEdit.remove(List.of(line.name()));
  }

  private static String decisionText(DictionaryLine line) {
    if (line.verb() != Verb.NAME) {
      return line.describe();
    }
    return line.other().isEmpty() ? "" : "→ " + line.other();
  }

  private String uses(DictionaryLine line) {
    int count = line.verb() == Verb.NAME ? uses.getOrDefault(line.name(), 0) : 0;
    return count == 0 ? "" : String.format(Locale.ROOT, "%,d", count);
  }

  public KeyedList<DictionaryLine> list() {
    return list;
  }

  /** See {@link NameDialog#open}. */
  public void watchTyping(BiConsumer<DictionaryEdit, Label> action) {
    watcher = action;
  }

  /**
   * How often each name occurs. The commonest canonical forms come first, each with its variants.
   */
  public void showUses(Map<String, Integer> counts) {
    boolean first = uses.isEmpty();
    uses = counts;
    refresh(first);
  }

  private void refresh(boolean fromTop) {
    DictionarySnapshot snapshot = editor.snapshot();
    String typed = DictionaryLine.key(filter.getText());
    Map<String, Integer> counts = uses;
    String whenEmpty = say("No such name. N adds one.", "該当する名前がありません。N で追加できます。");
    sorting.run(
        say("Listing names", "名前を一覧中"),
        progress -> lines(snapshot, typed, counts),
        lines -> {
          if (fromTop) {
            list.renew(TableRows.of(lines), 0, whenEmpty);
          } else {
            list.renew(lines, whenEmpty);
          }
        });
  }

  private static List<DictionaryLine> lines(
      DictionarySnapshot snapshot, String typed, Map<String, Integer> counts) {
    Function<DictionaryLine, String> group =
        line -> line.verb() == Verb.NAME && !line.other().isEmpty() ? line.other() : line.name();
    Map<String, Integer> totals = new HashMap<>();
    snapshot
        .lines(Verb.NAME)
        .forEach(
            line ->
                totals.merge(group.apply(line), counts.getOrDefault(line.name(), 0), Integer::sum));
    return snapshot.lines().stream()
        .filter(line -> Set.of(Verb.NAME, Verb.REJECTED, Verb.APART).contains(line.verb()))
        .filter(
            line ->
                DictionaryLine.key(line.name() + " " + line.other() + " " + decisionText(line))
                    .contains(typed))
        .sorted(
            Comparator.comparing(DictionaryLine::verb)
                .thenComparing(line -> -totals.getOrDefault(group.apply(line), 0))
                .thenComparing(group)
                .thenComparing(line -> !line.other().isEmpty()))
        .toList();
  }
}
