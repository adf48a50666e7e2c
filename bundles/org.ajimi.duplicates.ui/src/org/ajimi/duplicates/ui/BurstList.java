package org.ajimi.duplicates.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.Field;
import org.ajimi.duplicates.Bursts;
import org.ajimi.duplicates.Bursts.Poster;
import org.ajimi.duplicates.Window;
import org.ajimi.ui.Exports;
import org.ajimi.ui.Latest;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The table of burst posters, or the reason why this corpus has none. */
final class BurstList {
  private final Corpus corpus;
  private final RowTable<Poster> table;
  private final Label summary;
  private final Latest finding;
  private Optional<Bursts> found = Optional.empty();

  BurstList(Composite card, Workspace workspace, Corpus corpus, Consumer<Poster> chosen) {
    this.corpus = corpus;
    Kit kit = workspace.kit();
    Composite bar = Kit.wide(kit.row(card, 2));
    summary = Kit.wide(kit.label(bar, "", Theme.Face.SMALL, kit.theme().muted()));
    kit.link(
        bar,
        say("Export…", "書き出す…"),
        () ->
            found.ifPresent(
                bursts -> Exports.sheet(workspace, "bursts", progress -> bursts.table())));
    table =
        Kit.full(
            new RowTable<>(
                card,
                kit,
                List.of(
                    Column.text(Field.AUTHOR.label(), 22, Poster::author),
                    Column.text(say("Group", "群"), 12, poster -> poster.group().name()),
                    Column.count(say("In burst", "連続投稿数"), 18, Poster::posts),
                    Column.count(say("In all", "総投稿数"), 16, poster -> poster.recipes().size()),
                    Column.text(say("Burst began", "開始日時"), 30, poster -> poster.start().text()))));
    table.onSelect(chosen);
    finding = new Latest(kit.jobs(), table);
  }

  Optional<Bursts> found() {
    return found;
  }

  void find(Window window) {
    showNone(say("Looking for bursts…", "連続投稿を検出中…"));
    finding.run(
        say("Looking for bursts", "連続投稿を検出中"),
        progress -> Bursts.find(corpus, window, progress),
        bursts -> {
          found = Optional.of(bursts);
          Kit.setText(summary, bursts.summary());
          summary.setToolTipText(bursts.summary());
          table.show(
              Rows.of(bursts.posters()),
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
    table.show(Rows.of(List.of()), why);
  }
}
