package org.ajimi.annotation.exchange.packages;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.tables.Json;

/**
 * What a merge did.
 *
 * @param conflicts all that the campaign now has, whichever merge brought them
 */
public record MergeResult(
    List<MergedFile> mergedFiles, List<Refused> refused, List<Conflict> conflicts) {
  /**
   * A file whose answers are all in the campaign.
   *
   * @param added those that were not there before
   * @param moved items that they answered and that have since gone to someone else
   * @param addedAgain whether the annotator was missing from a restored campaign, and is now in it
   */
  public record MergedFile(
      Path file, String annotator, int answers, int added, int moved, boolean addedAgain) {
    public String text() {
      String text =
          say(
              "%s: %,d answers from %s, %,d of them new.",
              "%1$s: %3$s の回答 %2$,d 件（うち新規 %4$,d 件）。", file, answers, annotator, added);
      if (addedAgain) {
        text =
            say(
                "%s %s joined after this project's backup, and has been added again.",
                "%s%s はバックアップより後に加わった作業者のため、もう一度追加しました。", text, annotator);
      }
      return moved == 0
          ? text
          : say(
              "%s Those for %,d items that are no longer theirs are kept too.",
              "%s担当から外れた %,d 項目への回答も保存しています。", text, moved);
    }
  }

  /** A file from which nothing was taken. The reason names it. */
  public record Refused(Path file, String reason) {}

  /** Labels that one annotator gave to one item, by the lead's name for it, in separate copies. */
  public record Conflict(String item, String annotator, String question, List<String> labels) {
    public String text() {
      return say(
          "Conflict: %s gave item %s (%s) different labels in two copies: %s.",
          "競合: %s が項目 %s（%s）に、別々のコピーで異なるラベルを付けています: %s。",
          annotator,
          item,
          question,
          String.join(", ", labels));
    }
  }

  public int added() {
    return mergedFiles.stream().mapToInt(MergedFile::added).sum();
  }

  /** A line for each file taken and each conflict. */
  public List<String> details() {
    return Stream.concat(
            mergedFiles.stream().map(MergedFile::text), conflicts.stream().map(Conflict::text))
        .toList();
  }

  public String summary() {
    return say(
        "New answers: %,d. Conflicts: %,d. Files refused: %,d.",
        "新しい回答 %,d 件、競合 %,d 件、拒否したファイル %,d 件。", added(), conflicts.size(), refused.size());
  }

  public String text() {
    return Stream.concat(details().stream(), Stream.of(summary()))
        .collect(Collectors.joining("\n"));
  }

  public ObjectNode toJson() {
    ObjectNode json = Json.object().put("added", added());
    ArrayNode files = json.putArray("merged");
    for (MergedFile it : mergedFiles) {
      ObjectNode row = files.addObject().put("file", it.file.toString());
      row.put("annotator", it.annotator).put("answers", it.answers);
      row.put("added", it.added).put("moved", it.moved).put("added_again", it.addedAgain);
    }
    ArrayNode refusals = json.putArray("refused");
    refused.forEach(
        it -> refusals.addObject().put("file", it.file.toString()).put("reason", it.reason));
    ArrayNode clashes = json.putArray("conflicts");
    for (Conflict it : conflicts) {
      ObjectNode row = clashes.addObject().put("item", it.item).put("annotator", it.annotator);
      it.labels.forEach(row.put("question", it.question).putArray("labels")::add);
    }
    return json;
  }
}
