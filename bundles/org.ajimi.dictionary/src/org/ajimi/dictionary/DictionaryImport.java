package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryLine.Verb;

/**
 * The rows of a file that a dictionary can take. Those that contradict one another, or that would
 * give the dictionary a fault, are left out and named. A file that is to replace the dictionary
 * must be sound throughout.
 */
public final class DictionaryImport {
  private final DictionaryRows rows;
  private final DictionarySnapshot present;
  private final boolean replace;
  private final List<String> problems;

  /** The lines still to be taken, by the key of their name. */
  private final Map<String, List<DictionaryLine>> taken = new LinkedHashMap<>();

  private final DictionarySnapshot outcome;

  public DictionaryImport(DictionaryRows rows, DictionarySnapshot present, boolean replace) {
    this.rows = rows;
    this.replace = replace;
    this.present = present;
    problems = new ArrayList<>(rows.unreadable());
    Set<String> seen = new HashSet<>();
    for (DictionaryLine line : rows.lines().keySet()) {
      if (line.verb().isAboutName()
          && seen.add(line.verb() + line.subject() + "\t" + DictionaryLine.key(line.other()))) {
        taken.computeIfAbsent(DictionaryLine.key(line.name()), any -> new ArrayList<>(1)).add(line);
      }
    }
    settled(DictionarySnapshot.EMPTY, () -> new DictionarySnapshot(lines()));
    outcome = settled(present, this::applied);
    if (replace && !problems.isEmpty()) {
      throw Problem.of("%s%nCorrect the file.", "%s%nファイルを修正してください。", String.join("\n", problems));
    }
  }

  /** The whole of a file as a dictionary. If a row is wrong, a Problem names all that are. */
  public static DictionarySnapshot whole(Path file) {
    return new DictionaryImport(
            DictionaryRows.read(file, DictionaryLayout.HEADED), DictionarySnapshot.EMPTY, true)
        .outcome;
  }

  private List<DictionaryLine> lines() {
    return taken.values().stream().flatMap(List::stream).toList();
  }

  /** Leaves lines out until the rest bring no fault. */
  private DictionarySnapshot settled(
      DictionarySnapshot before, Supplier<DictionarySnapshot> trial) {
    while (true) {
      DictionarySnapshot after = trial.get();
      int known = problems.size();
      DictionaryFaults.introduced(before, after).forEach(fault -> leaveOut(fault, after));
      if (problems.size() == known) {
        return after;
      }
    }
  }

  private void leaveOut(DictionaryFaults.Fault fault, DictionarySnapshot faulty) {
    SortedSet<Long> numbers = new TreeSet<>();
    for (String name : fault.involved(faulty)) {
      List<DictionaryLine> lines = taken.getOrDefault(DictionaryLine.key(name), new ArrayList<>());
      List<DictionaryLine> causes = lines.stream().filter(fault::mayComeFrom).toList();
      causes.forEach(line -> numbers.add(rows.lines().getOrDefault(line, 0L)));
      lines.removeAll(causes);
    }
    if (!numbers.isEmpty()) {
      problems.add(placed(fault.message(), numbers));
    }
  }

  private String placed(String message, SortedSet<Long> numbers) {
    if (numbers.size() > 1) {
      String list = numbers.stream().map(String::valueOf).collect(Collectors.joining(", "));
      return say("%s, rows %s: %s", "%s の %s 行目: %s", rows.file(), list, message);
    }
    var problem = new Problem(message);
    return Problem.describe(
        numbers.first() == 0 ? problem.in(rows.file()) : problem.in(rows.file(), numbers.first()));
  }

  private DictionarySnapshot applied() {
    var document = new DictionaryDocument(present);
    applyTo(document);
    return document.snapshot();
  }

  private void applyTo(DictionaryDocument document) {
    if (replace) {
      document.clear();
    }
    List<DictionaryLine> lines = lines();
    if (!rows.annotatesOnly()) {
      promoteCanonicalForms(new DictionarySnapshot(lines), document);
    }
    for (DictionaryLine line : lines) {
      if (line.verb() == Verb.NAME && rows.annotatesOnly()) {
        document.accept(line.name());
      } else if (line.verb() != Verb.BROADER) {
        document.put(line);
      }
    }
    for (DictionaryLine line : lines) {
      if (line.verb() == Verb.BROADER) {
        document.replaceBroader(line);
      }
    }
  }

  /**
   * The file's canonical form of a group may be a variant in the dictionary. If the file has a row
   * for it, or for its present canonical form, it becomes the canonical form there too, unless
   * another of the file's groups has that place.
   */
  private static void promoteCanonicalForms(DictionarySnapshot file, DictionaryDocument document) {
    DictionarySnapshot present = document.snapshot();
    Set<String> claimed = new HashSet<>();
    file.groups().keySet().forEach(canonical -> claimed.add(DictionaryLine.key(canonical)));
    file.groups()
        .forEach(
            (canonical, group) -> {
              String now = DictionaryLine.key(present.canonical(canonical));
              if (group.size() > 1
                  && (file.contains(canonical) || file.contains(now))
                  && !now.equals(DictionaryLine.key(canonical))) {
                if (claimed.add(now)) {
                  document.makeCanonical(canonical);
                } else {
                  document.detach(canonical);
                }
              }
            });
  }

  /** The edit in which the sound rows overrule what the dictionary says of their names. */
  public DictionaryEdit edit() {
    return new DictionaryEdit(
        say("Import %s", "%s を取り込み", rows.file().getFileName()), this::applyTo);
  }

  /** What the edit makes of the dictionary. */
  public DictionarySnapshot outcome() {
    return outcome;
  }

  /**
   * A message for each group of the dictionary's names that gets another canonical form. Variants
   * follow their canonical form, so a row may move names that the file does not have.
   */
  public List<String> moves() {
    Map<String, List<String>> moved = new LinkedHashMap<>();
    for (List<String> group : replace ? List.<List<String>>of() : present.groups().values()) {
      for (String name : group) {
        if (outcome.contains(name)
            && !DictionaryLine.key(outcome.canonical(name))
                .equals(DictionaryLine.key(group.get(0)))) {
          moved
              .computeIfAbsent(
                  say("from %s to %s", "「%s」から「%s」へ", group.get(0), outcome.canonical(name)),
                  any -> new ArrayList<>())
              .add(name);
        }
      }
    }
    return moved.entrySet().stream()
        .map(it -> say("Moved %s: %s", "%s移動: %s", it.getKey(), String.join(", ", it.getValue())))
        .toList();
  }

  /** A message, with file and rows, for each thing that was left out. */
  public List<String> problems() {
    return Collections.unmodifiableList(problems);
  }
}
