package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.Statement.Verb;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * Brings another curator's copy into ours. What only they say is taken; where both say something
 * different it is a conflict. Given the copy that both began with, what only one has changed or
 * removed is no conflict either.
 */
public final class Merge {
  /** A name, or a pair of names, on which the copies disagree. An empty side has no such line. */
  public record Conflict(Optional<Statement> ours, Optional<Statement> theirs) {
    public String name() {
      return line().name();
    }

    private Statement line() {
      return ours.or(() -> theirs).orElseThrow();
    }

    public static String describe(Optional<Statement> side) {
      return side.map(Statement::describe).orElse(say("not listed", "登録なし"));
    }
  }

  private final Vocabulary ours;
  private final List<Conflict> agreed = new ArrayList<>();
  private final List<Conflict> conflicts = new ArrayList<>();

  /** The base is {@link Vocabulary#EMPTY} if the common copy is not known. */
  public Merge(Vocabulary base, Vocabulary ours, Vocabulary theirs) {
    this.ours = ours;
    Map<String, Statement> old = bySubject(base);
    Map<String, Statement> our = bySubject(ours);
    Map<String, Statement> their = bySubject(theirs);
    Set<String> subjects = new TreeSet<>(our.keySet());
    subjects.addAll(their.keySet());
    for (String subject : subjects) {
      Optional<Statement> was = Optional.ofNullable(old.get(subject));
      var sides =
          new Conflict(
              Optional.ofNullable(our.get(subject)), Optional.ofNullable(their.get(subject)));
      if (!same(sides.ours, sides.theirs) && !same(was, sides.theirs)) {
        (same(was, sides.ours) ? agreed : conflicts).add(sides);
      }
    }
    while (holdBackFaults()) {
      conflicts.sort(Comparator.comparing(Conflict::name));
    }
  }

  private static Map<String, Statement> bySubject(Vocabulary vocabulary) {
    Map<String, Statement> lines = new HashMap<>();
    for (Statement line : vocabulary.statements()) {
      if (line.verb() != Verb.COMMENT) {
        lines.putIfAbsent(line.subject(), line);
      }
    }
    return lines;
  }

  private static boolean same(Optional<Statement> one, Optional<Statement> another) {
    Function<Statement, String> meaning = line -> line.verb() + Statement.key(line.other());
    return one.map(meaning).equals(another.map(meaning));
  }

  /** Changes that are sound alone may together make a cycle, or merge names ruled apart. */
  private boolean holdBackFaults() {
    var draft = new Draft(ours);
    take(agreed, draft);
    Vocabulary merged = draft.vocabulary();
    Set<String> involved = new HashSet<>();
    for (Faults.Fault fault : Faults.brought(ours, merged)) {
      fault.names().forEach(n -> merged.chain(n).forEach(c -> involved.add(Statement.key(c))));
    }
    List<Conflict> held =
        agreed.stream()
            .filter(change -> change.theirs.filter(line -> !line.other().isEmpty()).isPresent())
            .filter(change -> involved.contains(Statement.key(change.name())))
            .toList();
    agreed.removeAll(new HashSet<>(held));
    return conflicts.addAll(held);
  }

  private static void take(Collection<Conflict> changes, Draft draft) {
    for (Conflict change : changes) {
      change.theirs.ifPresentOrElse(draft::put, () -> draft.drop(change.line().subject()));
    }
  }

  /** How many of their changes need no decision. */
  public int agreed() {
    return agreed.size();
  }

  public List<Conflict> conflicts() {
    return List.copyOf(conflicts);
  }

  /** Takes their undisputed changes, and their side of these conflicts. */
  public Edit edit(String source, Collection<Conflict> conceded) {
    List<Conflict> taken = Stream.concat(agreed.stream(), conceded.stream()).toList();
    return new Edit(
        say("Merge %s", "%s を統合", source),
        draft -> {
          if (!draft.vocabulary().equals(ours)) {
            throw Problem.of(
                "The dictionary has changed since the copies were compared. Merge again.",
                "比較した後に辞書が変更されました。もう一度統合してください。");
          }
          take(taken, draft);
          conceded.stream().flatMap(c -> c.theirs.stream()).forEach(line -> prevail(line, draft));
        });
  }

  /** Whatever of ours stands in the way of a conceded line gives way. */
  private void prevail(Statement line, Draft draft) {
    if (line.other().isEmpty()) {
      return;
    }
    String name = Statement.key(line.name());
    Vocabulary merged = draft.vocabulary();
    for (Faults.Fault fault : Faults.brought(ours, merged)) {
      List<String> names = fault.names();
      if (names.stream()
          .flatMap(n -> merged.chain(n).stream())
          .map(Statement::key)
          .noneMatch(name::equals)) {
        continue;
      }
      if (line.verb() == Verb.APART) {
        draft.separate(line.name(), line.other());
      } else if (fault.type() == Faults.Type.CYCLE) {
        draft.detach(line.other());
      } else {
        draft.allowMerging(names.get(0), names.get(1));
      }
    }
  }

  public Sheet table() {
    return new Sheet(
        "conflicts",
        List.of("name", "ours", "theirs"),
        rows ->
            conflicts.forEach(
                conflict ->
                    rows.accept(
                        Json.object()
                            .put("name", conflict.name())
                            .put("ours", Conflict.describe(conflict.ours))
                            .put("theirs", Conflict.describe(conflict.theirs)))));
  }
}
