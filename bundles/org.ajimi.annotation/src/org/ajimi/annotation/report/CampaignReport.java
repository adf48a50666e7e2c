package org.ajimi.annotation.report;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import org.ajimi.annotation.results.GroupTable;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.model.form.Question;
import org.ajimi.tables.Sheet;

/**
 * A campaign's figures. It holds no recipe text and no notes, so it can be passed on.
 *
 * @param groups the final labels, by the name of the question
 */
public record CampaignReport(
    Provenance provenance, Dashboard dashboard, Map<String, GroupTable> groups) {

  public static CampaignReport of(Ledger ledger, Clock clock) {
    Map<String, GroupTable> groups = new LinkedHashMap<>();
    for (Question question : ledger.campaign().form().getQuestions()) {
      groups.put(question.getName(), GroupTable.of(ledger, question, Optional.empty()));
    }
    return new CampaignReport(Provenance.of(ledger, clock), Dashboard.of(ledger), groups);
  }

  public ObjectNode toJson() {
    return CampaignJson.of(this);
  }

  /** Every table under its title, laid out by the given function. */
  public String toText(Function<Sheet, String> layout) {
    var text = new StringJoiner("\n");
    for (ReportTable table : tables()) {
      text.add("== " + table.title());
      text.add(layout.apply(table.sheet(table.key(), cell -> TextNode.valueOf(cell.text()))));
      table.notes().forEach(text::add);
      text.add("");
    }
    return text.toString();
  }

  /** Writes the format that the file's ending names. */
  public void write(Path file) {
    ReportFormat.of(file).write(this, file);
  }

  String title() {
    return say("Annotation report: %s", "アノテーションのレポート: %s", provenance.campaign());
  }

  List<QuestionTables> questions() {
    List<QuestionTables> all = new ArrayList<>();
    for (QuestionBoard board : dashboard.questions()) {
      all.add(new QuestionTables(board, groups.get(board.question().getName()), all.size() + 1));
    }
    return all;
  }

  List<ReportTable> tables() {
    List<ReportTable> tables = new ArrayList<>();
    tables.add(OverviewTables.agreement(dashboard));
    tables.add(OverviewTables.annotators(dashboard));
    questions().forEach(question -> tables.addAll(question.all()));
    tables.add(provenance.table());
    return tables;
  }
}
