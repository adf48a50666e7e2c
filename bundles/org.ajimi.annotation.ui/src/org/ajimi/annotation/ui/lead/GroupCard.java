package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.GroupTable;
import org.ajimi.annotation.results.GroupTable.Row;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** The labels and the duplicate rate of each burst group, for the final labels or one person's. */
final class GroupCard {
  private GroupCard() {}

  static void add(
      Composite parent, WidgetFactory widgets, CampaignSnapshot snapshot, Question question) {
    Composite card = WidgetFactory.full(widgets.card(parent, ""));
    Composite bar = widgets.heading(card, say("Labels by burst group", "連続投稿の群ごとのラベル"));
    List<TableColumnSpec<Row>> columns =
        new ArrayList<>(List.of(TableColumnSpec.text(say("Group", "群"), 20, Row::title)));
    for (Choice choice : question.getChoices()) {
      int index = columns.size() - 1;
      columns.add(TableColumnSpec.count(Forms.wording(choice), 15, row -> row.counts().get(index)));
    }
    columns.add(TableColumnSpec.count(say("Disputed", "未裁定"), 15, Row::disputed));
    columns.add(TableColumnSpec.count(say("Pending", "回答待ち"), 15, Row::pending));
    if (Forms.labels(question).equals(AgreementReport.DUPLICATE_LABELS)) {
      columns.add(
          TableColumnSpec.<Row>number(
                  say("Duplicates", "重複率"), 20, row -> PercentText.percent(row.duplicateRate()))
              .withBar(row -> row.duplicateRate().orElse(0)));
    }
    RowTable<Row> table = WidgetFactory.full(new RowTable<>(card, widgets, columns));
    var counting = new LatestOnlyJob(widgets.jobs(), table);
    List<String> whose = new ArrayList<>(List.of(say("Final labels", "最終ラベル")));
    whose.addAll(snapshot.annotators());
    IntConsumer show =
        index ->
            counting.run(
                say("Counting", "集計中"),
                progress ->
                    GroupTable.of(
                        snapshot,
                        question,
                        Optional.of(whose.get(index)).filter(name -> index > 0)),
                counted -> table.show(TableRows.of(counted.rows()), ""));
    widgets.choice(bar, whose, show);
    show.accept(0);
  }
}
