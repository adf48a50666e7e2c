package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.dishes.Coverage;
import org.ajimi.dictionary.dishes.Preview;
import org.ajimi.dictionary.dishes.Preview.Shift;
import org.ajimi.ui.Exports;
import org.ajimi.ui.Latest;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The titles that the selected row's edit would change. */
final class PreviewCard {
  private final Label heading;
  private final Label summary;
  private final Label export;
  private final RowTable<Shift> table;
  private final Latest comparing;
  private Optional<Coverage> coverage = Optional.empty();
  private Optional<Worklist> source = Optional.empty();
  private Optional<Preview> shown = Optional.empty();

  PreviewCard(Composite column, Workspace workspace) {
    Kit kit = workspace.kit();
    Composite card = Kit.full(kit.card(column, ""));
    Composite bar = kit.heading(card, say("Preview", "プレビュー"));
    heading = (Label) bar.getChildren()[0];
    export =
        kit.link(
            bar,
            say("Export…", "書き出す…"),
            () -> shown.ifPresent(p -> Exports.sheet(workspace, "preview", progress -> p.table())));
    summary = Kit.wide(kit.label(bar, " ", Theme.Face.SMALL, kit.theme().muted()));
    ((GridData) summary.getLayoutData()).horizontalSpan = 2;
    table =
        Kit.full(
            new RowTable<>(
                card,
                kit,
                List.of(
                    Column.text(say("Title", "タイトル"), 60, Shift::title),
                    Column.text(say("Now", "現在"), 20, shift -> shift.before().orElse("–")),
                    Column.text(say("After", "編集後"), 20, shift -> shift.after().orElse("–")))));
    comparing = new Latest(kit.jobs(), table);
  }

  void use(Coverage next) {
    coverage = Optional.of(next);
  }

  void follow(Worklist list) {
    source = Optional.of(list);
    refresh();
  }

  /** Shows the prospect of the list in front. */
  void refresh() {
    source
        .flatMap(Worklist::prospect)
        .ifPresentOrElse(
            prospect -> compare(prospect, text -> {}),
            () -> clear(source.map(Worklist::hint).orElse("")));
  }

  /** Shows an edit that a dialog is preparing, and repeats the summary on its label. */
  void watch(Edit edit, Label label) {
    if (label.getData() == null) {
      label.setData(this);
      label.addListener(SWT.Dispose, event -> label.getDisplay().asyncExec(this::refresh));
    }
    compare(
        new Worklist.Prospect(edit.label(), edit),
        text -> {
          if (!label.isDisposed()) {
            Kit.setText(label, text);
          }
        });
  }

  private void compare(Worklist.Prospect prospect, Consumer<String> told) {
    if (coverage.isEmpty() || table.isDisposed()) {
      return;
    }
    Coverage now = coverage.get();
    comparing.run(
        say("Comparing", "比較中"),
        progress -> Preview.of(now, prospect.edit()),
        preview -> {
          show(
              prospect.heading(),
              Optional.of(preview),
              say("No title would change.", "変わるタイトルはありません。"));
          told.accept(preview.summary());
        },
        failure -> {
          clear(Problem.describe(failure));
          told.accept(Problem.describe(failure));
        });
  }

  private void clear(String why) {
    comparing.cancel();
    if (!table.isDisposed()) {
      show(say("Preview", "プレビュー"), Optional.empty(), why);
    }
  }

  private void show(String title, Optional<Preview> preview, String whenEmpty) {
    shown = preview;
    Kit.setText(heading, title);
    Kit.setText(summary, preview.map(Preview::summary).orElse(" "));
    export.setVisible(preview.filter(p -> p.size() > 0).isPresent());
    table.show(
        preview.map(p -> Rows.fetched(p.size(), p::shifts).primed()).orElse(Rows.of(List.of())),
        whenEmpty);
  }
}
