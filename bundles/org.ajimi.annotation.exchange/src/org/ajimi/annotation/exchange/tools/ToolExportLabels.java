package org.ajimi.annotation.exchange.tools;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;

/** Gives the labels in an export of Label Studio or doccano, with no campaign. */
public final class ToolExportLabels {
  private ToolExportLabels() {}

  /**
   * The ratings by question, in order of appearance; empty if the file is neither tool's export. A
   * user's latest annotation of a task is the one that counts. doccano's rows that name no question
   * are under the key "".
   *
   * @throws Problem at the first bad row, since a score without it would mislead
   */
  public static Optional<Map<String, QuestionLabels>> read(Path file, Progress progress) {
    // Looking into a pipe would use it up for the caller's next reader.
    return Files.isRegularFile(file)
        ? ToolExport.read(file, progress).map(export -> ratings(file, export))
        : Optional.empty();
  }

  private static Map<String, QuestionLabels> ratings(Path file, ToolExport export) {
    if (!export.faults().isEmpty()) {
      throw new Problem(export.faults().get(0));
    }
    if (export.exportedLabels().isEmpty()) {
      throw Problem.of("the export has no labels.", "エクスポートにラベルがありません。").in(file);
    }
    Map<String, QuestionLabels.Builder> builders = new LinkedHashMap<>();
    for (ExportedLabel it : export.exportedLabels()) {
      if (it.origin().unit().isEmpty()) {
        throw new Problem(
            ToolExport.fault(it.location(), Problem.of("it has no \"id\".", "id がありません。")));
      }
      builders.computeIfAbsent(it.question(), question -> QuestionLabels.builderOfChosen());
    }
    Map<AnswerKey, String> latest = new LinkedHashMap<>();
    export
        .byTime()
        .forEach(
            it ->
                latest.put(
                    new AnswerKey(it.origin().unit(), it.user(), it.question()), it.label()));
    latest.forEach(
        (answerKey, label) ->
            builders.get(answerKey.question()).add(answerKey.item(), answerKey.annotator(), label));
    Map<String, QuestionLabels> ratings = new LinkedHashMap<>();
    builders.forEach((question, builder) -> ratings.put(question, builder.build()));
    return ratings;
  }
}
