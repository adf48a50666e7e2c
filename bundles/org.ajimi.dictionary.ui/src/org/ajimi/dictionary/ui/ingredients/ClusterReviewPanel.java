package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.NamedCount;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.ClusterSelection;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.dictionary.ui.NameList;
import org.ajimi.dictionary.ui.TermTree;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The queue of clusters beside the chosen one. It regroups the names after every edit. */
final class ClusterReviewPanel {

  private final DictionaryEditor editor;
  private final ClusteringResult clustered;
  private final Shortcuts keys;
  private final StackLayout views = new StackLayout();
  private final Composite queue;
  private final Composite dictionaryCard;
  private final NameList dictionary;
  private final Composite treeCard;
  private final TermTree tree;
  private final Combo selection;
  private final Text filter;
  private final Label summary;
  private final ClusterList list;
  private final ClusterCard card;
  private final LatestOnlyJob grouping;
  private Optional<Clusters> clusters = Optional.empty();
  private int unsaved;

  ClusterReviewPanel(
      Composite parent,
      DictionaryEditor editor,
      Corpus corpus,
      ClusteringResult clustered,
      Runnable configure) {
    this.editor = editor;
    this.clustered = clustered;
    WidgetFactory widgets = editor.workspace().widgets();
    Composite page = widgets.column(parent);
    Composite bar = WidgetFactory.wide(widgets.row(page, 6));
    Composite stack = WidgetFactory.full(widgets.container(page));
    stack.setLayout(views);
    queue = widgets.column(stack);
    keys = new Shortcuts(queue);
    dictionaryCard = widgets.card(stack, "");
    ((GridLayout) dictionaryCard.getLayout()).marginTop = WidgetFactory.GAP - 2;
    dictionary = new NameList(dictionaryCard, editor);
    treeCard = widgets.card(stack, "");
    ((GridLayout) treeCard.getLayout()).marginTop = WidgetFactory.GAP - 2;
    tree = new TermTree(treeCard, editor);
    List<String> labels =
        new ArrayList<>(Stream.of(ClusterSelection.values()).map(ClusterSelection::label).toList());
    labels.add(say("The dictionary, line by line", "辞書の全項目"));
    labels.add(say("The dictionary as a tree", "辞書のツリー"));
    selection = widgets.choice(bar, labels, index -> choose());
    filter = widgets.field(bar, say("Find a name  ( / )", "名前を探す  ( / )"), 170);
    summary = WidgetFactory.wide(widgets.note(bar, ""));
    widgets.button(
        bar,
        say("Method: %s…", "手法: %s…", clustered.request().method().label()),
        () -> {
          takeFocus();
          configure.run();
        });
    new BulkClusterActions(editor, corpus, clustered).addMenus(bar, this::shown, this::takeFocus);
    SashForm split = WidgetFactory.full(widgets.split(queue, SWT.HORIZONTAL));
    Composite left = widgets.column(split);
    list = new ClusterList(WidgetFactory.full(widgets.card(left, "")), widgets);
    new LineBox(
            WidgetFactory.wide(widgets.card(left, say("Try a line  ( T )", "材料の行を試す  ( T )"))),
            editor,
            keys)
        .start();
    card =
        new ClusterCard(
            widgets.column(split), widgets, keys, corpus, clustered.statistics(), this::decide);
    widgets.restoreWeights(split, "review", 41, 59);
    grouping = new LatestOnlyJob(widgets.jobs(), page);
  }

  private void takeFocus() {
    if (PartSite.isActive(queue)) {
      (showsTree() ? tree.keys() : showsDictionary() ? dictionary.list().keys() : keys).takeFocus();
    }
  }

  /** Line by line, or as a tree. */
  private boolean showsDictionary() {
    return selection.getSelectionIndex() >= ClusterSelection.values().length;
  }

  private boolean showsTree() {
    return selection.getSelectionIndex() > ClusterSelection.values().length;
  }

  void start() {
    views.topControl = queue;
    list.onSelect(cluster -> card.show(cluster, clusters.orElseThrow()));
    list.moveWith(keys);
    keys.on(ShortcutKey.FIND, this::find);
    filter.addListener(SWT.Modify, event -> regroup(ClusterList.Keep.NOTHING));
    TextFieldFocus.leave(filter, keys, () -> filter.setText(""));
    editor.onChange(
        filter, now -> regroup(unsaved > 0 ? ClusterList.Keep.POSITION : ClusterList.Keep.CHANGE));
  }

  private List<Cluster> shown() {
    return list.shown();
  }

  private void find() {
    filter.selectAll();
    filter.setFocus();
  }

  private void choose() {
    views.topControl = showsTree() ? treeCard : showsDictionary() ? dictionaryCard : queue;
    queue.getParent().layout();
    filter.setEnabled(!showsDictionary());
    if (showsDictionary()) {
      dictionary.showUses(
          clustered.statistics().names().stream()
              .collect(Collectors.toMap(NamedCount::name, NamedCount::count)));
    }
    takeFocus();
    regroup(ClusterList.Keep.NOTHING);
  }

  private void regroup(ClusterList.Keep keep) {
    record View(Clusters all, List<Cluster> shown, String summary, Map<String, Integer> uses) {}
    DictionarySnapshot now = editor.snapshot();
    Optional<Clusters> known = clusters.filter(old -> old.dictionary() == now);
    ClusterSelection wanted =
        showsDictionary()
            ? ClusterSelection.APPROVED
            : ClusterSelection.values()[selection.getSelectionIndex()];
    String text = filter.getText();
    boolean counting = showsTree();
    grouping.run(
        say("Grouping names", "名前をまとめています"),
        progress -> {
          Clusters all = known.orElseGet(() -> clustered.clustering().under(now));
          return new View(
              all,
              wanted.from(all, text),
              IngredientTables.summary(all),
              counting ? clustered.statistics().usesByKind(now) : Map.of());
        },
        (View view) -> {
          clusters = Optional.of(view.all);
          if (counting) {
            tree.show(view.uses);
          }
          WidgetFactory.setText(summary, view.summary);
          list.show(view.shown, wanted.label(), keep);
          if (view.shown.isEmpty()) {
            showNothing(wanted, text);
          }
        });
  }

  private void showNothing(ClusterSelection wanted, String text) {
    if (clustered.statistics().names().isEmpty()) {
      card.showNothing(
          say("These recipes list no ingredients", "材料のあるレシピがありません"),
          say("Import recipes that have an ingredients column.", "材料の列があるレシピを取り込んでください。"),
          say("Import recipes…", "レシピを取り込む…"),
          () -> editor.workspace().execute(Commands.IMPORT));
    } else if (wanted == ClusterSelection.ALL) {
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
    selection.select(ClusterSelection.ALL.ordinal());
    choose();
  }

  /** Moves on at once, so that the next key never waits for the disk. */
  private void decide(DictionaryEdit edit, boolean moveOn) {
    unsaved++;
    editor.apply(edit, () -> unsaved--);
    if (moveOn) {
      list.move(1);
    }
  }
}
