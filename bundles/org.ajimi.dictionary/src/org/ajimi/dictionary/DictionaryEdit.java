package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.ajimi.core.Problem;

/**
 * One step of curation, undone as a whole.
 *
 * @param label says what it does, for the Undo button
 */
public record DictionaryEdit(String label, Consumer<DictionaryDocument> action) {
  public static DictionaryEdit accept(List<String> names) {
    return new DictionaryEdit(
        say("Accept %s", "%s を採用", abbreviated(names)),
        document -> names.forEach(document::accept));
  }

  public static DictionaryEdit reject(List<String> names) {
    return new DictionaryEdit(
        say("Reject %s", "%s を却下", abbreviated(names)),
        document -> names.forEach(document::reject));
  }

  public static DictionaryEdit remove(List<String> names) {
    return new DictionaryEdit(
        say("Remove %s", "%s を削除", abbreviated(names)),
        document -> names.forEach(document::remove));
  }

  public static DictionaryEdit makeVariants(List<String> names, String canonical) {
    return new DictionaryEdit(
        say("Put %s under %s", "%s を %s の別表記に", abbreviated(names), canonical),
        document -> names.forEach(name -> document.makeVariant(name, canonical)));
  }

  public static DictionaryEdit makeCanonical(String name) {
    return new DictionaryEdit(
        say("Make %s canonical", "%s を代表表記に", name), d -> d.makeCanonical(name));
  }

  public static DictionaryEdit detach(List<String> names) {
    return new DictionaryEdit(
        say("Detach %s", "%s を独立させる", abbreviated(names)), d -> names.forEach(d::detach));
  }

  public static DictionaryEdit separate(String one, String another) {
    return new DictionaryEdit(
        say("Never merge %s and %s", "%s と %s を統合しない", one, another),
        document -> document.separate(one, another));
  }

  public static DictionaryEdit allowMerging(String one, String another) {
    return new DictionaryEdit(
        say("Allow merging %s and %s", "%s と %s の統合を許可", one, another),
        document -> document.allowMerging(one, another));
  }

  /** With an empty broader term, the names go to the top of the tree. */
  public static DictionaryEdit setBroader(List<String> names, String broader) {
    return new DictionaryEdit(
        broader.isBlank()
            ? say("Make %s a kind of nothing", "%s の上位語を外す", abbreviated(names))
            : say("Make %s a kind of %s", "%s を %s の一種に", abbreviated(names), broader),
        document -> names.forEach(name -> document.setBroader(name, broader)));
  }

  /** Moves the terms under a kind up beside it. */
  public static DictionaryEdit dissolve(String kind) {
    return new DictionaryEdit(
        say("Dissolve the kind %s", "種類 %s を解消", kind),
        document -> {
          DictionarySnapshot before = document.snapshot();
          String above = before.hierarchy().broader(kind).orElse("");
          before.hierarchy().narrower(kind).forEach(name -> document.setBroader(name, above));
          if (!before.contains(kind)) {
            document.setBroader(kind, "");
            document.setReading(kind, "");
          }
        });
  }

  public static DictionaryEdit setReading(String name, String kana) {
    return new DictionaryEdit(
        kana.isBlank()
            ? say("Clear the reading of %s", "%s の読みを消去", name)
            : say("Read %s as %s", "%s の読みを %s に", name, kana),
        document -> document.setReading(name, kana));
  }

  /** Both as one step. */
  public DictionaryEdit and(DictionaryEdit next) {
    return new DictionaryEdit(label + "; " + next.label, action.andThen(next.action));
  }

  public static DictionaryEdit clear() {
    return new DictionaryEdit(say("Remove every name", "すべての名前を削除"), DictionaryDocument::clear);
  }

  /** Keeps, of the lines on one subject, the first, and breaks cycles and forbidden merges. */
  public static DictionaryEdit mend() {
    return new DictionaryEdit(say("Mend the faults", "不整合を修正"), DictionaryEdit::mend);
  }

  private static void mend(DictionaryDocument document) {
    Set<String> seen = new HashSet<>();
    for (DictionaryLine line : document.snapshot().lines()) {
      if (line.verb() != DictionaryLine.Verb.COMMENT && seen.add(line.subject())) {
        document.put(line);
      }
    }
    // Mending one fault can uncover another.
    DictionarySnapshot before;
    do {
      before = document.snapshot();
      breakLinks(document);
    } while (!document.snapshot().equals(before));
  }

  private static void breakLinks(DictionaryDocument document) {
    for (DictionaryFaults.Fault fault : DictionaryFaults.of(document.snapshot())) {
      if (fault.type() == DictionaryFaults.Type.CYCLE) {
        document.detach(fault.names().get(0));
      } else if (fault.type() == DictionaryFaults.Type.BROADER_CYCLE) {
        document.setBroader(fault.names().get(0), "");
      } else {
        document.separate(fault.names().get(0), fault.names().get(1));
      }
    }
  }

  private static String abbreviated(List<String> names) {
    return names.size() <= 3
        ? String.join(", ", names)
        : say("%s and %,d more", "%s ほか %,d 件", names.get(0), names.size() - 1);
  }

  /** What the edit would make of a dictionary, for a preview. It is checked as a real one is. */
  public DictionarySnapshot appliedTo(DictionarySnapshot before) {
    return applyChecked(new DictionaryDocument(before));
  }

  DictionaryChange applyTo(DictionaryDocument document) {
    return DictionaryChange.between(label, document.snapshot(), applyChecked(document));
  }

  /** An edit that adds a fault is a Problem, and leaves the document changed. */
  private DictionarySnapshot applyChecked(DictionaryDocument document) {
    DictionarySnapshot before = document.snapshot();
    action.accept(document);
    for (DictionaryFaults.Fault fault : DictionaryFaults.introduced(before, document.snapshot())) {
      throw Problem.of("Nothing was changed: %s", "変更していません: %s", fault.message());
    }
    return document.snapshot();
  }
}
