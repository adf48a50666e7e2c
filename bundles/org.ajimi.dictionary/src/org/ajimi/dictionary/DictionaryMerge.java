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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryLine.Verb;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * Brings another curator's copy into ours. What only they say is taken; where both say something
 * different it is a conflict. Given the copy that both began with, what only one has changed or
 * removed is no conflict either.
 */
public final class DictionaryMerge {
  /** A name, or a pair of names, on which the copies disagree. An empty side has no such line. */
  public record Conflict(Optional<DictionaryLine> ours, Optional<DictionaryLine> theirs) {
    public String name() {
      return line().name();
    }

    private DictionaryLine line() {
      return ours.or(() -> theirs).orElseThrow();
    }

    public static String describe(Optional<DictionaryLine> side) {
      return side.map(DictionaryLine::describe).orElse(say("not listed", "登録なし"));
    }
  }

  private final DictionarySnapshot ours;
  private final List<Conflict> agreed = new ArrayList<>();
  private final List<Conflict> conflicts = new ArrayList<>();

  /** The base is {@link DictionarySnapshot#EMPTY} if the common copy is not known. */
  public DictionaryMerge(
      DictionarySnapshot base, DictionarySnapshot ours, DictionarySnapshot theirs) {
    this.ours = ours;
    Map<String, DictionaryLine> old = bySubject(base);
    Map<String, DictionaryLine> our = bySubject(ours);
    Map<String, DictionaryLine> their = bySubject(theirs);
    Set<String> subjects = new TreeSet<>(our.keySet());
    subjects.addAll(their.keySet());
    for (String subject : subjects) {
      Optional<DictionaryLine> was = Optional.ofNullable(old.get(subject));
      var sides =
          new Conflict(
              Optional.ofNullable(our.get(subject)), Optional.ofNullable(their.get(subject)));
      if (!same(sides.ours, sides.theirs) && !same(was, sides.theirs)) {
        (same(was, sides.ours) ? agreed : conflicts).add(sides);
      }
    }
    while (moveFaultsToConflicts()) {
      conflicts.sort(Comparator.comparing(Conflict::name));
    }
  }

  private static Map<String, DictionaryLine> bySubject(DictionarySnapshot snapshot) {
    Map<String, DictionaryLine> lines = new HashMap<>();
    for (DictionaryLine line : snapshot.lines()) {
      if (line.verb().isAboutName()) {
        lines.putIfAbsent(line.subject(), line);
      }
    }
    return lines;
  }

  private static boolean same(Optional<DictionaryLine> one, Optional<DictionaryLine> another) {
    Function<DictionaryLine, String> meaning =
        line -> line.verb() + DictionaryLine.key(line.other());
    return one.map(meaning).equals(another.map(meaning));
  }

  /** Changes that are valid alone may together make a cycle, or merge names ruled apart. */
  private boolean moveFaultsToConflicts() {
    var document = new DictionaryDocument(ours);
    take(agreed, document);
    DictionarySnapshot merged = document.snapshot();
    List<Conflict> held = new ArrayList<>();
    for (DictionaryFaults.Fault fault : DictionaryFaults.introduced(ours, merged)) {
      Set<String> involved = keys(fault.involved(merged));
      for (Conflict change : agreed) {
        if (change.theirs.filter(fault::mayComeFrom).isPresent()
            && involved.contains(DictionaryLine.key(change.name()))
            && !held.contains(change)) {
          held.add(change);
        }
      }
    }
    agreed.removeAll(new HashSet<>(held));
    return conflicts.addAll(held);
  }

  private static Set<String> keys(List<String> names) {
    return names.stream().map(DictionaryLine::key).collect(Collectors.toSet());
  }

  private static void take(Collection<Conflict> changes, DictionaryDocument document) {
    for (Conflict change : changes) {
      change.theirs.ifPresentOrElse(document::put, () -> document.drop(change.line().subject()));
    }
  }

  /** How many of their changes need no decision. */
  public int agreed() {
    return agreed.size();
  }

  /** Those changes, each with our line and theirs. */
  public List<Conflict> changes() {
    return List.copyOf(agreed);
  }

  public List<Conflict> conflicts() {
    return List.copyOf(conflicts);
  }

  /** Takes their undisputed changes, and their side of these conflicts. */
  public DictionaryEdit edit(String source, Collection<Conflict> accepted) {
    List<Conflict> taken = Stream.concat(agreed.stream(), accepted.stream()).toList();
    return new DictionaryEdit(
        say("Merge %s", "%s を統合", source),
        document -> {
          if (!document.snapshot().equals(ours)) {
            throw Problem.of(
                "The dictionary has changed since the copies were compared. Merge again.",
                "比較した後に辞書が変更されました。もう一度統合してください。");
          }
          take(taken, document);
          accepted.stream()
              .flatMap(c -> c.theirs.stream())
              .forEach(line -> resolveFaults(line, document));
        });
  }

  /** Changes those of our lines that make a fault together with a line accepted from theirs. */
  private void resolveFaults(DictionaryLine line, DictionaryDocument document) {
    if (line.other().isEmpty() || line.verb() == Verb.READING) {
      return;
    }
    String name = DictionaryLine.key(line.name());
    DictionarySnapshot merged = document.snapshot();
    for (DictionaryFaults.Fault fault : DictionaryFaults.introduced(ours, merged)) {
      List<String> names = fault.names();
      if (!keys(fault.involved(merged)).contains(name)) {
        continue;
      }
      if (line.verb() == Verb.APART) {
        document.separate(line.name(), line.other());
      } else if (fault.type() == DictionaryFaults.Type.CYCLE) {
        document.detach(line.other());
      } else if (fault.type() == DictionaryFaults.Type.BROADER_CYCLE) {
        document.setBroader(line.other(), "");
      } else {
        document.allowMerging(names.get(0), names.get(1));
      }
    }
  }

  public Sheet table() {
    return table("conflicts", conflicts);
  }

  static Sheet table(String title, List<Conflict> rows) {
    return Sheet.of(
        title,
        List.of("name", "ours", "theirs"),
        rows,
        conflict ->
            Json.object()
                .put("name", conflict.name())
                .put("ours", Conflict.describe(conflict.ours))
                .put("theirs", Conflict.describe(conflict.theirs)));
  }
}
