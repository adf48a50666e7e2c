package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.judging.CopyProposal;
import org.ajimi.detector.judging.DetectionResult;
import org.ajimi.detector.judging.PairVerdict;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A detection's groups and pairs, and for the chosen pair its evidence and both recipes. */
final class VerdictTables {
  private record Group(String title, List<CopyProposal> copies) {}

  private record Entry(int index, PairVerdict verdict, String original, String copy) {}

  private final Corpus corpus;
  private final DetectionResult detected;
  private final Label heading;
  private final Label showAll;
  private final RowTable<Entry> pairs;
  private final Label reason;
  private final RowTable<DetectionResult.FeatureContribution> evidence;
  private final PairPane pair;

  VerdictTables(Composite parent, WidgetFactory widgets, Corpus corpus, DetectionResult detected) {
    this.corpus = corpus;
    this.detected = detected;
    SashForm split = widgets.split(parent, SWT.HORIZONTAL);
    SashForm left = widgets.split(split, SWT.VERTICAL);
    String title = say("Originals with copies: %,d", "重複のあるオリジナル: %,d 件", detected.groups().size());
    var groups =
        WidgetFactory.full(new RowTable<>(widgets.card(left, title), widgets, groupColumns()));
    Composite card = widgets.card(left, "");
    Composite bar = widgets.heading(card, say("Pairs", "ペア"));
    heading = (Label) bar.getChildren()[0];
    showAll =
        widgets.link(
            bar,
            say("Show all", "すべて表示"),
            () -> {
              groups.deselect();
              listAll();
            });
    pairs = WidgetFactory.full(new RowTable<>(card, widgets, pairColumns()));
    SashForm right = widgets.split(split, SWT.VERTICAL);
    Composite why = widgets.card(right, say("Evidence", "根拠"));
    reason = (Label) why.getChildren()[0];
    evidence = WidgetFactory.full(new RowTable<>(why, widgets, evidenceColumns()));
    pair = new PairPane(right, widgets, corpus);
    widgets.restoreWeights(left, "verdict-tables left", 32, 68);
    widgets.restoreWeights(right, "verdict-tables right", 32, 68);
    widgets.restoreWeights(split, "verdict-tables", 50, 50);
    groups.onSelect(this::listGroup);
    pairs.onSelect(this::explain);
    groups.show(
        TableRows.fetched(
            detected.groups().size(),
            (from, to) -> detected.groups().subList(from, to).stream().map(this::group).toList()),
        say("No pair is a duplicate.", "重複と判定されたペアはありません。"));
    listAll();
  }

  private static List<TableColumnSpec<Group>> groupColumns() {
    List<TableColumnSpec<Group>> columns = new ArrayList<>();
    columns.add(TableColumnSpec.text(say("Original", "オリジナル"), 46, Group::title));
    for (CopyProposal.Action action : CopyProposal.Action.values()) {
      columns.add(
          TableColumnSpec.count(
              action.title(),
              18,
              group ->
                  (int) group.copies.stream().filter(copy -> copy.action() == action).count()));
    }
    return columns;
  }

  private List<TableColumnSpec<Entry>> pairColumns() {
    return List.of(
        TableColumnSpec.<Entry>number(
                say("Probability", "確率"), 15, row -> DecimalText.of(row.verdict.probability()))
            .withBar(row -> row.verdict.probability()),
        TableColumnSpec.text(say("Label", "ラベル"), 13, row -> row.verdict.label().title()),
        TableColumnSpec.text(
            say("Proposal", "提案"),
            18,
            row ->
                detected.proposal(row.index).map(proposal -> proposal.action().title()).orElse("")),
        TableColumnSpec.text(say("Original", "オリジナル"), 28, Entry::original),
        TableColumnSpec.text(say("Candidate", "重複候補"), 28, Entry::copy));
  }

  private static List<TableColumnSpec<DetectionResult.FeatureContribution>> evidenceColumns() {
    return List.of(
        TableColumnSpec.text(say("Feature", "特徴量"), 46, row -> row.feature().title()),
        TableColumnSpec.number(
            say("Value", "値"),
            20,
            row -> row.value().isPresent() ? DecimalText.of(row.value()) : say("unknown", "不明")),
        TableColumnSpec.number(
            say("Effect on the log-odds", "対数オッズへの寄与"),
            34,
            row -> String.format(Locale.ROOT, "%+.2f", row.weight())));
  }

  private Group group(List<CopyProposal> copies) {
    return new Group(title(copies.get(0).first()), copies);
  }

  private String title(int recipe) {
    return corpus.get(recipe).get(0).recipe().title();
  }

  private void listAll() {
    int count = detected.verdicts().size();
    showAll.setVisible(false);
    list(say("All pairs: %,d", "すべてのペア: %,d 組", count), count, row -> row);
  }

  private void listGroup(Group group) {
    showAll.setVisible(true);
    list(
        say("Copies of %s", "「%s」の重複", group.title),
        group.copies.size(),
        row -> group.copies.get(row).verdict());
  }

  private void list(String title, int count, IntUnaryOperator verdictAt) {
    WidgetFactory.setText(heading, title);
    pairs.show(
        TableRows.fetched(
            count,
            (from, to) -> IntStream.range(from, to).map(verdictAt).mapToObj(this::entry).toList()),
        say("No pair. A scan with a lower threshold finds more.", "ペアがありません。しきい値を下げてスキャンすると増えます。"));
    pairs.select(0);
  }

  private Entry entry(int index) {
    PairVerdict verdict = detected.verdicts().get(index);
    return new Entry(
        index, verdict, title(verdict.pair().original()), title(verdict.pair().recipe()));
  }

  private void explain(Entry entry) {
    PairVerdict verdict = entry.verdict;
    WidgetFactory.setText(
        reason,
        say(
            "Probability %.3f. The label, %s, was decided by %s",
            "確率 %.3f。ラベル「%s」の決め手: %s",
            verdict.probability(),
            verdict.label().title(),
            verdict.basis().title()));
    evidence.show(TableRows.of(detected.contributions(entry.index)), "");
    pair.show(() -> corpus.get(verdict.pair().original(), verdict.pair().recipe()));
  }
}
