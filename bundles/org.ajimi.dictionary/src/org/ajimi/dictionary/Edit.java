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
public record Edit(String label, Consumer<Draft> action) {
  public static Edit accept(List<String> names) {
    return new Edit(say("Accept %s", "%s を採用", some(names)), draft -> names.forEach(draft::accept));
  }

  public static Edit reject(List<String> names) {
    return new Edit(say("Reject %s", "%s を却下", some(names)), draft -> names.forEach(draft::reject));
  }

  public static Edit remove(List<String> names) {
    return new Edit(say("Remove %s", "%s を削除", some(names)), draft -> names.forEach(draft::remove));
  }

  public static Edit makeVariants(List<String> names, String canonical) {
    return new Edit(
        say("Put %s under %s", "%s を %s の別表記に", some(names), canonical),
        draft -> names.forEach(name -> draft.makeVariant(name, canonical)));
  }

  public static Edit makeCanonical(String name) {
    return new Edit(say("Make %s canonical", "%s を代表表記に", name), d -> d.makeCanonical(name));
  }

  public static Edit detach(List<String> names) {
    return new Edit(say("Detach %s", "%s を独立させる", some(names)), d -> names.forEach(d::detach));
  }

  public static Edit separate(String one, String another) {
    return new Edit(
        say("Never merge %s and %s", "%s と %s を統合しない", one, another),
        draft -> draft.separate(one, another));
  }

  public static Edit allowMerging(String one, String another) {
    return new Edit(
        say("Allow merging %s and %s", "%s と %s の統合を許可", one, another),
        draft -> draft.allowMerging(one, another));
  }

  public static Edit clear() {
    return new Edit(say("Remove every name", "すべての名前を削除"), Draft::clear);
  }

  /** Keeps, of the lines on one subject, the first, and opens cycles and forbidden merges. */
  public static Edit mend() {
    return new Edit(say("Mend the faults", "不整合を修正"), Edit::mend);
  }

  private static void mend(Draft draft) {
    Set<String> seen = new HashSet<>();
    for (Statement line : draft.vocabulary().statements()) {
      if (line.verb() != Statement.Verb.COMMENT && seen.add(line.subject())) {
        draft.put(line);
      }
    }
    for (Faults.Fault fault : Faults.of(draft.vocabulary())) {
      if (fault.type() == Faults.Type.CYCLE) {
        draft.detach(fault.names().get(0));
      } else {
        draft.separate(fault.names().get(0), fault.names().get(1));
      }
    }
  }

  private static String some(List<String> names) {
    return names.size() <= 3
        ? String.join(", ", names)
        : say("%s and %,d more", "%s ほか %,d 件", names.get(0), names.size() - 1);
  }

  /** What the edit makes of a dictionary. One that would bring a fault is refused. */
  public Vocabulary appliedTo(Vocabulary before) {
    var draft = new Draft(before);
    action.accept(draft);
    Vocabulary after = draft.vocabulary();
    for (Faults.Fault fault : Faults.brought(before, after)) {
      throw Problem.of("Nothing was changed: %s", "変更していません: %s", fault.message());
    }
    return after;
  }
}
