package org.ajimi.detector.cleaning;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.ExportRecipes;
import org.ajimi.detector.families.CopyFamilies;
import org.ajimi.detector.families.CopyFamily;
import org.ajimi.detector.families.CopyLink;
import org.ajimi.detector.families.DropLevel;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** A corpus without the copies that go at one level. The project's own corpus is not changed. */
public record CleanCorpus(CopyFamilies families, DropLevel level) {
  /** Writes the recipes that stay, in the order of import, and gives their number. */
  public int write(Path out, Progress progress) {
    return ExportRecipes.some(families.corpus(), staying(), out, progress);
  }

  /** The numbers of the recipes that stay, in order. */
  public int[] staying() {
    var staying = new BitSet();
    staying.set(0, families.ids().size());
    dropped().forEach(copy -> staying.clear(copy.recipe()));
    return staying.stream().toArray();
  }

  private Stream<CopyFamily.Copy> dropped() {
    return families.copies().filter(copy -> copy.droppedAt(level).isPresent());
  }

  /** What went in favour of what, in the order of import. */
  public Sheet removed() {
    return Sheet.of(
        "removed",
        List.of("recipe", "kept", "label", "probability", "decided_by"),
        dropped().sorted(Comparator.comparingInt(CopyFamily.Copy::recipe)).toList(),
        this::row);
  }

  private ObjectNode row(CopyFamily.Copy copy) {
    CopyLink link = copy.droppedAt(level).orElseThrow();
    return Json.object()
        .put("recipe", families.id(copy.recipe()))
        .put("kept", families.id(link.other()))
        .put("label", (link.label().isDuplicate() ? link.label() : PairLabel.PARTIAL).key())
        .put("probability", link.probability())
        .put("decided_by", copy.accepted() ? "accepted" : link.basis().key());
  }

  public long removedCount() {
    return dropped().count();
  }

  /** The likely copies that stay at this level, and would go at the partial one. */
  public long partialCount() {
    return stayingCopies().filter(copy -> copy.hold().isEmpty()).count();
  }

  /** The likely copies that stay until a person accepts them. */
  public long heldCount() {
    return stayingCopies().filter(copy -> copy.hold().isPresent()).count();
  }

  private Stream<CopyFamily.Copy> stayingCopies() {
    return families.copies().filter(copy -> copy.droppedAt(level).isEmpty());
  }

  public String summary() {
    long removed = removedCount();
    long stayed = stayingCopies().count();
    String kept =
        say(
            "Kept %,d of %,d recipes. Copies dropped: %,d.",
            "%2$,d 件のうち %1$,d 件を残しました。除いた重複は %3$,d 件です。",
            families.ids().size() - removed,
            families.ids().size(),
            removed);
    return stayed == 0
        ? kept
        : kept + say(" Likely copies that stayed: %,d.", "残した重複候補は %,d 件です。", stayed);
  }
}
