package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.Decision;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.annotation.ui.LocalTimeText;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Every answer and decision about one question of one item. The current ones come first. */
final class HistoryTable {
  private record Entry(
      boolean current, String who, String what, String note, long given, String detail) {}

  private final RowTable<Entry> table;
  private final Label note;

  HistoryTable(Composite card, WidgetFactory widgets) {
    table =
        WidgetFactory.full(
            new RowTable<>(
                card,
                widgets,
                List.of(
                    TableColumnSpec.text(say("Who", "誰が"), 16, Entry::who),
                    TableColumnSpec.text(
                        say("Label", "ラベル"),
                        30,
                        e -> e.current ? e.what : say("was: %s", "旧: %s", e.what)),
                    TableColumnSpec.text(say("Note", "メモ"), 28, Entry::note),
                    TableColumnSpec.text(
                        say("When", "日時"),
                        26,
                        e -> LocalTimeText.local(Instant.ofEpochMilli(e.given))))));
    note = WidgetFactory.fixedHeight(widgets.paragraph(card, ""), widgets.theme().scaled(60));
    table.onSelect(
        entry -> WidgetFactory.setText(note, (entry.detail + "\n" + entry.note).strip()));
  }

  static String wording(Question question, Decision decision) {
    if (decision.isWithdrawal()) {
      return say("withdrawn", "取り消し");
    }
    return decision.excluded()
        ? say("Excluded", "除外")
        : CampaignSite.wording(question, decision.label());
  }

  void show(CampaignSnapshot snapshot, ItemFacts item, Question question) {
    List<Entry> entries = new ArrayList<>();
    Campaign campaign = snapshot.campaign();
    for (String annotator : snapshot.annotators()) {
      AnswerHistory history =
          snapshot.history(new AnswerKey(item.item(), annotator, question.getName()));
      for (Answer answer : history.answers()) {
        entries.add(
            new Entry(
                history.heads().contains(answer) && campaign.counts(answer),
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
    for (Decision made : snapshot.decisions(item, question.getName())) {
      boolean current = snapshot.decision(item, question.getName()).equals(Optional.of(made));
      entries.add(
          new Entry(
              current,
              say("Decision", "裁定"),
              wording(question, made),
              made.note(),
              made.given(),
              made.adjudicator()));
    }
    entries.sort(
        Comparator.comparing((Entry entry) -> !entry.current).thenComparingLong(Entry::given));
    note.setText("");
    table.show(TableRows.of(entries), say("Nobody has answered yet.", "まだ回答がありません。"));
    IntStream.range(0, entries.size())
        .filter(i -> !entries.get(i).note.isEmpty())
        .findFirst()
        .ifPresent(table::select);
  }

  void clear() {
    note.setText("");
    table.show(TableRows.of(List.of()), "");
  }

  private static String wording(Question question, Response response) {
    String text =
        response.skipped()
            ? say("skipped", "スキップ")
            : CampaignSite.wording(question, response.label());
    if (!response.reason().isEmpty()) {
      Choice choice = Forms.named(question.getChoices(), response.label());
      text += " (" + Forms.wording(Forms.named(choice.getReasons(), response.reason())) + ")";
    }
    return (response.flagged() ? "⚑ " : "") + (text.isEmpty() ? "–" : text);
  }
}
