package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.core.KeyedEnum;
import org.ajimi.dictionary.DictionaryLine.Verb;

/** Finds what a text editor, a table or a merge may have left wrong in a dictionary. */
public final class DictionaryFaults {
  /** What is wrong. */
  public enum Type implements KeyedEnum {
    DUPLICATE,
    TWO_CANONICAL_FORMS,
    CYCLE,
    ACCEPTED_AND_REJECTED,
    MERGED_THOUGH_APART,
    TWO_BROADER_TERMS,
    TWO_READINGS,
    BROADER_CYCLE
  }

  /** One fault, with the names that it involves. */
  public record Fault(Type type, List<String> names) {
    public String message() {
      String first = names.get(0);
      String rest = String.join(", ", names.subList(1, names.size()));
      return switch (type) {
        case DUPLICATE -> say("\"%s\" is listed more than once.", "「%s」が重複しています。", first);
        case TWO_CANONICAL_FORMS ->
            say("\"%s\" has several canonical forms: %s.", "「%s」の代表表記が複数あります: %s。", first, rest);
        case CYCLE ->
            say(
                "canonical forms go in a cycle: %s.",
                "代表表記が循環しています: %s。", String.join(" → ", names));
        case TWO_BROADER_TERMS ->
            say("\"%s\" is a kind of several things: %s.", "「%s」の上位語が複数あります: %s。", first, rest);
        case TWO_READINGS ->
            say("\"%s\" has several readings: %s.", "「%s」の読みが複数あります: %s。", first, rest);
        case BROADER_CYCLE ->
            say(
                "\"%s\" would be a kind of itself: %s.",
                "「%s」がそれ自身の下位になります: %s。", first, String.join(" → ", names));
        case ACCEPTED_AND_REJECTED ->
            say("\"%s\" is both accepted and rejected.", "「%s」が採用と却下の両方にあります。", first);
        case MERGED_THOUGH_APART ->
            say(
                "\"%s\" and \"%s\" are ruled never to merge.",
                "「%s」と「%s」は統合しないと決められています。", first, rest);
      };
    }

    /** The names whose lines may have caused it in that dictionary. */
    List<String> involved(DictionarySnapshot faulty) {
      return switch (type) {
        case CYCLE, MERGED_THOUGH_APART ->
            names.stream().flatMap(name -> faulty.chain(name).stream()).toList();
        case BROADER_CYCLE -> names.stream().flatMap(name -> faulty.group(name).stream()).toList();
        default -> names.subList(0, 1);
      };
    }

    /** Whether a line on an {@link #involved} name is of a kind that can cause it. */
    boolean mayComeFrom(DictionaryLine line) {
      boolean merges = line.verb() == Verb.NAME && !line.other().isEmpty();
      return switch (type) {
        case CYCLE -> merges;
        case MERGED_THOUGH_APART -> merges || line.verb() == Verb.APART;
        case BROADER_CYCLE -> merges || line.verb() == Verb.BROADER;
        case TWO_BROADER_TERMS -> line.verb() == Verb.BROADER;
        case TWO_READINGS -> line.verb() == Verb.READING;
        case DUPLICATE, TWO_CANONICAL_FORMS, ACCEPTED_AND_REJECTED ->
            line.verb() == Verb.NAME || line.verb() == Verb.REJECTED;
      };
    }
  }

  private DictionaryFaults() {}

  public static List<Fault> of(DictionarySnapshot snapshot) {
    Map<String, List<DictionaryLine>> subjects = new LinkedHashMap<>();
    for (DictionaryLine line : snapshot.lines()) {
      if (line.verb().isAboutName()) {
        subjects.computeIfAbsent(line.subject(), subject -> new ArrayList<>(1)).add(line);
      }
    }
    List<Fault> faults = new ArrayList<>();
    for (List<DictionaryLine> lines : subjects.values()) {
      if (lines.size() > 1) {
        faults.add(repeated(lines));
      }
      link(lines.get(0), snapshot).ifPresent(faults::add);
    }
    return faults;
  }

  private static Fault repeated(List<DictionaryLine> lines) {
    DictionaryLine first = lines.get(0);
    if (first.verb() != lines.get(lines.size() - 1).verb()) {
      return new Fault(Type.ACCEPTED_AND_REJECTED, List.of(first.name()));
    }
    Map<String, String> forms = new LinkedHashMap<>();
    for (DictionaryLine line : lines) {
      String form = line.other().isEmpty() ? line.name() : line.other();
      forms.putIfAbsent(DictionaryLine.key(form), form);
    }
    Type several =
        switch (first.verb()) {
          case BROADER -> Type.TWO_BROADER_TERMS;
          case READING -> Type.TWO_READINGS;
          default -> Type.TWO_CANONICAL_FORMS;
        };
    return forms.size() == 1
        ? new Fault(Type.DUPLICATE, List.of(first.name()))
        : new Fault(
            several, Stream.concat(Stream.of(first.name()), forms.values().stream()).toList());
  }

  /** A cycle is reported at its least name only. */
  private static Optional<Fault> link(DictionaryLine line, DictionarySnapshot snapshot) {
    if (line.other().isEmpty() || line.verb() == Verb.READING) {
      return Optional.empty();
    }
    String canonical = snapshot.canonical(line.name());
    if (line.verb() == Verb.BROADER) {
      List<String> above = snapshot.hierarchy().ancestors(canonical);
      return above.contains(canonical) && canonical.equals(Collections.min(above))
          ? Optional.of(
              new Fault(
                  Type.BROADER_CYCLE, Stream.concat(Stream.of(canonical), above.stream()).toList()))
          : Optional.empty();
    }
    if (line.verb() == Verb.APART) {
      return DictionaryLine.key(canonical)
              .equals(DictionaryLine.key(snapshot.canonical(line.other())))
          ? Optional.of(new Fault(Type.MERGED_THOUGH_APART, List.of(line.name(), line.other())))
          : Optional.empty();
    }
    return canonical.equals(line.name())
        ? Optional.of(new Fault(Type.CYCLE, snapshot.chain(line.name())))
        : Optional.empty();
  }

  /** The faults that only the second has. */
  static List<Fault> introduced(DictionarySnapshot before, DictionarySnapshot after) {
    List<Fault> faults = of(after);
    if (!faults.isEmpty()) {
      faults.removeAll(new HashSet<>(of(before)));
    }
    return faults;
  }
}
