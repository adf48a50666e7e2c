package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Tally;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.dictionary.ingredients.Selection;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.dictionary.ui.Editor;
import org.ajimi.dictionary.ui.NameList;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Shortcuts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The queue of clusters beside the chosen one. It regroups the names after every edit. */
final class Review {

  private final Editor editor;
  private final Findings findings;
  private final Shortcuts keys;
  private final StackLayout views = new StackLayout();
  private final Composite queue;
  private final Composite dictionaryCard;
  private final NameList dictionary;
  private final Combo selection;
  private final Text filter;
  private final Label summary;
  private final ClusterList list;
  private final ClusterCard card;
  private final Latest grouping;
  private Optional<Clusters> clusters = Optional.empty();
  private int unsaved;

  Review(Composite parent, Editor editor, Corpus corpus, Findings findings, Runnable configure) {
    this.editor = editor;
    this.findings = findings;
    Kit kit = editor.workspace().kit();
    Composite page = kit.column(parent);
    Composite bar = Kit.wide(kit.row(page, 6));
    Composite stack = Kit.full(kit.sheet(page));
    stack.setLayout(views);
    queue = kit.column(stack);
    keys = new Shortcuts(queue);
    dictionaryCard = kit.card(stack, "");
    ((GridLayout) dictionaryCard.getLayout()).marginTop = Kit.GAP - 2;
    dictionary = new NameList(dictionaryCard, editor);
    List<String> labels =
        new ArrayList<>(Stream.of(Selection.values()).map(Selection::label).toList());
    labels.add(say("The dictionary, line by line", "辞書の全項目"));
    selection = kit.choice(bar, labels, index -> choose());
    filter = kit.field(bar, say("Find a name  ( / )", "名前を探す  ( / )"), 170);
    summary = Kit.wide(kit.note(bar, ""));
    kit.button(
        bar,
        say("Method: %s…", "手法: %s…", findings.request().method().label()),
        () -> {
          takeFocus();
          configure.run();
        });
    new Actions(editor, corpus, findings).addMenus(bar, this::shown, this::takeFocus);
    SashForm split = Kit.full(kit.split(queue, SWT.HORIZONTAL));
    Composite left = kit.column(split);
    list = new ClusterList(Kit.full(kit.card(left, "")), kit);
    new LineBox(Kit.wide(kit.card(left, say("Try a line  ( T )", "材料の行を試す  ( T )"))), editor, keys)
        .start();
    card = new ClusterCard(kit.column(split), kit, keys, corpus, findings.survey(), this::rule);
    kit.weigh(split, "review", 41, 59);
    grouping = new Latest(kit.jobs(), page);
  }

  private void takeFocus() {
    (showsDictionary() ? dictionary.list().keys() : keys).takeFocus();
  }

  private boolean showsDictionary() {
    return selection.getSelectionIndex() == Selection.values().length;
  }

  void start() {
    views.topControl = queue;
    list.onSelect(cluster -> card.show(cluster, clusters.orElseThrow()));
    list.moveWith(keys);
    keys.on(Key.FIND, this::find);
    filter.addListener(SWT.Modify, event -> regroup(ClusterList.Keep.NOTHING));
    Typing.leave(filter, keys, () -> filter.setText(""));
    editor.onChange(
        filter, now -> regroup(unsaved > 0 ? ClusterList.Keep.PLACE : ClusterList.Keep.CHANGE));
  }

  private List<Cluster> shown() {
    return list.shown();
  }

  private void find() {
    filter.selectAll();
    filter.setFocus();
  }

  private void choose() {
    views.topControl = showsDictionary() ? dictionaryCard : queue;
    queue.getParent().layout();
    filter.setEnabled(!showsDictionary());
    if (showsDictionary()) {
      dictionary.showUses(
          findings.survey().names().stream().collect(Collectors.toMap(Tally::name, Tally::count)));
    }
    takeFocus();
    regroup(ClusterList.Keep.NOTHING);
  }

  private void regroup(ClusterList.Keep keep) {
    record View(Clusters all, List<Cluster> shown, String summary) {}
    Vocabulary now = editor.vocabulary();
    Optional<Clusters> known = clusters.filter(old -> old.dictionary() == now);
    Selection wanted =
        showsDictionary() ? Selection.APPROVED : Selection.values()[selection.getSelectionIndex()];
    String text = filter.getText();
    grouping.run(
        say("Grouping names", "名前をまとめています"),
        progress -> {
          Clusters all = known.orElseGet(() -> findings.clustering().under(now));
          return new View(all, wanted.from(all, text), IngredientTables.summary(all));
        },
        (View view) -> {
          clusters = Optional.of(view.all);
          Kit.setText(summary, view.summary);
          list.show(view.shown, wanted.label(), keep);
          if (view.shown.isEmpty()) {
            showNothing(wanted, text);
          }
        });
  }

  private void showNothing(Selection wanted, String text) {
    if (findings.survey().names().isEmpty()) {
      card.showNothing(
          say("These recipes list no ingredients", "材料のあるレシピがありません"),
          say("Import recipes that have an ingredients column.", "材料の列があるレシピを取り込んでください。"),
          say("Import recipes…", "レシピを取り込む…"),
          () -> editor.workspace().execute("import"));
    } else if (wanted == Selection.ALL) {
      card.showNothing(
          say("No such name", "該当する名前がありません"),
          say("No name contains \"%s\".", "「%s」を含む名前はありません。", text),
          say("Clear the search", "検索を解除"),
          () -> filter.setText(""));
    } else {
      card.showNothing(
          say("No cluster here", "該当するクラスタはありません"),
          say(
              "Any name can be merged with those near it, even if no cluster was proposed.",
              "クラスタの提案がない名前も、近い名前と統合できます。"),
          say("Look through every name", "すべての名前から探す"),
          this::showAll);
    }
  }

  private void showAll() {
    selection.select(Selection.ALL.ordinal());
    choose();
  }

  /** Moves on at once, so that the next key never waits for the disk. */
  private void rule(Edit edit, boolean moveOn) {
    unsaved++;
    editor.apply(edit, () -> unsaved--);
    if (moveOn) {
      list.move(1);
    }
  }
}
