package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.judging.Findings;
import org.ajimi.detector.judging.Proposal;
import org.ajimi.detector.judging.Verdict;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A detection's groups and pairs, and for the chosen pair its evidence and both recipes. */
final class VerdictTables {
  private record Group(String title, List<Proposal> copies) {}

  private record Entry(int index, Verdict verdict, String original, String copy) {}

  private final Corpus corpus;
  private final Findings findings;
  private final Label heading;
  private final Label showAll;
  private final RowTable<Entry> pairs;
  private final Label reason;
  private final RowTable<Findings.Evidence> evidence;
  private final PairPane pair;

  VerdictTables(Composite parent, Kit kit, Corpus corpus, Findings findings) {
    this.corpus = corpus;
    this.findings = findings;
    SashForm split = kit.split(parent, SWT.HORIZONTAL);
    SashForm left = kit.split(split, SWT.VERTICAL);
    String title = say("Originals with copies: %,d", "重複のあるオリジナル: %,d 件", findings.groups().size());
    var groups = Kit.full(new RowTable<>(kit.card(left, title), kit, groupColumns()));
    Composite card = kit.card(left, "");
    Composite bar = kit.heading(card, say("Pairs", "ペア"));
    heading = (Label) bar.getChildren()[0];
    showAll = kit.link(bar, say("Show all", "すべて表示"), this::listAll);
    pairs = Kit.full(new RowTable<>(card, kit, pairColumns()));
    SashForm right = kit.split(split, SWT.VERTICAL);
    Composite why = kit.card(right, say("Evidence", "根拠"));
    reason = (Label) why.getChildren()[0];
    evidence = Kit.full(new RowTable<>(why, kit, evidenceColumns()));
    pair = new PairPane(right, kit, corpus);
    kit.weigh(left, "verdict-tables left", 32, 68);
    kit.weigh(right, "verdict-tables right", 32, 68);
    kit.weigh(split, "verdict-tables", 50, 50);
    groups.onSelect(this::listGroup);
    pairs.onSelect(this::explain);
    groups.show(
        Rows.fetched(
            findings.groups().size(),
            (from, to) -> findings.groups().subList(from, to).stream().map(this::group).toList()),
        say("No pair is a duplicate.", "重複と判定されたペアはありません。"));
    listAll();
  }

  private static List<Column<Group>> groupColumns() {
    List<Column<Group>> columns = new ArrayList<>();
    columns.add(Column.text(say("Original", "オリジナル"), 46, Group::title));
    for (Proposal.Action action : Proposal.Action.values()) {
      columns.add(
          Column.count(
              action.title(),
              18,
              group ->
                  (int) group.copies.stream().filter(copy -> copy.action() == action).count()));
    }
    return columns;
  }

  private List<Column<Entry>> pairColumns() {
    return List.of(
        Column.<Entry>number(
                say("Probability", "確率"), 15, row -> Decimals.of(row.verdict.probability()))
            .withBar(row -> row.verdict.probability()),
        Column.text(say("Label", "ラベル"), 13, row -> row.verdict.label().title()),
        Column.text(
            say("Proposal", "提案"),
            18,
            row ->
                findings.proposal(row.index).map(proposal -> proposal.action().title()).orElse("")),
        Column.text(say("Original", "オリジナル"), 28, Entry::original),
        Column.text(say("Candidate", "重複候補"), 28, Entry::copy));
  }

  private static List<Column<Findings.Evidence>> evidenceColumns() {
    return List.of(
        Column.text(say("Feature", "特徴量"), 46, row -> row.feature().title()),
        Column.number(
            say("Value", "値"),
            20,
            row -> row.value().isPresent() ? Decimals.of(row.value()) : say("unknown", "不明")),
        Column.number(
            say("Effect on the log-odds", "対数オッズへの寄与"),
            34,
            row -> String.format(Locale.ROOT, "%+.2f", row.weight())));
  }

  private Group group(List<Proposal> copies) {
    return new Group(title(copies.get(0).first()), copies);
  }

  private String title(int recipe) {
    return corpus.get(recipe).get(0).recipe().title();
  }

  private void listAll() {
    int count = findings.verdicts().size();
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
    Kit.setText(heading, title);
    pairs.show(
        Rows.fetched(
            count,
            (from, to) -> IntStream.range(from, to).map(verdictAt).mapToObj(this::entry).toList()),
        say("No pair. A scan with a lower threshold finds more.", "ペアがありません。しきい値を下げてスキャンすると増えます。"));
    pairs.select(0);
  }

  private Entry entry(int index) {
    Verdict verdict = findings.verdicts().get(index);
    return new Entry(
        index, verdict, title(verdict.pair().original()), title(verdict.pair().recipe()));
  }

  private void explain(Entry entry) {
    Verdict verdict = entry.verdict;
    Kit.setText(
        reason,
        say(
            "Probability %.3f. The label, %s, was decided by %s",
            "確率 %.3f。ラベル「%s」の決め手: %s",
            verdict.probability(),
            verdict.label().title(),
            verdict.basis().title()));
    evidence.show(Rows.of(findings.evidence(entry.index)), "");
    pair.show(() -> corpus.get(verdict.pair().original(), verdict.pair().recipe()));
  }
}
