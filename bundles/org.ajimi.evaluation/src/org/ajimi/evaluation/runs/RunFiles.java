package org.ajimi.evaluation.runs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Io;
import org.ajimi.core.Problem;
import org.ajimi.core.RunFolder;
import org.ajimi.purge.FileKind;
import org.ajimi.purge.PurgeParticipant;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;

/**
 * What a training run's folder gives up in a purge. It lies in this bundle so that the edition
 * which cannot train purges runs too.
 */
@Component
public final class RunFiles implements PurgeParticipant {
  private static final FileKind MODEL =
      FileKind.deleted(
          "model",
          "Training runs' recipes, outputs, vocabularies and weights",
          "学習に使ったレシピ、出力、語彙、重み");
  private static final FileKind RECORD =
      new FileKind(
          "run",
          FileKind.Treatment.REWRITTEN,
          "Training runs' records, which keep settings and scores",
          "学習の記録（設定とスコアは残ります）",
          RunFiles::isClean,
          RunFiles::redact);

  @Override
  public Optional<FileKind> kindOf(String name, Path file) {
    String[] parts = name.split("/", 3);
    if (parts.length < 3 || !parts[0].equals("models") || !RunFolder.isOwn(parts[2])) {
      return Optional.empty();
    }
    Path run = file;
    for (int depth = parts[2].split("/").length; depth > 0; depth--) {
      run = run.getParent();
    }
    FileKind kind =
        switch (parts[2]) {
          case "run.json", "scores.json", "claim", "lock" -> FileKind.KEPT;
          case "status.json", "curve.json" -> RECORD;
          default -> MODEL;
        };
    return RunFolder.isRun(run) ? Optional.of(kind) : Optional.empty();
  }

  @Override
  public boolean mayHoldText(String name, Path path) {
    return name.equals("models")
        || name.matches("models/[^/]*") && (!Files.isReadable(path) || RunFolder.isRun(path))
        || kindOf(name, path).isPresent();
  }

  @Override
  public boolean locks(String name, Path folder) {
    return name.matches("models/[^/]*") && RunFolder.isRun(folder);
  }

  /** Whether this is a run's status or curve as a purge leaves it. */
  private static boolean isClean(Path file) {
    return read(file).filter(json -> redacted(file, json.deepCopy()).equals(json)).isPresent();
  }

  /** One that cannot be read is of no use, and is deleted. */
  private static void redact(Path file) {
    read(file)
        .ifPresentOrElse(
            json -> AtomicFile.writeText(file, Json.pretty(redacted(file, json))),
            () -> Folders.delete(file));
  }

  private static JsonNode redacted(Path file, JsonNode json) {
    if (file.endsWith("status.json")) {
      // The message of a failure may quote a recipe.
      return ((ObjectNode) json).put("state", "purged").put("message", "").put("owner", "");
    }
    json.findParents("samples").forEach(review -> ((ObjectNode) review).putArray("samples"));
    return json;
  }

  private static Optional<JsonNode> read(Path file) {
    byte[] bytes = Io.call(file, () -> Files.readAllBytes(file));
    try {
      return Optional.of(Json.parse(bytes)).filter(JsonNode::isObject);
    } catch (Problem damaged) {
      return Optional.empty();
    }
  }
}
