package org.ajimi.dictionary.ui.dishes;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.dishes.DishEditPreview;
import org.ajimi.dictionary.dishes.DishEditPreview.Shift;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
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
  private final LatestOnlyJob comparing;
  private Optional<DishCoverage> coverage = Optional.empty();
  private Optional<CurationList> source = Optional.empty();
  private Optional<DishEditPreview> shown = Optional.empty();

  PreviewCard(Composite column, Workspace workspace) {
    WidgetFactory widgets = workspace.widgets();
    Composite card = WidgetFactory.full(widgets.card(column, ""));
    Composite bar = widgets.heading(card, say("Preview", "プレビュー"));
    heading = (Label) bar.getChildren()[0];
    export =
        widgets.link(
            bar,
            say("Export…", "書き出す…"),
            () ->
                shown.ifPresent(
                    p -> ExportDialogs.sheet(workspace, "preview", progress -> p.table())));
    summary =
        WidgetFactory.wide(widgets.label(bar, " ", Theme.Face.SMALL, widgets.theme().muted()));
    ((GridData) summary.getLayoutData()).horizontalSpan = 2;
    table =
        WidgetFactory.full(
            new RowTable<>(
                card,
                widgets,
                List.of(
                    TableColumnSpec.text(say("Title", "タイトル"), 60, Shift::title),
                    TableColumnSpec.text(say("Now", "現在"), 20, shift -> shift.before().orElse("–")),
                    TableColumnSpec.text(
                        say("After", "編集後"), 20, shift -> shift.after().orElse("–")))));
    table.onSelect(
        shift -> {
          int number = shown.orElseThrow().titleNumber(table.selectedIndex());
          RecipeSelection.set(table, corpus -> corpus.get(number));
        });
    comparing = new LatestOnlyJob(widgets.jobs(), table);
  }

  void use(DishCoverage next) {
    coverage = Optional.of(next);
  }

  void follow(CurationList list) {
    source = Optional.of(list);
    refresh();
  }

  /** Previews the proposed edit of the list in front. */
  void refresh() {
    source
        .flatMap(CurationList::proposedEdit)
        .ifPresentOrElse(
            proposedEdit -> compare(proposedEdit, text -> {}),
            () -> clear(source.map(CurationList::hint).orElse("")));
  }

  /** Shows an edit that a dialog is preparing, and repeats the summary on its label. */
  void watch(DictionaryEdit edit, Label label) {
    if (label.getData() == null) {
      label.setData(this);
      label.addListener(SWT.Dispose, event -> label.getDisplay().asyncExec(this::refresh));
    }
    compare(
        new CurationList.ProposedEdit(edit.label(), edit),
        text -> {
          if (!label.isDisposed()) {
            WidgetFactory.setText(label, text);
          }
        });
  }

  private void compare(CurationList.ProposedEdit proposedEdit, Consumer<String> onSummary) {
    if (coverage.isEmpty() || table.isDisposed()) {
      return;
    }
    DishCoverage now = coverage.get();
    comparing.run(
        say("Comparing", "比較中"),
        progress -> DishEditPreview.of(now, proposedEdit.edit()),
        preview -> {
          show(
              proposedEdit.heading(),
              Optional.of(preview),
              say("No title would change.", "変わるタイトルはありません。"));
          onSummary.accept(preview.summary());
        },
        failure -> {
          clear(Problem.describe(failure));
          onSummary.accept(Problem.describe(failure));
        });
  }

  private void clear(String why) {
    comparing.cancel();
    if (!table.isDisposed()) {
      show(say("Preview", "プレビュー"), Optional.empty(), why);
    }
  }

  private void show(String title, Optional<DishEditPreview> preview, String whenEmpty) {
    shown = preview;
    WidgetFactory.setText(heading, title);
    WidgetFactory.setText(summary, preview.map(DishEditPreview::summary).orElse(" "));
    export.setVisible(preview.filter(p -> p.size() > 0).isPresent());
    table.show(
        preview
            .map(p -> TableRows.fetched(p.size(), p::shifts).withFirstPage())
            .orElse(TableRows.of(List.of())),
        whenEmpty);
  }
}
