package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.ui.DictionaryEditor;
import org.ajimi.dictionary.ui.KeyedList;
import org.ajimi.dictionary.ui.NameDialog;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.eclipse.swt.widgets.Composite;

/** The titles that have no dish. */
final class UnmatchedList implements CurationList {
  private record Title(int number, String text) {}

  private final KeyedList<Title> list;
  private final LatestOnlyJob listing;
  private Optional<DishCoverage> shown = Optional.empty();

  UnmatchedList(Composite box, DictionaryEditor editor, PreviewCard preview, TryCard tryCard) {
    Workspace workspace = editor.workspace();
    list =
        new KeyedList<>(
            box,
            workspace.widgets(),
            List.of(TableColumnSpec.text(say("Title", "タイトル"), 1, Title::text)),
            title -> title);
    list.onKeyAlone(
            ShortcutKey.NEW_NAME,
            say("New name…", "名前を追加…"),
            () -> NameDialog.open(editor, "", preview::watch))
        .onKeyAlone(
            ShortcutKey.EXPORT,
            say("Export…", "書き出す…"),
            () ->
                shown.ifPresent(
                    coverage ->
                        ExportDialogs.sheet(
                            workspace, "unmatched", progress -> coverage.unmatchedTable())))
        .onSelect(
            selected ->
                selected.ifPresent(
                    title -> {
                      tryCard.put(title.text);
                      RecipeSelection.set(box, corpus -> corpus.get(title.number));
                    }));
    listing = new LatestOnlyJob(workspace.jobs(), box);
  }

  @Override
  public void show(DishCoverage coverage) {
    shown = Optional.of(coverage);
    listing.run(
        say("Listing titles", "タイトルを一覧中"),
        progress -> {
          int[] numbers = coverage.unmatched();
          return TableRows.fetched(
                  numbers.length,
                  (from, to) ->
                      Arrays.stream(numbers, from, to)
                          .mapToObj(number -> new Title(number, coverage.titles().get(number)))
                          .toList())
              .withFirstPage();
        },
        rows ->
            list.renew(
                rows, list.selectedIndex(), say("Every title has a dish.", "すべてのタイトルに料理名があります。")));
  }

  @Override
  public Shortcuts keys() {
    return list.keys();
  }

  @Override
  public Optional<ProposedEdit> proposedEdit() {
    return Optional.empty();
  }

  @Override
  public String hint() {
    return say(
        "Press N and type a name to see the titles that it would gain.",
        "N を押して名前を入力すると、料理名が付くタイトルを表示します。");
  }
}
