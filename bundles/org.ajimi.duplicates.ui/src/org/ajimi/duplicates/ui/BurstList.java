package org.ajimi.duplicates.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipeField;
import org.ajimi.duplicates.BurstWindow;
import org.ajimi.duplicates.Bursts;
import org.ajimi.duplicates.Bursts.Poster;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The table of burst posters, or the reason why this corpus has none. */
final class BurstList {
  private final Corpus corpus;
  private final RowTable<Poster> table;
  private final Label summary;
  private final LatestOnlyJob finding;
  private Optional<Bursts> found = Optional.empty();

  BurstList(Composite card, Workspace workspace, Corpus corpus, Consumer<Poster> chosen) {
    this.corpus = corpus;
    WidgetFactory widgets = workspace.widgets();
    Composite bar = WidgetFactory.wide(widgets.row(card, 2));
    summary = WidgetFactory.wide(widgets.label(bar, "", Theme.Face.SMALL, widgets.theme().muted()));
    widgets.link(
        bar,
        say("Export…", "書き出す…"),
        () ->
            found.ifPresent(
                bursts -> ExportDialogs.sheet(workspace, "bursts", progress -> bursts.table())));
    table =
        WidgetFactory.full(
            new RowTable<>(
                card,
                widgets,
                List.of(
                    TableColumnSpec.text(RecipeField.AUTHOR.label(), 22, Poster::author),
                    TableColumnSpec.text(say("Group", "群"), 12, poster -> poster.group().name()),
                    TableColumnSpec.count(say("In burst", "連続投稿数"), 18, Poster::posts),
                    TableColumnSpec.count(
                        say("In all", "総投稿数"), 16, poster -> poster.recipes().size()),
                    TableColumnSpec.text(
                        say("Burst began", "開始日時"), 30, poster -> poster.start().text()))));
    table.onSelect(chosen);
    finding = new LatestOnlyJob(widgets.jobs(), table);
  }

  void deselect() {
    table.deselect();
  }

  Optional<Bursts> found() {
    return found;
  }

  void find(BurstWindow window) {
    showNone(say("Looking for bursts…", "連続投稿を検出中…"));
    finding.run(
        say("Looking for bursts", "連続投稿を検出中"),
        progress -> Bursts.find(corpus, window, progress),
        bursts -> {
          found = Optional.of(bursts);
          WidgetFactory.setText(summary, bursts.summary());
          summary.setToolTipText(bursts.summary());
          table.show(
              TableRows.of(bursts.posters()),
              say("Nobody posted ten recipes in that time.", "この時間内に 10 件以上投稿した人はいません。"));
        },
        failure ->
            showNone(
                failure instanceof Cancelled
                    ? say("Cancelled.", "中止しました。")
                    : Problem.describe(failure)));
  }

  private void showNone(String why) {
    found = Optional.empty();
    summary.setText("");
    table.show(TableRows.of(List.of()), why);
  }
}
