package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.Slot;
import org.ajimi.annotation.Trail;
import org.ajimi.annotation.results.Decision;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.annotation.ui.Place;
import org.ajimi.annotation.ui.Times;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Every answer and decision about one question of one item. What stands now comes first. */
final class HistoryTable {
  private record Entry(
      boolean stands, String who, String what, String note, long given, String detail) {}

  private final RowTable<Entry> table;
  private final Label note;

  HistoryTable(Composite card, Kit kit) {
    table =
        Kit.full(
            new RowTable<>(
                card,
                kit,
                List.of(
                    Column.text(say("Who", "誰が"), 16, Entry::who),
                    Column.text(
                        say("Label", "ラベル"),
                        30,
                        e -> e.stands ? e.what : say("was: %s", "旧: %s", e.what)),
                    Column.text(say("Note", "メモ"), 28, Entry::note),
                    Column.text(
                        say("When", "日時"), 26, e -> Times.local(Instant.ofEpochMilli(e.given))))));
    note = Kit.band(kit.paragraph(card, ""), 60);
    table.onSelect(entry -> Kit.setText(note, (entry.detail + "\n" + entry.note).strip()));
  }

  static String wording(Question question, Decision decision) {
    if (decision.isWithdrawal()) {
      return say("withdrawn", "取り消し");
    }
    return decision.excluded() ? say("Excluded", "除外") : Place.wording(question, decision.label());
  }

  void show(Ledger ledger, ItemFacts item, Question question) {
    List<Entry> entries = new ArrayList<>();
    Campaign campaign = ledger.campaign();
    for (String annotator : ledger.annotators()) {
      Trail trail = ledger.trail(new Slot(item.item(), annotator, question.getName()));
      for (Answer answer : trail.answers()) {
        entries.add(
            new Entry(
                trail.heads().contains(answer) && campaign.counts(answer),
                annotator,
                wording(question, answer.response()),
                answer.response().note(),
                answer.given(),
                say(
                    "%s: guideline version %d, %.1f s",
                    "%s: ガイドライン第 %d 版、%.1f 秒",
                    annotator,
                    answer.guideline(),
                    answer.duration() / 1000.0)));
      }
    }
    for (Decision made : ledger.decisions(item, question.getName())) {
      boolean stands = ledger.decision(item, question.getName()).equals(Optional.of(made));
      entries.add(
          new Entry(
              stands,
              say("Decision", "裁定"),
              wording(question, made),
              made.note(),
              made.given(),
              made.adjudicator()));
    }
    entries.sort(
        Comparator.comparing((Entry entry) -> !entry.stands).thenComparingLong(Entry::given));
    note.setText("");
    table.show(Rows.of(entries), say("Nobody has answered yet.", "まだ回答がありません。"));
    IntStream.range(0, entries.size())
        .filter(i -> !entries.get(i).note.isEmpty())
        .findFirst()
        .ifPresent(table::select);
  }

  void clear() {
    note.setText("");
    table.show(Rows.of(List.of()), "");
  }

  private static String wording(Question question, Response response) {
    String text =
        response.skipped() ? say("skipped", "スキップ") : Place.wording(question, response.label());
    if (!response.reason().isEmpty()) {
      Choice choice = Forms.named(question.getChoices(), response.label());
      text += " (" + Forms.wording(Forms.named(choice.getReasons(), response.reason())) + ")";
    }
    return (response.flagged() ? "⚑ " : "") + (text.isEmpty() ? "–" : text);
  }
}
