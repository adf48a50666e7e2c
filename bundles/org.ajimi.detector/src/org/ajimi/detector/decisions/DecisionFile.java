package org.ajimi.detector.decisions;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.LockFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.ProjectFiles;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.TextFiles;

/**
 * A project's decisions on families, in their order, as JSON Lines under a line that gives the
 * format. Those that were undone stay at the end until a new one is made. Each change is made under
 * a lock, and is on disk when its method returns.
 */
public record DecisionFile(Project project) {
  private static final String FORMAT = "ajimi-copy-decisions";
  private static final int VERSION = 1;

  /** The file's content. The next to be redone is the first of {@code undone}. */
  private record History(List<CopyDecision> made, List<CopyDecision> undone) {}

  private Path path() {
    return project.folder().resolve(ProjectFiles.COPY_DECISIONS);
  }

  /** Those in force, the oldest first. */
  public List<CopyDecision> read() {
    return history().made;
  }

  /** All or none. They are undone one by one. */
  public void add(List<CopyDecision> decisions) {
    change(
        history -> {
          history.undone.clear();
          history.made.addAll(decisions);
          return decisions;
        });
  }

  /** Takes back the last decision, whichever process made it, and gives it. */
  public CopyDecision undo() {
    return change(
        history -> {
          if (history.made.isEmpty()) {
            throw Problem.of("There is nothing to undo.", "元に戻せる操作がありません。");
          }
          history.undone.add(0, history.made.remove(history.made.size() - 1));
          return history.undone.get(0);
        });
  }

  public CopyDecision redo() {
    return change(
        history -> {
          if (history.undone.isEmpty()) {
            throw Problem.of("There is nothing to redo.", "やり直せる操作がありません。");
          }
          CopyDecision again = history.undone.remove(0);
          history.made.add(again);
          return again;
        });
  }

  private <T> T change(Function<History, T> edit) {
    Path lockFile = project.cache("copy-decisions.lock");
    try (var lock = LockFile.open(lockFile)) {
      lock.lock(Progress.NONE);
      History history = history();
      T result = edit.apply(history);
      var text = new StringJoiner("\n", "", "\n");
      text.add(Json.text(Json.object().put("format", FORMAT).put("version", VERSION)));
      history.made.forEach(each -> text.add(Json.text(json(each))));
      history.undone.forEach(each -> text.add(Json.text(json(each).put("undone", true))));
      AtomicFile.writeText(path(), text.toString());
      project.backups().noteChange();
      return result;
    } catch (IOException e) {
      throw Problem.with(lockFile, e);
    }
  }

  private History history() {
    var history = new History(new ArrayList<>(), new ArrayList<>());
    if (!Files.exists(path())) {
      return history;
    }
    List<String> lines = TextFiles.lines(path());
    checkFormat(parsed(lines.isEmpty() ? "" : lines.get(0), 1));
    for (int row = 2; row <= lines.size(); row++) {
      if (!lines.get(row - 1).isBlank()) {
        JsonNode json = parsed(lines.get(row - 1), row);
        (json.path("undone").asBoolean() ? history.undone : history.made).add(decision(json, row));
      }
    }
    return history;
  }

  private void checkFormat(JsonNode header) {
    int version = header.path("version").asInt();
    if (!header.path("format").asText().equals(FORMAT) || version < 1) {
      throw damaged(1);
    }
    if (version > VERSION) {
      throw Problem.of(
              "these decisions have format %d, and this Ajimi reads up to %d. Update Ajimi.",
              "この決定の記録は形式 %d ですが、この Ajimi が読めるのは %d までです。Ajimi を更新してください。", version, VERSION)
          .in(path());
    }
  }

  private JsonNode parsed(String line, int row) {
    try {
      return Json.parse(line);
    } catch (Problem notJson) {
      throw damaged(row);
    }
  }

  private CopyDecision decision(JsonNode json, int row) {
    try {
      return new CopyDecision(
          CopyDecision.Action.valueOf(json.path("action").asText().toUpperCase(Locale.ROOT)),
          marks(json.path("recipes")),
          marks(json.path("others")));
    } catch (IllegalArgumentException e) {
      throw damaged(row);
    }
  }

  private Problem damaged(int row) {
    return Problem.of(
            "this line is damaged. Mend it, or take the file from a backup.",
            "この行は壊れています。修正するか、バックアップからファイルを戻してください。")
        .in(path(), row);
  }

  private static List<RecipeMark> marks(JsonNode digestsById) {
    return digestsById.properties().stream()
        .map(entry -> new RecipeMark(entry.getKey(), entry.getValue().asText()))
        .toList();
  }

  private static ObjectNode json(CopyDecision decision) {
    ObjectNode json = Json.object().put("action", decision.action().key());
    ObjectNode recipes = json.putObject("recipes");
    decision.recipes().forEach(mark -> recipes.put(mark.id(), mark.content()));
    ObjectNode others = json.putObject("others");
    decision.others().forEach(mark -> others.put(mark.id(), mark.content()));
    return json;
  }
}
