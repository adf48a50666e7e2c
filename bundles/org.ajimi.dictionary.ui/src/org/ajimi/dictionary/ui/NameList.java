package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.Statement;
import org.ajimi.dictionary.Statement.Verb;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Every line of a dictionary, to filter and to edit by key. */
public final class NameList {
  private final Editor editor;
  private final Text filter;
  private final KeyedList<Statement> list;
  private final Latest sorting;
  private Map<String, Integer> uses = Map.of();
  private BiConsumer<Edit, Label> watcher = (edit, label) -> {};

  /** Fills a composite that has a grid layout. */
  public NameList(Composite box, Editor editor) {
    this.editor = editor;
    Kit kit = editor.workspace().kit();
    Composite bar = Kit.wide(kit.row(box, 1));
    ((GridLayout) bar.getLayout()).marginWidth = Kit.GAP - 2;
    filter = Kit.wide(kit.field(bar, say("Filter names and canonical forms", "名前・代表表記で絞り込む"), 0));
    list =
        new KeyedList<>(
            box,
            kit,
            List.of(
                Column.text(say("Name", "名前"), 42, Statement::name),
                Column.text(say("Ruling", "扱い"), 44, NameList::ruling),
                Column.number(say("Uses", "件数"), 14, this::uses)),
            line -> line.verb() == Verb.APART ? line : line.name());
    sorting = new Latest(kit.jobs(), filter);
    bind();
  }

  private void bind() {
    list.onKeyAlone(Key.NEW_NAME, say("New…", "追加…"), () -> NameDialog.open(editor, "", watcher))
        .onKey(
            Key.VARIANT,
            say("Variant of…", "別表記に…"),
            line -> NameDialog.open(editor, line.name(), watcher))
        .onKey(
            Key.CANONICAL,
            say("Canonical", "代表表記に"),
            line -> editor.apply(Edit.makeCanonical(line.name())))
        .onKey(
            Key.DETACH,
            say("Detach", "独立"),
            line -> editor.apply(Edit.detach(List.of(line.name()))))
        .onKey(
            Key.REJECT,
            say("Reject", "却下"),
            line -> editor.apply(Edit.reject(List.of(line.name()))))
        .onKey(Key.REMOVE, say("Remove", "削除"), line -> editor.apply(removal(line)));
    list.keys().on(Key.FIND, filter::setFocus);
    filter.addListener(SWT.Modify, event -> refresh(true));
    filter.addListener(
        SWT.KeyDown,
        event -> {
          if (Key.TO_LIST.in(event).isPresent()) {
            event.doit = false;
            list.keys().takeFocus();
          }
        });
    editor.onChange(filter, now -> refresh(false));
  }

  /** The edit that takes this line out. */
  public static Edit removal(Statement line) {
    return line.verb() == Verb.APART
        ? Edit.allowMerging(line.name(), line.other())
        : Edit.remove(List.of(line.name()));
  }

  private static String ruling(Statement line) {
    if (line.verb() != Verb.NAME) {
      return line.describe();
    }
    return line.other().isEmpty() ? "" : "→ " + line.other();
  }

  private String uses(Statement line) {
    int count = line.verb() == Verb.NAME ? uses.getOrDefault(line.name(), 0) : 0;
    return count == 0 ? "" : String.format(Locale.ROOT, "%,d", count);
  }

  public KeyedList<Statement> list() {
    return list;
  }

  /** See {@link NameDialog#open}. */
  public void watchTyping(BiConsumer<Edit, Label> action) {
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
    Vocabulary vocabulary = editor.vocabulary();
    String typed = Statement.key(filter.getText());
    Map<String, Integer> counts = uses;
    String whenEmpty = say("No such name. N adds one.", "該当する名前がありません。N で追加できます。");
    sorting.run(
        say("Listing names", "名前を一覧中"),
        progress -> lines(vocabulary, typed, counts),
        lines -> {
          if (fromTop) {
            list.renew(Rows.of(lines), 0, whenEmpty);
          } else {
            list.renew(lines, whenEmpty);
          }
        });
  }

  private static List<Statement> lines(
      Vocabulary vocabulary, String typed, Map<String, Integer> counts) {
    Function<Statement, String> group =
        line -> line.verb() == Verb.NAME && !line.other().isEmpty() ? line.other() : line.name();
    Map<String, Integer> totals = new HashMap<>();
    vocabulary
        .statements(Verb.NAME)
        .forEach(
            line ->
                totals.merge(group.apply(line), counts.getOrDefault(line.name(), 0), Integer::sum));
    return vocabulary.statements().stream()
        .filter(line -> line.verb() != Verb.COMMENT)
        .filter(
            line ->
                Statement.key(line.name() + " " + line.other() + " " + ruling(line))
                    .contains(typed))
        .sorted(
            Comparator.comparing(Statement::verb)
                .thenComparing(line -> -totals.getOrDefault(group.apply(line), 0))
                .thenComparing(group)
                .thenComparing(line -> !line.other().isEmpty()))
        .toList();
  }
}
