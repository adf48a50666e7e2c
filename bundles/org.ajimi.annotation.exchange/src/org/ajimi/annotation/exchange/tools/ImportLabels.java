package org.ajimi.annotation.exchange.tools;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.exchange.packages.IncomingAnswerCheck;
import org.ajimi.annotation.exchange.tools.ImportedAnswer.Status;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.project.Sql;

/**
 * Takes the labels of an export into a campaign as answers. A later export updates what changed,
 * and an earlier or repeated one adds nothing.
 */
public final class ImportLabels {
  private final Campaign campaign;
  private final IncomingAnswerCheck answerCheck;
  private final Map<String, String> annotators = new HashMap<>();
  private final Map<String, String> items = new HashMap<>();
  private final Map<List<String>, List<String>> answers = new HashMap<>();

  private ImportLabels(Campaign campaign, Map<String, String> users) {
    this.campaign = campaign;
    answerCheck = new IncomingAnswerCheck(campaign);
    answerCheck.names().forEach((id, name) -> items.put(name, id));
    answerCheck.names().keySet().forEach(id -> items.put(id, id));

    users.forEach(
        (theirs, ours) ->
            annotators.put(CampaignNames.normal(theirs), campaign.annotator(ours).name()));
  }

  /** The export's users, in order of appearance, so that each can be matched to an annotator. */
  public static List<String> users(Path file, Progress progress) {
    return read(file, progress).exportedLabels().stream()
        .map(ExportedLabel::user)
        .distinct()
        .toList();
  }

  /** {@code users} gives the annotator for each of the tool's users whose name differs. */
  public static LabelImportResult run(
      Campaign campaign, Path file, Map<String, String> users, Progress progress) {
    return new ImportLabels(campaign, users).take(file, read(file, progress));
  }

  private static ToolExport read(Path file, Progress progress) {
    return ToolExport.read(file, progress)
        .orElseThrow(
            () ->
                Problem.of(
                        "this is no export with labels. Export from Label Studio as JSON (not JSON-MIN), or from doccano as JSONL.",
                        "ラベルを含むエクスポートではありません。Label Studio からは JSON（JSON-MIN は不可）、doccano からは JSONL でエクスポートしてください。")
                    .in(file));
  }

  private LabelImportResult take(Path file, ToolExport export) {
    List<String> rejected = new ArrayList<>(export.faults());
    Map<String, Integer> unknownUsers = new TreeMap<>();
    Map<AnswerKey, ImportedAnswer> latest = new LinkedHashMap<>();
    for (ExportedLabel exported : export.byTime().toList()) {
      Optional<String> annotator = annotatorOf(exported.user());
      if (annotator.isEmpty()) {
        unknownUsers.merge(exported.user(), 1, Integer::sum);
        continue;
      }
      try {
        ImportedAnswer imported = imported(exported, annotator.get());
        latest.put(imported.answer().answerKey(), imported);
      } catch (Problem e) {
        rejected.add(ToolExport.fault(exported.location(), e));
      }
    }
    unknownUsers.forEach(
        (user, count) -> rejected.add(0, ToolExport.fault("" + file, unknownUser(user, count))));
    List<Status> statuses = campaign.write(sql -> save(sql, latest.values()));
    return new LabelImportResult(
        Collections.frequency(statuses, Status.ADDED),
        Collections.frequency(statuses, Status.UNCHANGED),
        Collections.frequency(statuses, Status.OUTDATED),
        export.ignored(),
        rejected);
  }

  private Optional<String> annotatorOf(String user) {
    return Optional.ofNullable(annotators.get(CampaignNames.normal(user)))
        .or(() -> campaign.findAnnotator(user).map(Campaign.Annotator::name));
  }

  private Problem unknownUser(String user, int labels) {
    return Problem.of(
        "the user \"%s\" (labels: %,d) is not an annotator. Say which one they are (in a command, --annotator %1$s=NAME): %3$s.",
        "ユーザー「%s」（ラベル %,d 件）は作業者ではありません。どの作業者かを指定してください（コマンドでは --annotator %1$s=名前）。作業者: %3$s。",
        user,
        labels,
        String.join(", ", campaign.activeAnnotators()));
  }

  private ImportedAnswer imported(ExportedLabel it, String annotator) {
    String item = it.origin().item();
    if (item.isEmpty()) {
      throw Problem.of(
          "it has no \"item\". Label the tasks that \"Write tasks\" (ajimi campaign tasks) writes.",
          "item がありません。「タスクを書き出す」（ajimi campaign tasks）で書き出したタスクを使ってください。");
    }
    List<String> questionAndLabel =
        answers.computeIfAbsent(List.of(it.question(), it.label()), key -> questionAndLabel(it));
    var answer =
        new Answer(
            new AnswerKey(items.getOrDefault(item, item), annotator, questionAndLabel.get(0)),
            Response.NONE.withLabel(questionAndLabel.get(1), "").withNote(it.note()),
            it.origin().guideline().orElse(campaign.guideline()),
            it.given().toEpochMilli(),
            it.duration(),
            List.of());
    answerCheck.check(answer);
    return new ImportedAnswer(answer, it.origin().guideline().isPresent());
  }

  /** The question and the label, by the form's names. A lone question may go by any name. */
  private List<String> questionAndLabel(ExportedLabel it) {
    Form form = campaign.form();
    Question question =
        form.getQuestions().stream()
            .filter(
                one ->
                    form.getQuestions().size() == 1
                        || LabelStudioTasks.control(form, one).equals(it.question()))
            .findFirst()
            .orElseGet(() -> Forms.named(form.getQuestions(), it.question()));
    return List.of(question.getName(), Forms.named(question.getChoices(), it.label()).getName());
  }

  private List<Status> save(Sql sql, Collection<ImportedAnswer> importedAnswers)
      throws SQLException {
    Map<AnswerKey, AnswerHistory> histories = AnswerHistory.byKey(AnswerTable.all(sql, campaign));
    List<Status> statuses = new ArrayList<>();
    List<Answer> added = new ArrayList<>();
    for (ImportedAnswer imported : importedAnswers) {
      AnswerHistory history =
          histories.getOrDefault(imported.answer().answerKey(), AnswerHistory.EMPTY);
      Status status = imported.status(campaign, history);
      if (status == Status.ADDED) {
        added.add(imported.onTopOf(campaign, history));
      }
      statuses.add(status);
    }
    AnswerTable.insert(sql, campaign.id(), added);
    return statuses;
  }
}
