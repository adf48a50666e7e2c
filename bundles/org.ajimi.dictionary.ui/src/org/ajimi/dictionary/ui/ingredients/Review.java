package org.ajimi.dictionary.ui.ingredients;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.dictionary.ingredients.IngredientTables;
import org.ajimi.dictionary.ingredients.Selection;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.dictionary.ui.Editor;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Shortcuts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The queue of clusters beside the chosen one. It regroups the names after every edit. */
final class Review {
  private static final int PAGE = 10;

  private final Editor editor;
  private final Findings findings;
  private final Shortcuts keys;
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
    keys = new Shortcuts(page);
    Composite bar = Kit.wide(kit.row(page, 6));
    List<String> views = Stream.of(Selection.values()).map(Selection::label).toList();
    selection = kit.choice(bar, views, index -> choose());
    filter = kit.field(bar, say("Find a name  ( / )", "名前を探す  ( / )"), 170);
    summary = Kit.wide(kit.note(bar, ""));
    var actions = new Actions(editor, corpus, findings);
    kit.button(bar, findings.request().method().label() + "…", configure);
    actions.addMenus(bar, this::shown);
    SashForm split = Kit.full(kit.split(page, SWT.HORIZONTAL));
    Composite left = kit.column(split);
    list = new ClusterList(Kit.full(kit.card(left, "")), kit);
    new LineBox(Kit.wide(kit.card(left, say("Try a line  ( T )", "材料の行を試す  ( T )"))), editor, keys)
        .start();
    card = new ClusterCard(kit.column(split), kit, keys, corpus, findings.survey(), this::rule);
    split.setWeights(41, 59);
    grouping = new Latest(kit.jobs(), page);
  }

  void start() {
    list.onSelect(cluster -> card.show(cluster, clusters.orElseThrow()));
    keys.whileHeld(SWT.ARROW_DOWN, () -> list.move(1))
        .whileHeld(SWT.ARROW_UP, () -> list.move(-1))
        .whileHeld(SWT.PAGE_DOWN, () -> list.move(PAGE))
        .whileHeld(SWT.PAGE_UP, () -> list.move(-PAGE))
        .on(SWT.HOME, () -> list.move(-shown().size()))
        .on(SWT.END, () -> list.move(shown().size()))
        .on('/', this::find);
    filter.addListener(SWT.Modify, event -> regroup(ClusterList.Keep.NOTHING));
    Typing.leave(filter, keys, () -> filter.setText(""));
    editor.onChange(
        filter, now -> regroup(unsaved > 0 ? ClusterList.Keep.PLACE : ClusterList.Keep.CHANGE));
    keys.takeFocus();
  }

  private List<Cluster> shown() {
    return list.shown();
  }

  private void find() {
    filter.selectAll();
    filter.setFocus();
  }

  private void choose() {
    keys.takeFocus();
    regroup(ClusterList.Keep.NOTHING);
  }

  private void regroup(ClusterList.Keep keep) {
    record View(Clusters all, List<Cluster> shown, String summary) {}
    Vocabulary dictionary = editor.vocabulary();
    Optional<Clusters> known = clusters.filter(old -> old.dictionary() == dictionary);
    Selection wanted = Selection.values()[selection.getSelectionIndex()];
    String text = filter.getText();
    grouping.run(
        say("Grouping names", "名前をまとめています"),
        progress -> {
          Clusters all = known.orElseGet(() -> findings.clustering().under(dictionary));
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
              say("Import recipes that have an ingredients column.", "材料の列があるレシピを取り込んでください。"))
          .offer(say("Import recipes…", "レシピを取り込む…"), () -> editor.workspace().execute("import"));
    } else if (wanted == Selection.ALL) {
      card.showNothing(
              say("No such name", "該当する名前がありません"),
              say("No name contains \"%s\".", "「%s」を含む名前はありません。", text))
          .offer(say("Clear the search", "検索を解除"), () -> filter.setText(""));
    } else {
      card.showNothing(
              text.isBlank()
                  ? say("Nothing is left here", "ここには何もありません")
                  : say("No such cluster", "該当するクラスタがありません"),
              say(
                  "Any name can be merged with those near it, even if no cluster was proposed.",
                  "クラスタの提案がない名前も、近い名前と統合できます。"))
          .offer(say("Look through every name", "すべての名前から探す"), this::showAll);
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
